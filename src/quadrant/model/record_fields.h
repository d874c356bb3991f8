/* The parts of a position, each listed once as X(name, member, type). A name is both the key in a
 * scenario and the column in schema/NNNN-quadrant.sql. */
#pragma once

#include "quadrant/model/position.h"

#define QUAD_A_TURN QUAD_NUMBER(0, 2 * QUAD_MAX_TURN)
#define QUAD_A_COUNT QUAD_NUMBER(0, QUAD_MAX_POINTS)
#define QUAD_A_LEVEL QUAD_NUMBER(0, QUAD_MAX_LEVEL)

#define QUAD_EMPIRE_RECORD(X)                               \
    X(home, home, QUAD_A(PLANET))                           \
    X(lost_home, lost_home, QUAD_A(PLANET))                 \
    X(developed, developed, QUAD_NUMBER(0, 2 * QUAD_DIE))   \
    X(achievements, achievements, QUAD_A_COUNT)             \
    X(influence_held, influence_held, QUAD_A_TURN)          \
    X(influence_lost, influence_lost, QUAD_A_TURN)          \
    X(spies_on, spies_on, QUAD_A(EMPIRE))                   \
    X(steals, steals, QUAD_A(FLAG))                         \
    X(kills, deeds[QUAD_KILLS], QUAD_A_COUNT)               \
    X(captures, deeds[QUAD_CAPTURES], QUAD_A_COUNT)         \
    X(boardings, deeds[QUAD_BOARDINGS], QUAD_A_COUNT)       \
    X(runs, deeds[QUAD_RUNS], QUAD_A_COUNT)                 \
    X(intelligence, deeds[QUAD_INTELLIGENCE], QUAD_A_COUNT) \
    X(jumps, deeds[QUAD_JUMPS], QUAD_A_COUNT)

#define QUAD_PLANET_RECORD(X)                   \
    X(base, buildings[QUAD_BASE], QUAD_A(FLAG)) \
    X(megapolis, buildings[QUAD_MEGAPOLIS], QUAD_A(FLAG))

#define QUAD_MEMORY_RECORD(X)                                    \
    X(owner, planet.owner, QUAD_A(EMPIRE))                       \
    X(base, planet.buildings[QUAD_BASE], QUAD_A(FLAG))           \
    X(megapolis, planet.buildings[QUAD_MEGAPOLIS], QUAD_A(FLAG)) \
    X(seen, seen, QUAD_A_TURN)                                   \
    X(plundered, plundered, QUAD_A(FLAG))

#define QUAD_SHIP_RECORD(X)                                           \
    X(kind, kind, QUAD_CHOICE(quad_ship_keys, QUAD_SHIP_KINDS))       \
    X(at, cell, QUAD_A(SPACE))                                        \
    X(origin, origin, QUAD_CHOICE(quad_segment_names, QUAD_SEGMENTS)) \
    X(mark_1, marks[0], QUAD_A_LEVEL)                                 \
    X(mark_2, marks[1], QUAD_A_LEVEL)                                 \
    X(mark_3, marks[2], QUAD_A_LEVEL)                                 \
    X(mark_4, marks[3], QUAD_A_LEVEL)

#define QUAD_RELATION_RECORD(X)                                         \
    X(allows, allows, QUAD_A(FLAG))                                     \
    X(protests, protests, QUAD_A(FLAG))                                 \
    X(strike, strike, QUAD_CHOICE(quad_strike_keys, QUAD_STRIKE_KINDS)) \
    X(wronged, wronged, QUAD_A(FLAG))                                   \
    X(bans, bans, QUAD_A(FLAG))                                         \
    X(pact, promises[QUAD_PACT], QUAD_A(FLAG))                          \
    X(peace, promises[QUAD_PEACE], QUAD_A(FLAG))                        \
    X(alliance, promises[QUAD_ALLIANCE], QUAD_A(FLAG))                  \
    X(called, called, QUAD_A(FLAG))                                     \
    X(licensed, licensed, QUAD_A(FLAG))                                 \
    X(duty_against, duty_against, QUAD_A(EMPIRE))                       \
    X(duty_until, duty_until, QUAD_A_TURN)                              \
    X(given, given, QUAD_A_COUNT)                                       \
    X(trust, trust, QUAD_CHOICE(quad_trust_keys, QUAD_TRUST_KINDS))

#define QUAD_GOODS_RECORD(X, side)                            \
    X(side##_points, side.points, QUAD_A_COUNT)               \
    X(side##_planet, side.planet, QUAD_A(PLANET))             \
    X(side##_technology, side.technology, QUAD_A(TECHNOLOGY)) \
    X(side##_pact, side.promises[QUAD_PACT], QUAD_A(FLAG))    \
    X(side##_peace, side.promises[QUAD_PEACE], QUAD_A(FLAG))  \
    X(side##_alliance, side.promises[QUAD_ALLIANCE], QUAD_A(FLAG))

#define QUAD_OFFER_RECORD(X) QUAD_GOODS_RECORD(X, give) QUAD_GOODS_RECORD(X, take)

extern const QuadField quad_empire_fields[], quad_planet_fields[], quad_memory_fields[],
    quad_ship_fields[], quad_relation_fields[], quad_offer_fields[];
