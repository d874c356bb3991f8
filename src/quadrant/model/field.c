#include "quadrant/model/field.h"

#include <string.h>

#include "base/rule_keys.h"

static int32_t value_in(const QuadField *field, const void *record)
{
    const void *member = (const char *)record + field->offset;
    return field->type == QUAD_FIELD_FLAG ? *(const bool *)member : *(const int32_t *)member;
}

static bool is_named(const char *const *names, int32_t count, int32_t value)
{
    return value == 0 || (value > 0 && value < count && names[value]);
}

static bool is_valid(const QuadField *field, const QuadNames *names, int32_t value)
{
    switch (field->type) {
    case QUAD_FIELD_FLAG:
        return true;
    case QUAD_FIELD_CELL:
        return value == QUAD_NOWHERE || quad_on_board(names->board, value);
    case QUAD_FIELD_SPACE:
        return value == QUAD_NOWHERE || quad_is_space(names->board, value);
    case QUAD_FIELD_PLANET:
        return value == QUAD_NOWHERE || quad_site(names->board, value);
    case QUAD_FIELD_EMPIRE:
        return is_named(names->empires, QUAD_EMPIRE_SLOTS, value);
    case QUAD_FIELD_TECHNOLOGY:
        return is_named(names->technologies, QUAD_TECHNOLOGY_SLOTS, value);
    default:
        return value >= field->low && value <= field->high;
    }
}

static QuadCell read_cell(const QuadField *field, const QuadNames *names, Node *node)
{
    QuadCell cell = quad_cell_parse(node_text(node, ""));
    if (cell != QUAD_NOWHERE && is_valid(field, names, cell))
        return cell;
    static const char *const expected[] = {
        [QUAD_FIELD_CELL] = "a cell of the board, such as C12",
        [QUAD_FIELD_SPACE] = "a cell of the board that holds no planet or portal, such as C12",
        [QUAD_FIELD_PLANET] = "the cell of one of the board's planets",
    };
    node_complain(node, "expected %s", expected[field->type]);
    return QUAD_NOWHERE;
}

static int32_t read_value(const QuadField *field, const QuadNames *names, Node *node, int32_t old)
{
    switch (field->type) {
    case QUAD_FIELD_NUMBER:
        return node_int(node, field->low, field->high, old);
    case QUAD_FIELD_CHOICE:
        return node_choice(node, field->choices, field->high + 1, old);
    case QUAD_FIELD_EMPIRE:
        return node_choice(node, names->empires, QUAD_EMPIRE_SLOTS, old);
    case QUAD_FIELD_TECHNOLOGY:
        return node_choice(node, names->technologies, QUAD_TECHNOLOGY_SLOTS, old);
    default:
        return read_cell(field, names, node);
    }
}

void quad_fields_read(const QuadField *fields, const QuadNames *names, Node *map, void *record)
{
    for (const QuadField *field = fields; field->key; field++) {
        Node *node = node_at_path(map, field->key);
        void *member = (char *)record + field->offset;
        if (node && field->type == QUAD_FIELD_FLAG)
            *(bool *)member = node_flag(node, false);
        else if (node)
            *(int32_t *)member = read_value(field, names, node, value_in(field, record));
    }
}

json_t *quad_cell_json(QuadCell cell)
{
    return cell == QUAD_NOWHERE ? json_null() : json_string(quad_cell_name(cell).text);
}

static json_t *write_value(const QuadField *field, const QuadNames *names, int32_t value)
{
    switch (field->type) {
    case QUAD_FIELD_NUMBER:
        return json_integer(value);
    case QUAD_FIELD_FLAG:
        return json_boolean(value);
    case QUAD_FIELD_CHOICE:
        return json_string(field->choices[value]);
    case QUAD_FIELD_EMPIRE:
        return json_pack("s?", names->empires[value]);
    case QUAD_FIELD_TECHNOLOGY:
        return json_pack("s?", names->technologies[value]);
    default:
        return quad_cell_json(value);
    }
}

json_t *quad_fields_write(const QuadField *fields, const QuadNames *names, json_t *map,
                          const void *record)
{
    for (const QuadField *field = fields; field->key; field++)
        json_set_at_path(map, field->key, write_value(field, names, value_in(field, record)));
    return map;
}

const char *quad_fields_check(const QuadField *fields, const QuadNames *names, const void *record)
{
    for (const QuadField *field = fields; field->key; field++)
        if (!is_valid(field, names, value_in(field, record)))
            return field->key;
    return NULL;
}

void quad_fields_copy(const QuadField *fields, void *to, const void *from)
{
    for (const QuadField *field = fields; field->key; field++)
        memcpy((char *)to + field->offset, (const char *)from + field->offset,
               field->type == QUAD_FIELD_FLAG ? sizeof(bool) : sizeof(int32_t));
}
