/* Keyed dice: a roll depends on where and when it is made, never on the rolls made elsewhere. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SEED_BYTES = 32, SEED_HEX_SIZE = 2 * SEED_BYTES + 1 };

typedef struct {
    uint8_t bytes[SEED_BYTES];
} Seed;

typedef struct {
    char digits[SEED_HEX_SIZE];
} SeedHex;

typedef struct {
    uint8_t key[16];
    uint64_t rolls;
} Dice;

Seed seed_random(void);
/* 64 hexadecimal digits are the seed itself; any other text is hashed into one. */
Seed seed_from_text(const char *text);
SeedHex seed_reveal(const Seed *seed);
/* The SHA-256 of the revealed digits, which sha256sum can check. */
SeedHex seed_commitment(const Seed *seed);

Dice dice_for(const Seed *seed, int32_t turn, int32_t step, int64_t place);

uint64_t dice_bits(Dice *dice);
/* Uniform in [0, bound), for bound > 0. */
int64_t dice_below(Dice *dice, int64_t bound);
/* Uniform in [low, high]. */
int32_t dice_between(Dice *dice, int32_t low, int32_t high);
bool dice_chance(Dice *dice, int32_t percent);
void dice_shuffle(Dice *dice, void *items, size_t count, size_t item_size);
