/* The combat code against odds that are worked out here, exactly, from the text of §6.6. */
#include <string.h>

#include "empire/forecast/odds.h"
#include "empire/turn/losses.h"
#include "scene.h"

enum { MOST = 20 };

/* A side of one class, at 100 %. It gives up at `floor` units or fewer. */
typedef struct {
    int count, attack, floor;
} Line;

typedef struct {
    double first_wins, second_wins, first_losses;
} Exact;

/* chances[n]: that a camp with this attack leaves n of the victim's `count` units. */
static void chances_of_leaving(int attack, int total, int count, double *chances)
{
    int pa = CLAMP((int)(100.0 * attack / total + 0.5), 5, 95);
    memset(chances, 0, (MOST + 1) * sizeof *chances);
    for (int n = 1; n <= 100; n++)
        chances[count - (n < pa ? ((pa - n) * count + 50) / 100 : 0)] += 0.01;
}

typedef struct {
    double at[MOST + 1][MOST + 1];
} Spread;

static Spread after_phase(const Spread *now, Line first, Line second)
{
    Spread next = {0};
    for (int a = 0; a <= first.count; a++) {
        for (int b = 0; b <= second.count; b++) {
            if (a <= first.floor || b <= second.floor) {
                next.at[a][b] += now->at[a][b];
                continue;
            }
            double left_a[MOST + 1];
            double left_b[MOST + 1];
            int total = a * first.attack + b * second.attack;
            chances_of_leaving(b * second.attack, total, a, left_a);
            chances_of_leaving(a * first.attack, total, b, left_b);
            for (int i = 0; i <= a; i++)
                for (int j = 0; j <= b; j++)
                    next.at[i][j] += now->at[a][b] * left_a[i] * left_b[j];
        }
    }
    return next;
}

static Exact work_out(Line first, Line second, int phases)
{
    Spread spread = {0};
    spread.at[first.count][second.count] = 1;
    while (phases-- > 0)
        spread = after_phase(&spread, first, second);
    Exact exact = {0};
    for (int a = 0; a <= first.count; a++) {
        for (int b = 0; b <= second.count; b++) {
            exact.first_wins += spread.at[a][b] * (a > first.floor && b <= second.floor);
            exact.second_wins += spread.at[a][b] * (a <= first.floor && b > second.floor);
            exact.first_losses += spread.at[a][b] * (first.count - a);
        }
    }
    return exact;
}

static Odds estimate(const Rules *rules, const char *text)
{
    Question question;
    assert_true(question_read(&question, text, rules, NULL, LANGUAGE_EN, NULL));
    question.efficiencies[CONTENDER_FIRST] = question.efficiencies[CONTENDER_SECOND] = 100;
    question.ground_efficiency = 100;
    return odds_estimate(rules, &question);
}

/* A share of 10,000 runs has a standard error of 0.005 at most. */
#define assert_near(sum, expected, margin) \
    assert_float_equal(((double)(sum) / ODDS_RUNS), (expected), (margin))

TEST(section_6_6_1_space_odds_match_the_exact_ones)
{
    static const struct {
        const char *question;
        Line first, second;
    } fights[] = {
        {"20 To vs 20 To", {20, 2, 10}, {20, 2, 10}},
        {"10 Cr vs 18 Es", {10, 11, 5}, {18, 5, 9}},
        {"3 Cu vs 15 Es", {3, 23, 1}, {15, 5, 7}},
        {"1 Ba vs 20 To", {1, 47, 0}, {20, 2, 10}},
    };
    Rules rules = rules_read(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(fights); i++) {
        Exact exact = work_out(fights[i].first, fights[i].second, 10);
        Odds odds = estimate(&rules, fights[i].question);
        const Record *first = &odds.sides[CONTENDER_FIRST];
        int64_t lost = 0;
        EACH_IN (const int64_t, count, first->lost.ships.count, SHIP_CLASS_COUNT)
            lost += *count;
        assert_near(first->wins, exact.first_wins, 0.02);
        assert_near(odds.sides[CONTENDER_SECOND].wins, exact.second_wins, 0.02);
        assert_near(lost, exact.first_losses, 0.012 * fights[i].first.count);
    }
}

