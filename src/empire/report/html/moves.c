/* Lists the moves that the judge accepts, so that the composer needs no rule of its own.
 *
 * A unit is [id, is a squadron, its star or constellation, offers...], and an offer is
 * [verbs, directives, least share, targets...]: a bit for each verb and for each directive of
 * the unit's fleet under which they are legal, then runs of targets as (gap, length). */
#include "base/array.h"
#include "catalogs/composer.h"
#include "empire/model/formulas.h"
#include "empire/orders/judge.h"
#include "empire/orders/terms.h"
#include "empire/report/facts.h"
#include "empire/report/html/parts.h"
#include "empire/report/html/vicinity.h"
#include "render/html.h"
#include "render/text_layout.h"

/* The first verbs are the missions. */
typedef enum {
    VERB_CAMPAIGN = MISSION_COUNT,
    VERB_SPREAD,
    VERB_SUPPLY,
    VERB_STOP_SUPPLY,
    VERB_DEFEND,
    VERB_STAND_DOWN,
    VERB_COUNT
} Verb;

static const struct {
    OrderKind kind;
    Posture posture;
    Term term;
    const Message *label;
} verbs[VERB_COUNT] = {
    [MISSION_STANDARD] = {ORDER_DETACHMENT, 0, TERM_STANDARD, &COMPOSER_REST},
    [MISSION_REDEPLOY] = {ORDER_DETACHMENT, 0, TERM_REDEPLOY, &COMPOSER_REDEPLOY},
    [MISSION_EXPLORE] = {ORDER_DETACHMENT, 0, TERM_EXPLORE, &COMPOSER_EXPLORE},
    [MISSION_MOVE] = {ORDER_DETACHMENT, 0, TERM_MOVE, &COMPOSER_MOVE},
    [MISSION_CONQUER] = {ORDER_DETACHMENT, 0, TERM_ATTACK, &COMPOSER_CONQUER},
    [VERB_CAMPAIGN] = {ORDER_SQUADRON_ATTACK, 0, TERM_ATTACK, &COMPOSER_CAMPAIGN},
    [VERB_SPREAD] = {ORDER_SQUADRON_REDEPLOY, 0, TERM_REDEPLOY, &COMPOSER_REDEPLOY},
    [VERB_SUPPLY] = {ORDER_STANDING_SET, 0, TERM_REDEPLOY, &COMPOSER_SUPPLY},
    [VERB_STOP_SUPPLY] = {ORDER_STANDING_CANCEL, 0, TERM_CANCEL_REDEPLOY, &COMPOSER_STOP_SUPPLY},
    [VERB_DEFEND] = {ORDER_SQUADRON_MODE, POSTURE_DEFEND, TERM_DEFEND, &COMPOSER_DEFEND},
    [VERB_STAND_DOWN] = {ORDER_SQUADRON_MODE, POSTURE_STANDARD, TERM_STANDARD,
                         &COMPOSER_STAND_DOWN},
};

enum { ANY_DIRECTIVE = (1 << POSTURE_COUNT) - 1 };

typedef struct {
    const View *view;
    GString *out;
    Judge *judges[POSTURE_COUNT]; /* each with that directive given to every fleet */
    const GPtrArray *nearby;      /* KnownConstellation */
    GArray *targets[2];           /* int32_t, indexes of stars: others', then the player's own */
    uint8_t missions[MAX_FATIGUE + 1][2][2]; /* the judge's answers so far, as bits */
} Lister;

static bool is_legal(const Lister *lister, const Order *order)
{
    return !judge_objection(lister->judges[POSTURE_STANDARD], order);
}

static bool has_target(Verb verb)
{
    return verb > (Verb)MISSION_STANDARD && verb <= VERB_SUPPLY;
}

/* The least of some round shares that is legal, for an order that is legal at 100 %. */
static int32_t least_share(const Lister *lister, Order order)
{
    static const int32_t shares[] = {1, 5, 10, 20, 25, 34, 50, PERCENT};
    size_t low = 0;
    for (size_t high = G_N_ELEMENTS(shares) - 1; low < high;) {
        size_t middle = low == 0 ? 0 : (low + high) / 2; /* large forces stop at the first */
        order.percent = shares[middle];
        if (is_legal(lister, &order))
            high = middle;
        else
            low = middle + 1;
    }
    return shares[low];
}

