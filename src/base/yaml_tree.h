/* What yaml_reader.c builds and yaml_node.c reads. */
#pragma once

#include "base/yaml_reader.h"

typedef enum { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

struct Node {
    const char *key; /* in a map */
    union {
        const char *text;
        Node *first;
    };
    Node *parent, *next;
    int32_t line;
    NodeKind kind : 2;
    bool asked_for : 1;
};

struct YamlReader {
    Node root; /* first, so that a node finds its document through its parents */
    char *name;
    char *complaint;
    GPtrArray *blocks; /* of nodes */
    GStringChunk *texts;
};
