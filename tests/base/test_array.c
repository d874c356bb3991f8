#include "support/support.h"

#include "base/array.h"
#include "base/dice.h"

typedef struct {
    int32_t key, serial;
} Item;

static int by_key(const void *one, const void *other)
{
    return COMPARE(((const Item *)one)->key, ((const Item *)other)->key);
}

static void append_items(GArray *array, int32_t count, Dice *dice)
{
    for (; count > 0; count--)
        g_array_append_vals(array, &(Item){dice_between(dice, 0, 9), (int32_t)array->len}, 1);
}

TEST(putting_in_order_is_a_stable_sort_however_much_was_appended)
{
    Seed seed = seed_from_text("array");
    for (int32_t trial = 0; trial < 400; trial++) {
        Dice dice = dice_for(&seed, trial, 0, 0);
        g_autoptr(GArray) array = ARRAY_OF(Item);
        append_items(array, trial % 20, &dice);
        g_array_sort(array, by_key);
        append_items(array, trial / 20, &dice);
        g_autoptr(GArray) expected = ARRAY_OF(Item);
        g_array_sort(g_array_append_vals(expected, array->data, array->len), by_key);

        array_put_in_order(array, by_key);
        assert_memory_equal(array->data, expected->data, expected->len * sizeof(Item));
    }
}

TEST(a_search_gives_what_a_scan_would)
{
    Seed seed = seed_from_text("search");
    for (int32_t count = 0; count < 40; count++) {
        Dice dice = dice_for(&seed, count, 0, 0);
        g_autoptr(GArray) array = ARRAY_OF(Item);
        append_items(array, count, &dice);
        g_array_sort(array, by_key);
        for (int32_t key = -1; key <= 10; key++) {
            size_t lower = 0;
            const Item *first = NULL;
            EACH (const Item, item, array) {
                lower += item->key < key;
                first = !first && item->key == key ? item : first;
            }
            assert_int_equal(array_rank(array->data, array->len, sizeof(Item), key), lower);
            assert_ptr_equal(array_find(array->data, array->len, sizeof(Item), key), first);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(putting_in_order_is_a_stable_sort_however_much_was_appended),
        cmocka_unit_test(a_search_gives_what_a_scan_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
