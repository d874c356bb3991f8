#include "empire/forecast/odds.h"

#include "base/array.h"
#include "base/digits.h"
#include "catalogs/forecast.h"
#include "empire/forecast/forecast.h"
#include "empire/model/formulas.h"
#include "empire/model/names.h"
#include "render/text_layout.h"

static Fight duel(const Rules *rules, BattleKind kind, Fighter *fighters)
{
    return (Fight){.rules = rules,
                   .kind = kind,
                   .fighters = fighters,
                   .fighter_count = CONTENDERS,
                   .camp_count = CONTENDERS,
                   .hostile = fight_duel};
}

static void note_fate(Record *record, const Fighter *fighter)
{
    record->retreats += fighter->fate == FATE_RETREATED;
    record->destructions += fighter->fate == FATE_DESTROYED;
    troops_add(&record->lost, &fighter->lost, 1);
}

static bool takes_star(const Rules *rules, const Question *question, Fighter *assailant, Odds *odds,
                       Dice *dice)
{
    Fighter fighters[] = {
        [CAMP_ASSAILANTS] = *assailant,
        [CAMP_GROUND] = {.camp = CAMP_GROUND,
                         .efficiency = question->ground_efficiency,
                         .troops.points = question->troops[CONTENDER_SECOND].points},
    };
    Fight assault = duel(rules, BATTLE_ASSAULT, fighters);
    fight_run(&assault, dice);
    *assailant = fighters[CAMP_ASSAILANTS];
    odds->sides[CONTENDER_SECOND].lost.points += fighters[CAMP_GROUND].lost.points;
    return fight_is_won_by(&assault, CAMP_ASSAILANTS);
}

static void run_once(const Rules *rules, const Question *question, Odds *odds, Dice *dice)
{
    Fighter fleets[CONTENDERS];
    for (Contender side = 0; side < CONTENDERS; side++)
        fleets[side] = (Fighter){.camp = (int32_t)side,
                                 .efficiency = question->efficiencies[side],
                                 .can_retreat = true,
                                 .troops.ships = question->troops[side].ships};
    bool has_ships = ships_total(&question->troops[CONTENDER_SECOND].ships) > 0;
    Fight battle = duel(rules, BATTLE_SPACE, fleets);
    fight_run(&battle, dice);
    bool first_wins = !has_ships || fight_is_won_by(&battle, CONTENDER_FIRST);
    bool second_wins = fight_is_won_by(&battle, CONTENDER_SECOND);
    if (question->troops[CONTENDER_SECOND].points > 0) {
        first_wins = first_wins && takes_star(rules, question, fleets, odds, dice);
        second_wins = !first_wins;
    }
    odds->sides[CONTENDER_FIRST].wins += first_wins;
    odds->sides[CONTENDER_SECOND].wins += second_wins;
    for (Contender side = 0; side < CONTENDERS; side++)
        note_fate(&odds->sides[side], &fleets[side]);
}

Odds odds_estimate(const Rules *rules, const Question *question)
{
    Odds odds = {0};
    Dice dice = dice_for(&(Seed){0}, 0, 0, 0);
    for (int32_t run = 0; run < ODDS_RUNS; run++)
        run_once(rules, question, &odds, &dice);
    return odds;
}

static int64_t percent_of_runs(int32_t count)
{
    return scale_nearest(count, PERCENT, ODDS_RUNS);
}

/* "2.5 To, 0.1 Cr": each kind of troops that the side has, `amounts` being divided by `runs`. */
static char *troops_text(Language language, const Troops *present, const Troops *amounts,
                         int32_t runs)
{
    GString *text = g_string_new(NULL);
    int places = runs > 1;
    for (ShipClass class = 0; class <= SHIP_CLASS_COUNT; class ++) {
        bool ground = class == SHIP_CLASS_COUNT;
        if ((ground ? present->points : present->ships.count[class]) == 0)
            continue;
        int64_t amount = ground ? amounts->points : amounts->ships.count[class];
        g_autoptr(GString) number = g_string_new(NULL);
        digits_append_quantity(number, language, scale_nearest(amount, power_of_ten(places), runs),
                               places);
        if (text->len)
            g_string_append(text, language_decimal_mark(language) == ',' && places ? " ; " : ", ");
        if (ground)
            say(text, language, &FORECAST_DEFENSE_POINTS, number->str);
        else
            say(text, language, &FORECAST_SHIPS, number->str, ship_class_names[class]);
    }
    return g_string_free(text, FALSE);
}

