#include "marches.h"

#include <string.h>

#include "base/array.h"

Fixture *marches_new(void)
{
    return fixture_new(
        "sectors:\n"
        "- {name: Aube, constellations: [Orion, Lyre, Céphée]}\n"
        "- {name: Brume, constellations: [Cygne]}\n"
        "- {name: Confins, constellations: [Hydre]}\n"
        "- {name: Limbes, constellations: [Dragon]}\n"
        "stars:\n"
        "- {name: Orion a, x: 0, y: 0, owner: vega}\n"
        "- {name: Orion b, x: 2, y: 0, owner: vega}\n"
        "- {name: Orion c, x: 0, y: 3, defense: 2}\n"
        "- {name: Orion d, x: -8, y: 0}\n"
        "- {name: Orion e, x: -7, y: 1}\n"
        "- {name: Lyre a, x: 8, y: 1, owner: altair}\n"
        "- {name: Lyre b, x: 3, y: 0, owner: altair}\n"
        "- {name: Céphée a, x: -2, y: -2}\n"
        "- {name: Céphée b, x: -1, y: 3}\n"
        "- {name: Cygne a, x: 0, y: -4, owner: vega}\n"
        "- {name: Hydre a, x: 0, y: 9, owner: deneb}\n"
        "- {name: Dragon a, x: 60, y: 60, owner: rigel}\n"
        "domains:\n"
        "- {id: vega, contacts: [altair, deneb], charted: [Orion d, Lyre a, Hydre a]}\n"
        "- {id: altair, name: Marches d'Altaïr, language: en, contacts: [vega]}\n"
        "- {id: deneb, contacts: [vega]}\n"
        "- {id: rigel}\n"
        "detachments:\n"
        "- {owner: vega, star: Orion a, ships: {To: 100, Cr: 10}}\n"
        "- {owner: vega, star: Orion b, ships: {To: 7, Es: 2, Cr: 1}}\n"
        "- {owner: vega, star: Cygne a, ships: {To: 20}}\n");
}

static const GArray *read_lines(Fixture *game, const char *lines)
{
    world_settle(game->world);
    fixture_try_orders(game, "vega", lines);
    return game->verdicts->items;
}

static const Verdict *last_verdict(const Fixture *game)
{
    const GArray *verdicts = game->verdicts->items;
    assert_true(verdicts->len > 0);
    return &ITEMS(const Verdict, verdicts)[verdicts->len - 1];
}

const Verdict *marches_verdict(Fixture *game, const char *lines, int32_t line)
{
    const GArray *verdicts = read_lines(game, lines);
    EACH (const Verdict, verdict, verdicts)
        if (verdict->line == line)
            return verdict;
    fail_msg("no verdict on line %d", line);
    return NULL;
}

const char *marches_refusals(Fixture *game, const char *lines)
{
    const GArray *verdicts = read_lines(game, lines);
    assert_true(verdicts->len > 0);
    g_autoptr(GString) keys = g_string_new(NULL);
    EACH (const Verdict, verdict, verdicts)
        if (verdict->refusal)
            g_string_append_printf(keys, "%s%s", keys->len > 0 ? " " : "", verdict->refusal);
    return g_string_chunk_insert(game->verdicts->texts, keys->str);
}

const char *marches_echo(Fixture *game, const char *lines)
{
    const char *refusals = marches_refusals(game, lines);
    return *refusals ? refusals : last_verdict(game)->order;
}

bool marches_remarks(Fixture *game, const char *lines, const Phrase *sentence)
{
    read_lines(game, lines);
    g_autofree char *text = phrase_text(LANGUAGE_FR, sentence);
    const char *remark = last_verdict(game)->remark;
    return remark && strstr(remark, text);
}

void marches_entitle(Fixture *game, const char *domain, Title title)
{
    fixture_domain(game, domain)->rank.title = title;
    fixture_domain(game, domain)->rank.title_with_vassals = title;
}
