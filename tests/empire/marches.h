/* The small galaxy on which orders are tried. Vega gives them; her range is 8 and her speed 4.
 *
 *   Aube (FL_I)    Orion (ES_I_1)   a 0,0 hers, 100 To 10 Cr; b 2,0 hers, 7 To 2 Es 1 Cr;
 *                                   c 0,3 defence 2; d -8,0 charted; e uncharted
 *                  Lyre             a 8,1 charted and b 3,0, both Altair's
 *                  Céphée           a -2,-2; b -1,3
 *   Brume (FL_II)  Cygne (ES_II_1)  a 0,-4 hers, 20 To
 *   Confins        Hydre            a 0,9 charted, Deneb's
 *   Limbes         Dragon           a uncharted, Rigel's
 *
 * She has met Altair and Deneb, but not Rigel. */
#pragma once

#include "fixture.h"
#include "support/support.h"

Fixture *marches_new(void);

/* These read Vega's orders, after settling what the test changed by hand. The verdicts last until
 * the next call. */
const Verdict *marches_verdict(Fixture *game, const char *lines, int32_t line);
/* Every line is accepted, and the last is understood as `echo`. */
#define assert_understood(game, lines, echo) assert_string_equal(marches_echo(game, lines), echo)
#define assert_accepted(game, lines) assert_string_equal(marches_refusals(game, lines), "")
/* One line is refused, for that reason. */
#define assert_refused(game, lines, message) \
    assert_string_equal(marches_refusals(game, lines), (message).key)

const char *marches_echo(Fixture *game, const char *lines);
/* The keys of all the refusals, with spaces between. */
const char *marches_refusals(Fixture *game, const char *lines);
/* Whether the remark on the last line holds this sentence. */
bool marches_remarks(Fixture *game, const char *lines, const Phrase *sentence);

void marches_entitle(Fixture *game, const char *domain, Title title);
