/* What an attack does to standing: the peacemaker bonus, treaties, allies and protests. */
#include <string.h>

#include "quadrant/turn/steps.h"

bool quad_is_aimed_at(const QuadGo *go, const QuadOrder *order, QuadEmpireId victim)
{
    if (order->other != QUAD_NOBODY)
        return victim == order->other;
    return victim != go->empire->id && !quad_has_promised(go->empire, victim);
}

bool quad_may_attack(QuadGo *go, const QuadEmpire *victim)
{
    if (quad_is_immune(go->position, victim))
        return SETBACK(go, &QUAD_EVENT_TARGET_IMMUNE, .other = victim->id);
    if (quad_bans(go->position, victim, go->empire->id))
        return SETBACK(go, &QUAD_EVENT_ATTACK_BANNED, .other = victim->id);
    return true;
}

static void release(QuadRelation *relation)
{
    memset(relation->promises, 0, sizeof relation->promises);
    relation->duty_against = QUAD_NOBODY;
    relation->duty_until = 0;
}

/* Nobody may be handed the win, so what would bring it is paid to no one. */
static void pay_fine(QuadRound *round, QuadEmpire *breaker, QuadEmpire *victim)
{
    const QuadRules *rules = round->position->rules;
    if (quad_is_immune(round->position, breaker))
        return;
    int32_t room = rules->victory.points - 1 - victim->score;
    quad_score(round, breaker, QUAD_FOR_FINES, -rules->points.fine, QUAD_NOWHERE);
    quad_score(round, victim, QUAD_FOR_FINES, CLAMP(room, 0, rules->points.fine), QUAD_NOWHERE);
}

/* The fine is paid once, since it ends every treaty between the two. */
static void break_treaties(QuadRound *round, QuadEmpire *breaker, QuadEmpire *victim)
{
    quad_tell(round, breaker->id, QUAD_EVENT(&QUAD_EVENT_YOU_BROKE_TREATY, .other = victim->id));
    quad_alarm(round, victim->id, QUAD_EVENT(&QUAD_EVENT_TREATY_BROKEN, .other = breaker->id));
    pay_fine(round, breaker, victim);
    victim->relations[breaker->id].trust = QUAD_BETRAYED;
    release(&breaker->relations[victim->id]);
    release(&victim->relations[breaker->id]);
}

static void call_allies(QuadGo *go, const QuadEmpire *victim, bool war_is_new)
{
    QuadEmpireId aggressor = go->empire->id;
    QUAD_EACH_EMPIRE (QuadEmpire, ally, go->position) {
        QuadRelation *bond = &ally->relations[victim->id];
        QuadRelation *quarrel = &ally->relations[aggressor];
        if (ally == go->empire || !bond->promises[QUAD_ALLIANCE])
            continue;
        quarrel->licensed |= war_is_new;
        if (quarrel->called || bond->duty_against != QUAD_NOBODY)
            continue;
        quarrel->called = true;
        bond->duty_against = aggressor;
        bond->duty_until = go->position->turn + go->rules->delays.ally;
        quad_alarm(go->round, ally->id,
                   QUAD_EVENT(&QUAD_EVENT_CALLED_TO_ARMS, .other = aggressor,
                              QUAD_ABOUT(EMPIRE, victim->id), .numbers = {bond->duty_until}));
    }
}

static void record_first_strike(QuadGo *go, const QuadEmpire *victim)
{
    QuadEmpire *empire = go->empire;
    QuadRelation *relation = &empire->relations[victim->id];
    bool provoked = quad_is_provoked(empire, victim);
    relation->strike = provoked ? QUAD_PROVOKED : QUAD_UNPROVOKED;
    if (!provoked)
        quad_score(go->round, empire, QUAD_FOR_PEACEMAKER, -empire->points[QUAD_FOR_PEACEMAKER],
                   QUAD_NOWHERE);
}

static void end_protest(QuadGo *go, const QuadEmpire *other)
{
    QuadRelation *relation = &go->empire->relations[other->id];
    if (relation->bans) {
        TELL(go, &QUAD_EVENT_YOUR_PROTEST_ENDED, .other = other->id);
        quad_alarm(go->round, other->id,
                   QUAD_EVENT(&QUAD_EVENT_PROTEST_ENDED, .other = go->empire->id));
    }
    relation->bans = relation->wronged = false;
}

/* Whoever attacks a partner betrays him, and is owed nothing by him from then on. */
static void end_partnership(QuadRelation *attackers, QuadRelation *victims)
{
    if (victims->trust == QUAD_PARTNER)
        victims->trust = QUAD_BETRAYED;
    if (attackers->trust == QUAD_PARTNER)
        attackers->trust = QUAD_NO_TRUST;
}

/* Whoever attacks gives up his protest against the victim, and all of them if he struck first
 * (ruling 13). An attack on a fleet honours his alliances. */
static void end_protests_and_duties(QuadGo *go, const QuadEmpire *victim, bool on_fleet)
{
    bool is_aggressor = go->empire->relations[victim->id].strike == QUAD_UNPROVOKED;
    QUAD_EACH_EMPIRE (const QuadEmpire, other, go->position) {
        QuadRelation *relation = &go->empire->relations[other->id];
        if (is_aggressor || other == victim)
            end_protest(go, other);
        if (on_fleet && relation->duty_against == victim->id) {
            relation->duty_against = QUAD_NOBODY;
            relation->duty_until = 0;
            TELL(go, &QUAD_EVENT_DUTY_DONE, .other = other->id);
        }
    }
}

void quad_commit_aggression(QuadGo *go, QuadEmpire *victim, bool on_fleet)
{
    QuadRelation *relation = &go->empire->relations[victim->id];
    bool is_first = relation->strike == QUAD_NO_STRIKE;
    if (is_first)
        record_first_strike(go, victim);
    if (quad_has_promised(go->empire, victim->id))
        break_treaties(go->round, go->empire, victim);
    end_protests_and_duties(go, victim, on_fleet);
    end_partnership(relation, &victim->relations[go->empire->id]);
    victim->relations[go->empire->id].wronged = true;
    if (relation->strike == QUAD_UNPROVOKED)
        call_allies(go, victim, is_first);
}

void quad_apply_protest(QuadRound *round, QuadEmpire *victim, QuadEmpire *attacker)
{
    const QuadRules *rules = round->position->rules;
    QuadRelation *relation = &victim->relations[attacker->id];
    if (!relation->protests || !relation->wronged || relation->bans || quad_was_aggressor(victim) ||
        quad_leads_alone(round->position, victim))
        return;
    relation->bans = true;
    quad_alarm(round, victim->id, QUAD_EVENT(&QUAD_EVENT_YOU_PROTESTED, .other = attacker->id));
    quad_alarm(round, attacker->id, QUAD_EVENT(&QUAD_EVENT_PROTESTED, .other = victim->id));
    if (attacker->points[QUAD_FOR_SUPERIORITY] <
        rules->points.superiority * rules->limits.superiorities)
        quad_score(round, attacker, QUAD_FOR_SUPERIORITY, rules->points.superiority, QUAD_NOWHERE);
}

void quad_fine_idle_ally(QuadRound *round, QuadEmpire *ally)
{
    QUAD_EACH_EMPIRE (QuadEmpire, friend, round->position) {
        const QuadRelation *bond = &ally->relations[friend->id];
        if (bond->duty_against != QUAD_NOBODY && bond->duty_until <= round->position->turn)
            break_treaties(round, ally, friend);
    }
}
