#include "base/digits.h"

#define UNITS(h) h "0", h "1", h "2", h "3", h "4", h "5", h "6", h "7", h "8", h "9"
#define TENS(h)                                                                         \
    UNITS(h "0"), UNITS(h "1"), UNITS(h "2"), UNITS(h "3"), UNITS(h "4"), UNITS(h "5"), \
        UNITS(h "6"), UNITS(h "7"), UNITS(h "8"), UNITS(h "9")

const char digit_triples[1000][4] = {TENS("0"), TENS("1"), TENS("2"), TENS("3"), TENS("4"),
                                     TENS("5"), TENS("6"), TENS("7"), TENS("8"), TENS("9")};
