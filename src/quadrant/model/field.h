/* Flat records described once, for reading them from YAML, writing them back and checking them. */
#pragma once

#include <jansson.h>
#include <stddef.h>

#include "quadrant/model/board.h"
#include "quadrant/model/types.h"

/* A flag is a bool; all the others are 32-bit integers, and the last five may be none (0). */
typedef enum {
    QUAD_FIELD_NUMBER,
    QUAD_FIELD_FLAG,
    QUAD_FIELD_CHOICE,
    QUAD_FIELD_CELL,
    QUAD_FIELD_SPACE,
    QUAD_FIELD_PLANET,
    QUAD_FIELD_EMPIRE,
    QUAD_FIELD_TECHNOLOGY,
} QuadFieldType;

/* A list of them ends with a NULL key. */
typedef struct {
    const char *key; /* "group.key" lies in a map of its own */
    size_t offset;
    QuadFieldType type;
    int32_t low, high;
    const char *const *choices;
} QuadField;

#define QUAD_FIELD(key, Record, member, ...)       \
    {                                              \
        key, offsetof(Record, member), __VA_ARGS__ \
    }
#define QUAD_NUMBER(least, most) .type = QUAD_FIELD_NUMBER, .low = (least), .high = (most)
#define QUAD_CHOICE(keys, count) .type = QUAD_FIELD_CHOICE, .high = (count)-1, .choices = (keys)
#define QUAD_A(what) .type = QUAD_FIELD_##what

/* What the fields may name in one game. */
typedef struct {
    const QuadBoard *board;
    const char *empires[QUAD_EMPIRE_SLOTS];
    const char *technologies[QUAD_TECHNOLOGY_SLOTS];
} QuadNames;

/* A key that is left out keeps the record's value. */
void quad_fields_read(const QuadField *fields, const QuadNames *names, Node *map, void *record);
/* Adds the record's keys to `map`, and returns it. */
json_t *quad_fields_write(const QuadField *fields, const QuadNames *names, json_t *map,
                          const void *record);
/* The key of the first value that reading would have refused, or NULL. */
const char *quad_fields_check(const QuadField *fields, const QuadNames *names, const void *record);

void quad_fields_copy(const QuadField *fields, void *to, const void *from);

/* A cell's name, or null for nowhere. */
json_t *quad_cell_json(QuadCell cell);
