/* The part of the fixture that gives orders and runs turns. */
#include "fixture.h"

#include "base/array.h"
#include "empire/model/invariants.h"
#include "empire/orders/orders.h"
#include "empire/turn/turn.h"
#include "empire/view/look.h"
#include "support/support.h"

View *fixture_view(const Fixture *fixture, const char *domain)
{
    return view_new(fixture->world, fixture_domain_id(fixture, domain));
}

static const Verdict *first_refusal(const Verdicts *verdicts)
{
    EACH (const Verdict, verdict, verdicts->items)
        if (verdict->refusal)
            return verdict;
    return NULL;
}

const char *fixture_try_orders(Fixture *fixture, const char *domain, const char *lines)
{
    g_autoptr(View) view = fixture_view(fixture, domain);
    g_autoptr(Block) block = block_bare(lines);
    g_clear_pointer(&fixture->verdicts, verdicts_free);
    g_clear_pointer(&fixture->orders[view->self], orders_free);
    fixture->verdicts = verdicts_new(view->language);
    fixture->orders[view->self] = orders_read(view, block, fixture->verdicts);
    const Verdict *refused = first_refusal(fixture->verdicts);
    return refused ? refused->refusal : NULL;
}

void fixture_orders(Fixture *fixture, const char *domain, const char *lines)
{
    if (!fixture_try_orders(fixture, domain, lines))
        return;
    const Verdict *refused = first_refusal(fixture->verdicts);
    fail_msg("%s's \"%s\" is refused: %s", domain, refused->order, refused->remark);
}

void fixture_turn(Fixture *fixture)
{
    World *world = fixture->world;
    turn_run(world, (const Orders *const *)fixture->orders);
    for (DomainId domain = 0; domain < world->domain_count; domain++)
        g_clear_pointer(&fixture->orders[domain], orders_free);
    g_autoptr(GError) error = NULL;
    if (!world_check_parts(world, &error) || !world_check_holdings(world, &error))
        fail_msg("after turn %d: %s", world->turn, error->message);
    assert_null(turn_account_fault(world));
}

void fixture_turns(Fixture *fixture, int count)
{
    for (int turn = 0; turn < count; turn++)
        fixture_turn(fixture);
}

void fixture_play(Fixture *fixture, const char *domain, const char *lines)
{
    fixture_orders(fixture, domain, lines);
    fixture_turn(fixture);
}
