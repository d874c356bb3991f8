/* What became of each line of a player's orders. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/catalog.h"
#include "base/order_block.h"

typedef struct {
    int32_t line;
    const char *order;   /* as understood if accepted, else as typed */
    const char *refusal; /* the reason's catalog key; NULL if accepted */
    const char *remark;  /* the worded reason, or a caution on an accepted order, or NULL */
} Verdict;

/* Owns all its texts. */
typedef struct {
    Language language;
    GArray *items;   /* Verdict, by rising line whatever the order in which they were given */
    GString *quotas; /* a sentence on what is left to order; may be empty */
    GStringChunk *texts;
} Verdicts;

Verdicts *verdicts_new(Language language);
void verdicts_free(Verdicts *verdicts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdicts, verdicts_free)

/* `caution` may be NULL. */
void verdicts_accept(Verdicts *verdicts, int32_t line, const char *understood,
                     const Phrase *caution);
void verdicts_refuse(Verdicts *verdicts, const OrderLine *line, const Phrase *reason);
/* Copies one that is already worded. */
void verdicts_add(Verdicts *verdicts, const Verdict *verdict);

size_t verdicts_refused(const Verdicts *verdicts);

/* One verdict as check, receipts and reports show it: no line of it reads as an order. */
void verdict_print(GString *out, Language language, const Verdict *verdict);
