/* A position in a scenario's keys. */
#pragma once

#include "quadrant/model/position.h"

json_t *quad_position_write(const QuadPosition *position, const QuadNames *names);
/* One item of its `domains`. */
json_t *quad_empire_write(const QuadPosition *position, const QuadNames *names,
                          const QuadEmpire *empire);
