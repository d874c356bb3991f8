#include "base/dice.h"

#include <glib.h>
#include <sodium.h>
#include <string.h>

#include "base/fixed.h"

Seed seed_random(void)
{
    Seed seed;
    randombytes_buf(seed.bytes, sizeof seed.bytes);
    return seed;
}

Seed seed_from_text(const char *text)
{
    Seed seed;
    size_t length = strlen(text);
    if (length != SEED_HEX_SIZE - 1 ||
        sodium_hex2bin(seed.bytes, sizeof seed.bytes, text, length, NULL, NULL, NULL) != 0)
        crypto_hash_sha256(seed.bytes, (const uint8_t *)text, length);
    return seed;
}

SeedHex seed_reveal(const Seed *seed)
{
    SeedHex hex;
    sodium_bin2hex(hex.digits, sizeof hex.digits, seed->bytes, sizeof seed->bytes);
    return hex;
}

SeedHex seed_commitment(const Seed *seed)
{
    SeedHex revealed = seed_reveal(seed);
    Seed hash;
    crypto_hash_sha256(hash.bytes, (const uint8_t *)revealed.digits, SEED_HEX_SIZE - 1);
    return seed_reveal(&hash);
}

Dice dice_for(const Seed *seed, int32_t turn, int32_t step, int64_t place)
{
    const int64_t where[] = {GINT64_TO_LE(turn), GINT64_TO_LE(step), GINT64_TO_LE(place)};
    Dice dice = {0};
    crypto_generichash(dice.key, sizeof dice.key, (const uint8_t *)where, sizeof where, seed->bytes,
                       sizeof seed->bytes);
    return dice;
}

uint64_t dice_bits(Dice *dice)
{
    uint64_t roll = GUINT64_TO_LE(dice->rolls);
    uint64_t bits;
    dice->rolls++;
    crypto_shorthash((uint8_t *)&bits, (const uint8_t *)&roll, sizeof roll, dice->key);
    return GUINT64_FROM_LE(bits);
}

int64_t dice_below(Dice *dice, int64_t bound)
{
    /* The lowest values are thrown again, or they would favour the small results. */
    uint64_t range = (uint64_t)bound;
    uint64_t uneven = -range % range;
    uint64_t bits;
    do
        bits = dice_bits(dice);
    while (bits < uneven);
    return (int64_t)(bits % range);
}

int32_t dice_between(Dice *dice, int32_t low, int32_t high)
{
    return (int32_t)(low + dice_below(dice, (int64_t)high - low + 1));
}

bool dice_chance(Dice *dice, int32_t percent)
{
    return dice_below(dice, PERCENT) < percent;
}

void dice_shuffle(Dice *dice, void *items, size_t count, size_t item_size)
{
    for (; count > 1; count--) {
        uint8_t *last = (uint8_t *)items + (count - 1) * item_size;
        uint8_t *drawn = (uint8_t *)items + (size_t)dice_below(dice, (int64_t)count) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            uint8_t byte = last[i];
            last[i] = drawn[i];
            drawn[i] = byte;
        }
    }
}