TEST(section_6_6_2_assault_odds_match_the_exact_ones)
{
    Rules rules = rules_read(NULL);
    const int fights[][2] = {{8, 12}, {2, 3}, {20, 20}, {1, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(fights); i++) {
        Exact exact = work_out((Line){fights[i][0], 6, 0}, (Line){fights[i][1], 3, 0}, 5);
        Odds odds = estimate(&rules, format_text("%d Cr vs %d def", fights[i][0], fights[i][1]));
        assert_near(odds.sides[CONTENDER_FIRST].wins, exact.first_wins, 0.02);
        assert_near(odds.sides[CONTENDER_FIRST].lost.ships.count[SHIP_CR], exact.first_losses,
                    0.012 * fights[i][0]);
    }
}

TEST(ruling_35_a_roll_hits_only_under_the_chance)
{
    /* At PA = 2, only N = 1 hits, for 1 %: one ship in a hundred phases. */
    Rules rules = rules_read(NULL);
    rules.combat.space_phases = 1;
    rules.combat.min_chance = rules.combat.max_chance = 2;
    assert_near(estimate(&rules, "100 To vs 100 To").sides->lost.ships.count[SHIP_TO], 0.01, 0.004);
    rules.combat.min_chance = rules.combat.max_chance = 1;
    assert_int_equal(estimate(&rules, "100 To vs 100 To").sides->lost.ships.count[SHIP_TO], 0);
}

static int64_t left_of(int64_t count, int32_t percent)
{
    Dice dice = dice_for(&(Seed){0}, 0, 0, count);
    losses_inflict(&(Stack){&count, 7}, 1, percent, &dice);
    return count;
}

TEST(ruling_36_losses_are_the_nearest_number_and_a_half_rounds_up)
{
    assert_int_equal(left_of(1, 49), 1);
    assert_int_equal(left_of(1, 50), 0);
    assert_int_equal(left_of(10, 24), 8);
    assert_int_equal(left_of(10, 25), 7);
    assert_int_equal(left_of(10, 250), 0);
    assert_int_equal(left_of(MAX_SHIPS, 37), MAX_SHIPS / 100 * 63);
}

TEST(ruling_36_no_survivor_would_bring_the_loss_nearer)
{
    const int64_t weights[] = {1, 3, 7, 15, 31};
    for (int seed = 0; seed < 500; seed++) {
        Dice dice = dice_for(&(Seed){0}, 0, 0, seed);
        int32_t percent = dice_between(&dice, 1, 94);
        int64_t counts[SHIP_CLASS_COUNT];
        Stack stacks[SHIP_CLASS_COUNT];
        int64_t owed = 0;
        for (int i = 0; i < SHIP_CLASS_COUNT; i++) {
            counts[i] = dice_below(&dice, power_of_ten(dice_between(&dice, 0, 12)));
            stacks[i] = (Stack){&counts[i], weights[i]};
            owed += counts[i] * weights[i] * (percent - 100);
        }
        uint64_t rolls = dice.rolls;
        losses_inflict(stacks, SHIP_CLASS_COUNT, percent, &dice);
        assert_in_range(dice.rolls - rolls, 0, 400);
        for (int i = 0; i < SHIP_CLASS_COUNT; i++)
            owed += counts[i] * weights[i] * 100;
        assert_true(2 * owed >= -3100);
        for (int i = 0; i < SHIP_CLASS_COUNT; i++)
            assert_true(counts[i] == 0 || (counts[i] > 0 && 2 * owed < weights[i] * 100));
    }
}

TEST(ruling_36_one_ship_among_a_billion_runs_the_same_risk_as_they)
{
    int survivals = 0;
    for (int seed = 0; seed < 1000; seed++) {
        Dice dice = dice_for(&(Seed){0}, 0, 0, seed);
        int64_t counts[] = {1000000000, 1};
        losses_inflict((const Stack[]){{&counts[0], 1}, {&counts[1], 31}}, 2, 30, &dice);
        survivals += (int)counts[1];
    }
    assert_in_range(survivals, 650, 750);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(section_6_6_1_space_odds_match_the_exact_ones),
        cmocka_unit_test(section_6_6_2_assault_odds_match_the_exact_ones),
        cmocka_unit_test(ruling_35_a_roll_hits_only_under_the_chance),
        cmocka_unit_test(ruling_36_losses_are_the_nearest_number_and_a_half_rounds_up),
        cmocka_unit_test(ruling_36_no_survivor_would_bring_the_loss_nearer),
        cmocka_unit_test(ruling_36_one_ship_among_a_billion_runs_the_same_risk_as_they),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
