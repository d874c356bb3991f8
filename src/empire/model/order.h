/* An order that has been understood. */
#pragma once

#include <glib.h>

#include "empire/model/types.h"

/* In the order in which they are judged (§8). Each comment names the fields that are set. */
typedef enum {
    ORDER_WAR,               /* other */
    ORDER_PEACE,             /* other */
    ORDER_ALLEGIANCE,        /* other */
    ORDER_ALLIANCE_ACCEPT,   /* other */
    ORDER_ALLIANCE_REFUSE,   /* other */
    ORDER_ALLIANCE_LEAVE,    /* nothing */
    ORDER_DIRECTIVE,         /* sector, posture */
    ORDER_SQUADRON_MODE,     /* constellation, posture: standard or defend */
    ORDER_SQUADRON_REDEPLOY, /* constellation, destination, percent */
    ORDER_SQUADRON_ATTACK,   /* constellation, destination, percent */
    ORDER_STANDING_SET,      /* constellation, destination, percent */
    ORDER_STANDING_CANCEL,   /* constellation */
    ORDER_DETACHMENT,        /* star, mission and, unless it is standard, target and percent */
    ORDER_BUDGET,            /* budget_kind, budget; sector, or NONE for the whole domain */
    ORDER_BUDGET_RESET,      /* sector: it follows the domain's planetary budget again */
    ORDER_ALLIANCE_PROPOSE,  /* other */
    ORDER_MESSAGE,           /* other, text */
    ORDER_KINDS
} OrderKind;

typedef struct {
    OrderKind kind;
    int32_t line;
    DomainId other;
    SectorId sector;
    ConstellationId constellation, destination;
    StarId star, target;
    Posture posture;
    Mission mission;
    int32_t percent;
    BudgetKind budget_kind;
    Budget budget;
    const char *text;
} Order;

/* Each family is judged and written by its own code. */
typedef enum {
    FAMILY_DIPLOMACY,
    FAMILY_FLEET,
    FAMILY_SQUADRON,
    FAMILY_DETACHMENT,
    FAMILY_BUDGET
} OrderFamily;

typedef struct {
    int32_t step; /* of §8, at which it is judged */
    OrderFamily family;
} OrderForm;

OrderForm order_form(OrderKind kind);

/* One domain's accepted orders: by step, and in file order within a step. */
typedef struct {
    GArray *items; /* Order */
    GStringChunk *texts;
} Orders;

Orders *orders_new(void);
void orders_free(Orders *orders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Orders, orders_free)