static void write_offer(GString *out, int verb_bits, int directive_bits, int32_t least,
                        const int32_t *targets, size_t count)
{
    APPEND_NUMBERS(open_array(out), verb_bits, directive_bits, least);
    int32_t next = 0;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && targets[end] == targets[end - 1] + 1)
            end++;
        APPEND_NUMBERS(g_string_append_c(out, ','), targets[first] - next, (int64_t)(end - first));
        next = targets[end - 1] + 1;
    }
    g_string_append_c(out, ']');
}

static int legal_missions(const Lister *lister, const KnownStar *star, const KnownStar *target)
{
    Order order = {
        .kind = ORDER_DETACHMENT, .star = star->id, .target = target->id, .percent = PERCENT};
    int legal = 0;
    for (order.mission = 0; order.mission < MISSION_COUNT; order.mission++) {
        bool pointless = order.mission == MISSION_STANDARD
                             ? target != star
                             : order.mission == MISSION_CONQUER && is_own(lister->view, target);
        legal |= (!pointless && is_legal(lister, &order)) << order.mission;
    }
    return legal;
}

/* Within range, the judge tells moves apart only by the crews' fatigue and by whether the target
 * is the start or the player's own: one answers for all that are alike. `least` is 0 until it is
 * known. */
static void offer_missions(Lister *lister, const KnownStar *star, const int32_t *targets,
                           size_t count, int32_t *least)
{
    const KnownStar *sample = &lister->view->stars[targets[0]];
    uint8_t *known =
        &lister->missions[star->detachment->fatigue][sample == star][is_own(lister->view, sample)];
    if (*known == 0)
        *known = (uint8_t)legal_missions(lister, star, sample);
    if (*known == 0)
        return;
    Mission boldest = (Mission)g_bit_nth_msf(*known, -1);
    if (*least == 0 && boldest != MISSION_STANDARD)
        *least = least_share(lister, (Order){.kind = ORDER_DETACHMENT,
                                             .mission = boldest,
                                             .star = star->id,
                                             .target = sample->id});
    write_offer(lister->out, *known, ANY_DIRECTIVE, *least, targets, count);
}

static void gather_targets(const Lister *lister, const KnownStar *from)
{
    const View *view = lister->view;
    int32_t range = view_range(view);
    g_array_set_size(lister->targets[0], 0);
    g_array_set_size(lister->targets[1], 0);
    for (guint i = 0; i < lister->nearby->len; i++) {
        const KnownConstellation *constellation = lister->nearby->pdata[i];
        EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count) {
            int32_t index = (int32_t)(star - view->stars);
            if (star != from && within(from->at, star->at, range))
                g_array_append_val(lister->targets[is_own(view, star)], index);
        }
    }
}

static void open_unit(GString *out, UnitId id, bool is_squadron, int64_t place)
{
    g_string_append(g_string_append_c(open_array(out), '"'), id.text);
    APPEND_NUMBERS(html_markup(out, "\","), is_squadron, place);
}

static void write_detachment(Lister *lister, const KnownStar *star)
{
    int32_t here = (int32_t)(star - lister->view->stars);
    int32_t least = 0;
    open_unit(lister->out, detachment_id(star), false, here);
    gather_targets(lister, star);
    offer_missions(lister, star, &here, 1, &least);
    for (size_t kind = 0; kind < G_N_ELEMENTS(lister->targets); kind++)
        if (lister->targets[kind]->len > 0)
            offer_missions(lister, star, ITEMS(int32_t, lister->targets[kind]),
                           lister->targets[kind]->len, &least);
    html_markup(lister->out, "]\n");
}

static int directives_allowing(const Lister *lister, const Order *order)
{
    int allowing = 1 << POSTURE_STANDARD;
    for (Posture posture = POSTURE_ATTACK; posture < POSTURE_COUNT; posture++)
        allowing |= !judge_objection(lister->judges[posture], order) << posture;
    return allowing;
}

