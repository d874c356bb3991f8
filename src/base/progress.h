/* How a long job tells its caller how far it has come. */
#pragma once

#include <stdint.h>

typedef void (*ProgressFunction)(int32_t done, int32_t total);
