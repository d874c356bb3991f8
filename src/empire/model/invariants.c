#include "empire/model/invariants.h"

#include "base/array.h"
#include "base/error.h"
#include "empire/model/faults.h"

static bool check_stars(const World *world, GError **error)
{
    for (StarId star = 0; star < world->star_count; star++) {
        const char *fault = star_fault(world, &world->stars[star]);
        if (fault) {
            g_autofree char *name = world_star_name(world, star);
            return fail(error, "star %s: %s", name, fault);
        }
    }
    return world_excess(world) <= world->excess ||
           fail(error, "industry, environment or defence was built above its ceiling");
}

typedef const char *DomainCheck(const World *world, DomainId id);

static bool check_domains(const World *world, DomainCheck *check, GError **error)
{
    for (DomainId id = 0; id < world->domain_count; id++) {
        const char *fault = check(world, id);
        if (fault)
            return fail(error, "domain %s: %s", world->setup->seats[id].id, fault);
    }
    return true;
}

/* Returns from the calling check at the first faulty item of one of the world's arrays. */
#define CHECK_EACH(Type, item, array)                                                     \
    EACH (const Type, item, array) {                                                      \
        const char *fault = item##_fault(world, item);                                    \
        if (fault)                                                                        \
            return fail(error, #item " %td: %s", (item)-ITEMS(const Type, array), fault); \
    }

static bool check_arrays(const World *world, GError **error)
{
    CHECK_EACH(Detachment, detachment, world->detachments)
    CHECK_EACH(Event, event, world->events)
    CHECK_EACH(Combatant, combatant, world->combatants)
    CHECK_EACH(Volley, volley, world->volleys)
    return true;
}

bool world_check_parts(const World *world, GError **error)
{
    const char *fault = progress_fault(world);
    if (fault)
        return fail(error, "%s", fault);
    return check_stars(world, error) && check_domains(world, domain_fault, error) &&
           check_arrays(world, error);
}

bool world_check_holdings(const World *world, GError **error)
{
    return check_domains(world, holdings_fault, error);
}