/* The least share offered for a squadron's order, or 0 if it is not legal. The judge takes long
 * over these, and one question is mostly enough. */
static int32_t least_squadron_share(const Lister *lister, Order order)
{
    enum { SMALL_SHARE = 10 };
    order.percent = SMALL_SHARE;
    if (is_legal(lister, &order))
        return SMALL_SHARE;
    order.percent = PERCENT;
    return is_legal(lister, &order) ? least_share(lister, order) : 0;
}

static void offer_squadron_verb(const Lister *lister, const KnownConstellation *origin, Verb verb)
{
    int directives = 0; /* they bind a verb, whatever its target */
    for (guint i = 0; i < lister->nearby->len; i++) {
        const KnownConstellation *target = lister->nearby->pdata[i];
        const Order order = {.kind = verbs[verb].kind,
                             .posture = verbs[verb].posture,
                             .constellation = origin->id,
                             .destination = target->id,
                             .percent = PERCENT};
        int32_t least =
            has_target(verb) || target == origin ? least_squadron_share(lister, order) : 0;
        if (least == 0)
            continue;
        directives = directives ? directives : directives_allowing(lister, &order);
        int32_t index = (int32_t)(target - lister->view->constellations);
        write_offer(lister->out, 1 << verb, directives, least, &index, 1);
    }
}

static void write_units_in(Lister *lister, const KnownConstellation *constellation)
{
    open_unit(lister->out, squadron_id(constellation), true,
              constellation - lister->view->constellations);
    for (Verb verb = VERB_CAMPAIGN; verb < VERB_COUNT; verb++)
        offer_squadron_verb(lister, constellation, verb);
    html_markup(lister->out, "]\n");
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->detachment)
            write_detachment(lister, star);
}

/* Each is [word, label, has a target and a share, is addressed to the constellation's name]. */
static void write_verbs(GString *out, Language language)
{
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        g_string_append(g_string_append_c(open_array(out), '"'),
                        term_text(verbs[verb].term, language));
        g_string_append(html_markup(out, "\",\""), verbs[verb].label->text[language]);
        APPEND_NUMBERS(html_markup(out, "\","), has_target(verb),
                       verb == VERB_SUPPLY || verb == VERB_STOP_SUPPLY);
        g_string_append_c(out, ']');
    }
}

static Judge *judge_under(const View *view, Posture directive)
{
    Judge *judge = judge_new(view);
    EACH_IN (const KnownSector, sector, view->sectors, view->sector_count)
        if (sector->fleet && sector->fleet->directive != directive)
            judge_admit(
                judge,
                &(Order){.kind = ORDER_DIRECTIVE, .sector = sector->id, .posture = directive});
    return judge;
}

void write_legal_moves(const View *view, GString *out)
{
    g_autoptr(Judge) standard = judge_under(view, POSTURE_STANDARD);
    g_autoptr(Judge) attacking = judge_under(view, POSTURE_ATTACK);
    g_autoptr(Judge) defending = judge_under(view, POSTURE_DEFEND);
    g_autoptr(Vicinity) vicinity = vicinity_new(view);
    g_autoptr(GArray) abroad = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_autoptr(GArray) at_home = g_array_new(FALSE, FALSE, sizeof(int32_t));
    Lister lister = {.view = view,
                     .out = out,
                     .judges = {standard, attacking, defending},
                     .targets = {abroad, at_home}};

    APPEND_NUMBERS(html_markup(out, "\"quotas\":["), judge_detachment_orders_left(standard),
                   judge_squadron_orders_left(standard));
    write_verbs(html_markup(out, "],\n\"verbs\":["), view->language);
    html_markup(out, "],\n\"units\":[");
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        if (!constellation->squadron || !takes_orders(view))
            continue;
        lister.nearby = vicinity_of(vicinity, constellation, view_range(view));
        write_units_in(&lister, constellation);
    }
    g_string_append_c(out, ']');
}
