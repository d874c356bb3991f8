/* Who stands with whom, and against whom, at one star (ruling 34). */
#pragma once

#include "empire/turn/fight.h"
#include "empire/turn/forces.h"

/* One domain's forces. */
typedef struct {
    Group group;
    DomainId owner;
    uint64_t lot; /* reports show the parties' order, which must tell nothing of their homes */
    int32_t camp;
    StarId refuge; /* set for a battle in space */
} Party;

typedef struct {
    GArray *parties; /* Party, by camp and lot */
    int32_t count;
    bool *hostile; /* as in Fight */
} Camps;

/* Leaves out the domains whose ships have gone or stand aside. */
Camps *camps_new(const Turn *turn, Group orbit);
void camps_free(Camps *camps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Camps, camps_free)

bool camps_are_hostile(const Camps *camps, int32_t camp, int32_t other);
void camps_set_hostile(Camps *camps, int32_t camp, int32_t other);
bool camp_has_enemy(const Camps *camps, int32_t camp);

/* With its domain's efficiency, and the bonuses that apply where it is (ruling 33). */
Fighter fighter_of(const Turn *turn, const Force *force, int32_t camp);
Wide party_attack(const Turn *turn, const Party *party);
/* After a fight, whose fighters were made from the party's forces: gives these their losses and
 * fatigue, and records the party's part. Returns its fate. */
Fate party_debrief(Turn *turn, const Party *party, const Fighter *fighters, BattleKind kind);
