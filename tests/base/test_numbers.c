#include "support/support.h"

#include "base/dice.h"
#include "base/fixed.h"

static int64_t parsed(const char *text, int places)
{
    int64_t value = 0;
    return fixed_parse(text, places, &value) ? value : INT64_MIN;
}

TEST(decimals_are_read_exactly_or_not_at_all)
{
    assert_int_equal(parsed("0.01", 4), 100);
    assert_int_equal(parsed("-2.50", 1), -25);
    assert_int_equal(parsed("1e-04", 4), 1);
    assert_int_equal(parsed("5.0", 0), 5);
    assert_int_equal(parsed("9223372036854775807", 0), INT64_MAX);
    const char *refused[] = {"0.001",
                             "1,5",
                             "",
                             ".",
                             "1e",
                             "12 ",
                             "1e30",
                             "92233720368547759",
                             "1000000000000000000000000000000000000000000000"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_int_equal(parsed(refused[i], 2), INT64_MIN);
}

TEST(scaling_survives_large_products)
{
    assert_int_equal(scale_down(INT64_MAX, 50, 100), INT64_MAX / 2);
    assert_int_equal(scale_down(INT64_MAX, 2, 1), INT64_MAX);
    assert_int_equal(scale_nearest(5, 1, 2), 3);
    assert_int_equal(scale_nearest(4, 1, 3), 1);
}

TEST(square_roots_are_exact_around_every_square)
{
    for (int64_t root = 2; root < 3000000000; root += root / 3 + 1) {
        assert_int_equal(square_root_down(root * root), root);
        assert_int_equal(square_root_down(root * root - 1), root - 1);
        assert_int_equal(square_root_up(root * root), root);
        assert_int_equal(square_root_up(root * root + 1), root + 1);
    }
    assert_int_equal(square_root_down(1), 1);
    assert_int_equal(square_root_down(INT64_MAX), 3037000499);
}

TEST(a_revealed_seed_reads_back_and_matches_sha256sum)
{
    Seed seed = seed_random();
    SeedHex revealed = seed_reveal(&seed);
    Seed again = seed_from_text(revealed.digits);
    assert_memory_equal(&seed, &again, sizeof seed);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, revealed.digits, -1);
    SeedHex commitment = seed_commitment(&seed);
    assert_string_equal(commitment.digits, hash);
}

static uint64_t first_roll(const char *text, int32_t turn, int32_t step, int64_t place)
{
    Seed seed = seed_from_text(text);
    Dice dice = dice_for(&seed, turn, step, place);
    return dice_bits(&dice);
}

TEST(a_roll_depends_on_each_part_of_its_key)
{
    uint64_t roll = first_roll("42", 1, 2, 3);
    assert_int_equal(first_roll("42", 1, 2, 3), roll);
    assert_int_not_equal(first_roll("43", 1, 2, 3), roll);
    assert_int_not_equal(first_roll("42", 2, 2, 3), roll);
    assert_int_not_equal(first_roll("42", 1, 3, 3), roll);
    assert_int_not_equal(first_roll("42", 1, 2, 4), roll);
}

TEST(dice_and_shuffles_are_even)
{
    Seed seed = seed_from_text("even");
    Dice dice = dice_for(&seed, 0, 0, 0);
    int faces[6] = {0};
    int leaders[6] = {0};
    for (int i = 0; i < 120000; i++) {
        int order[] = {0, 1, 2, 3, 4, 5};
        dice_shuffle(&dice, order, 6, sizeof *order);
        leaders[order[0]]++;
        faces[dice_between(&dice, 1, 6) - 1]++;
    }
    for (int i = 0; i < 6; i++) {
        assert_in_range(faces[i], 19500, 20500);
        assert_in_range(leaders[i], 19500, 20500);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_are_read_exactly_or_not_at_all),
        cmocka_unit_test(scaling_survives_large_products),
        cmocka_unit_test(square_roots_are_exact_around_every_square),
        cmocka_unit_test(a_revealed_seed_reads_back_and_matches_sha256sum),
        cmocka_unit_test(a_roll_depends_on_each_part_of_its_key),
        cmocka_unit_test(dice_and_shuffles_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
