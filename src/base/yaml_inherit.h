/* Laying one YAML document over another. */
#pragma once

#include "base/yaml_reader.h"

/* Moves into `map` each key of `base` that it lacks, and does likewise in the maps that both have.
 * The document of `base` must outlive that of `map`, and is not to be read again. */
void node_inherit(Node *map, Node *base);