static void write_side(GString *out, Language language, const Question *question, const Odds *odds,
                       Contender side)
{
    const Troops *troops = &question->troops[side];
    const Record *record = &odds->sides[side];
    bool siege = question->troops[CONTENDER_SECOND].points > 0;
    const Message *victory = side == CONTENDER_FIRST ? &FORECAST_TAKES : &FORECAST_KEEPS;
    g_autofree char *forces = troops_text(language, troops, troops, 1);
    g_autofree char *losses = troops_text(language, troops, &record->lost, ODDS_RUNS);
    const Phrase *lines[] = {
        PHRASE(siege ? victory : &FORECAST_WINS, percent_of_runs(record->wins)),
        PHRASE(&FORECAST_LOSSES, losses),
        PHRASE(&FORECAST_FATES, percent_of_runs(record->retreats),
               percent_of_runs(record->destructions)),
    };
    layout_wrap_phrase(out, "- ", "  ", language,
                       PHRASE(&FORECAST_SIDE, forces,
                              ships_total(&troops->ships) > 0 ? question->efficiencies[side]
                                                              : question->ground_efficiency));
    size_t count = G_N_ELEMENTS(lines) - (ships_total(&troops->ships) == 0);
    for (size_t line = 0; line < count; line++)
        layout_wrap_phrase(out, "    ", "      ", language, lines[line]);
}

static void write_odds(GString *out, Language language, const Rules *rules,
                       const Question *question, const char *note)
{
    Odds odds = odds_estimate(rules, question);
    layout_wrap_phrase(out, "", "", language, PHRASE(&FORECAST_ODDS_HEADING, ODDS_RUNS));
    for (Contender side = 0; side < CONTENDERS; side++)
        write_side(out, language, question, &odds, side);
    if (*note)
        layout_wrap(out, "    ", "    ", note);
    int64_t undecided = percent_of_runs(ODDS_RUNS - odds.sides[CONTENDER_FIRST].wins -
                                        odds.sides[CONTENDER_SECOND].wins);
    if (undecided > 0)
        layout_wrap_phrase(out, "- ", "  ", language, PHRASE(&FORECAST_UNDECIDED, undecided));
    if (!ships_can_assault(rules, &question->troops[CONTENDER_FIRST].ships,
                           (int32_t)question->troops[CONTENDER_SECOND].points))
        layout_wrap_phrase(out, "- ", "  ", language, PHRASE(&FORECAST_NO_SIEGE_SHIPS));
    layout_wrap_phrase(out, "", "", language, PHRASE(&FORECAST_ODDS_ASSUMPTIONS));
}

/* Where the question names nobody: the most advanced of the player's enemies. */
static Rating enemy_rating(const View *view, DomainId named)
{
    Rating best = rating_of(view, named);
    int32_t enemies = 0;
    EACH_IN (const Contact, contact, view->contacts, named == NONE ? view->contact_count : 0) {
        Rating rating = rating_of(view, contact->domain);
        if (contact->at_war && (enemies++ == 0 || rating.percent > best.percent))
            best = rating;
    }
    return best;
}

/* Sets the second side's efficiencies by what the player knows, and says so in `note`. */
static void rate_enemy(const View *view, Question *question, GString *note)
{
    if (question->target) {
        Opposition opposition = opposition_at(view, question->target);
        question->efficiencies[CONTENDER_SECOND] = opposition.fleet.efficiency;
        question->ground_efficiency = opposition.ground.efficiency;
        opposition_say(note, view, &opposition);
        return;
    }
    Rating rating = enemy_rating(view, question->enemy);
    question->efficiencies[CONTENDER_SECOND] = rating.percent;
    question->ground_efficiency = view->treasury.research[FIELD_DEFENSES];
    if (ships_total(&question->troops[CONTENDER_SECOND].ships) == 0)
        rating = (Rating){question->ground_efficiency, NEVER};
    rating_say(note, view, rating);
}

bool forecast_battle(const View *view, const char *question, Language language, GString *out,
                     GError **error)
{
    Rules rules = view ? *view->rules : rules_read(NULL);
    Question asked;
    if (!question_read(&asked, question, &rules, view, language, error))
        return false;
    int32_t *efficiencies = asked.efficiencies;
    if (!efficiencies[CONTENDER_FIRST])
        efficiencies[CONTENDER_FIRST] =
            view ? view->treasury.research[FIELD_SHIPS] : BASE_EFFICIENCY;
    g_autoptr(GString) note = g_string_new(NULL);
    if (view && !efficiencies[CONTENDER_SECOND]) {
        View reader = *view;
        reader.language = language;
        rate_enemy(&reader, &asked, note);
    } else {
        if (!efficiencies[CONTENDER_SECOND])
            efficiencies[CONTENDER_SECOND] = BASE_EFFICIENCY;
        asked.ground_efficiency = efficiencies[CONTENDER_SECOND];
    }
    write_odds(out, language, &rules, &asked, note->str);
    return true;
}
