/* tabulate_duels OUTPUT: writes the C source of printed_duels (empire/forecast/duel.h). */
#include <stdio.h>
#include <stdlib.h>

#include "empire/forecast/duel.h"

static void write_duels(FILE *out, BattleKind kind, int32_t share)
{
    for (int32_t first = 0; first <= DUEL_FEW_SHIPS; first++) {
        (void)fprintf(out, "[%d][%d][%d] = {", kind, share / DUEL_SHARE_STEP, first);
        for (int32_t second = 0; second <= DUEL_FEW_POINTS; second++) {
            Duel duel = {kind, share, {first ? first : DUEL_MANY, second ? second : DUEL_MANY}};
            DuelResult result = duel_play(&printed_duel_rules, &duel);
            (void)fprintf(out, "{%d,%d},", result.chance, result.survivors);
        }
        (void)fputs("},\n", out);
    }
}

int main(int argc, char **argv)
{
    FILE *out = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (!out) {
        (void)fputs("usage: tabulate_duels OUTPUT, a file that can be written\n", stderr);
        return EXIT_FAILURE;
    }
    (void)fputs(
        "#include \"empire/forecast/duel.h\"\n__typeof__(printed_duels) printed_duels = {\n", out);
    for (BattleKind kind = BATTLE_SPACE; kind <= BATTLE_ASSAULT; kind++)
        for (int32_t share = DUEL_SHARE_STEP; share < PERCENT; share += DUEL_SHARE_STEP)
            write_duels(out, kind, share);
    (void)fputs("};\n", out);
    bool failed = ferror(out);
    return fclose(out) != 0 || failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
