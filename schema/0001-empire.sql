-- Empire Stellaire's state at every revision; docs/empire/scenario.md shows some queries.
--
-- A table with `until` and `since` gets a row only when something changes: the present rows are
-- those WHERE until = 0. A table with `position` is written whole each time, and the host's table
-- `batches` says which positions are each revision's.
-- Ids count from 0, a domain's id is its seat in `players`, and -1 means none or never.

CREATE TABLE progress (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL,
    victory  INTEGER NOT NULL, -- 0 none, 1 emperor, 2 king-emperor, 3 prince-emperor,
                               -- 4 last domain, 5 last turn
    winner   INTEGER NOT NULL
) STRICT;

CREATE TABLE rules (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    name   TEXT NOT NULL,    -- as in a rules file: 'ships.Cr.cost'
    value  INTEGER NOT NULL,
    places INTEGER NOT NULL, -- of decimals: a value of 5000 with 4 places is 0.5
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE sectors (
    until INTEGER NOT NULL,
    since INTEGER NOT NULL,
    id    INTEGER NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE constellations (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    name   TEXT NOT NULL,
    sector INTEGER NOT NULL,
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;

-- What never changes of a star. The rest is in `colonies` if it is owned, else in `independents`.
CREATE TABLE stars (
    until             INTEGER NOT NULL,
    since             INTEGER NOT NULL,
    id                INTEGER NOT NULL,
    constellation     INTEGER NOT NULL,
    letter            INTEGER NOT NULL, -- 0 is "a"
    x                 INTEGER NOT NULL, -- absolute: players see them from their homes
    y                 INTEGER NOT NULL,
    industry_level    INTEGER NOT NULL,
    environment_level INTEGER NOT NULL,
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE independents (
    until                  INTEGER NOT NULL,
    since                  INTEGER NOT NULL,
    star                   INTEGER NOT NULL,
    industry               INTEGER NOT NULL,
    environment            INTEGER NOT NULL,
    population             INTEGER NOT NULL,
    defense                INTEGER NOT NULL,
    stability              INTEGER NOT NULL,
    industry_efficiency    INTEGER NOT NULL, -- in percent
    environment_efficiency INTEGER NOT NULL,
    defense_efficiency     INTEGER NOT NULL,
    PRIMARY KEY (until, star)
) STRICT, WITHOUT ROWID;

CREATE TABLE colonies (
    position               INTEGER PRIMARY KEY,
    star                   INTEGER NOT NULL,
    owner                  INTEGER NOT NULL,
    industry               INTEGER NOT NULL,
    environment            INTEGER NOT NULL,
    population             INTEGER NOT NULL,
    defense                INTEGER NOT NULL,
    stability              INTEGER NOT NULL,
    industry_efficiency    INTEGER NOT NULL, -- in percent
    environment_efficiency INTEGER NOT NULL,
    defense_efficiency     INTEGER NOT NULL
) STRICT;

CREATE TABLE domains (
    until                 INTEGER NOT NULL,
    since                 INTEGER NOT NULL,
    id                    INTEGER NOT NULL,
    home                  INTEGER NOT NULL,
    title                 INTEGER NOT NULL, -- 0 none, 1 Baron ... 8 Empereur
    title_with_vassals    INTEGER NOT NULL, -- also 9 Prince-Roi, 10 Prince-Empereur, 11 Roi-Empereur
    imperial_since        INTEGER NOT NULL, -- the turn since which it alone has an imperial title
    out                   INTEGER NOT NULL,
    suzerain              INTEGER NOT NULL,
    alliance              INTEGER NOT NULL, -- the lowest id among its members
    imperial_pool         INTEGER NOT NULL, -- in hundredths of a pc
    research_pool         INTEGER NOT NULL,
    planetary_industry    INTEGER NOT NULL, -- the three budgets, in percent
    planetary_environment INTEGER NOT NULL,
    planetary_defense     INTEGER NOT NULL,
    planetary_ships       INTEGER NOT NULL,
    planetary_imperial    INTEGER NOT NULL,
    imperial_espionage    INTEGER NOT NULL,
    imperial_stability    INTEGER NOT NULL,
    imperial_research     INTEGER NOT NULL,
    research_ships        INTEGER NOT NULL,
    research_defenses     INTEGER NOT NULL,
    research_industry     INTEGER NOT NULL,
    research_environment  INTEGER NOT NULL,
    research_espionage    INTEGER NOT NULL,
    research_propulsion   INTEGER NOT NULL,
    level_ships           INTEGER NOT NULL, -- what research has reached, in percent
    level_defenses        INTEGER NOT NULL,
    level_industry        INTEGER NOT NULL,
    level_environment     INTEGER NOT NULL,
    level_espionage       INTEGER NOT NULL,
    level_propulsion      INTEGER NOT NULL,
    paid_ships            INTEGER NOT NULL, -- toward the next point, in hundredths of a pc
    paid_defenses         INTEGER NOT NULL,
    paid_industry         INTEGER NOT NULL,
    paid_environment      INTEGER NOT NULL,
    paid_espionage        INTEGER NOT NULL,
    paid_propulsion       INTEGER NOT NULL,
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;

-- One row for each side of a contact.
CREATE TABLE relations (
    until           INTEGER NOT NULL,
    since           INTEGER NOT NULL,
    domain          INTEGER NOT NULL,
    other           INTEGER NOT NULL,
    at_war          INTEGER NOT NULL,
    offers_peace    INTEGER NOT NULL,
    offers_alliance INTEGER NOT NULL,
    PRIMARY KEY (until, domain, other)
) STRICT, WITHOUT ROWID;

CREATE TABLE fleets (
    until                 INTEGER NOT NULL,
    since                 INTEGER NOT NULL,
    domain                INTEGER NOT NULL,
    sector                INTEGER NOT NULL,
    number                INTEGER NOT NULL,
    directive             INTEGER NOT NULL, -- 0 standard, 1 attack, 2 defend
    has_budget            INTEGER NOT NULL, -- else the domain's planetary budget applies
    planetary_industry    INTEGER NOT NULL,
    planetary_environment INTEGER NOT NULL,
    planetary_defense     INTEGER NOT NULL,
    planetary_ships       INTEGER NOT NULL,
    planetary_imperial    INTEGER NOT NULL,
    PRIMARY KEY (until, domain, sector)
) STRICT, WITHOUT ROWID;

CREATE TABLE squadrons (
    until            INTEGER NOT NULL,
    since            INTEGER NOT NULL,
    domain           INTEGER NOT NULL,
    constellation    INTEGER NOT NULL,
    number           INTEGER NOT NULL, -- within its fleet
    mode             INTEGER NOT NULL, -- as a fleet's directive
    standing_target  INTEGER NOT NULL, -- the constellation of its standing redeployment
    standing_percent INTEGER NOT NULL,
    passed_over      INTEGER NOT NULL, -- a bit for each letter that its campaign cannot attack
    PRIMARY KEY (until, domain, constellation)
) STRICT, WITHOUT ROWID;

-- What a domain remembers and no longer sees. A star that it owns or has ships at has no row, nor
-- has one that it knows only through the detectors that still show it.
CREATE TABLE sightings (
    until       INTEGER NOT NULL,
    since       INTEGER NOT NULL,
    domain      INTEGER NOT NULL,
    star        INTEGER NOT NULL,
    seen        INTEGER NOT NULL, -- the last turn in sight; -1 while detectors show it
    defense     INTEGER NOT NULL, -- as of `seen`; 0 while detectors show it
    surveyed    INTEGER NOT NULL, -- the last turn that it owned the star or had ships there
    owner       INTEGER NOT NULL, -- this and the rest are as of `surveyed`
    industry    INTEGER NOT NULL,
    environment INTEGER NOT NULL,
    population  INTEGER NOT NULL,
    stability   INTEGER NOT NULL,
    PRIMARY KEY (until, domain, star)
) STRICT, WITHOUT ROWID;

CREATE TABLE detachments (
    position  INTEGER PRIMARY KEY,
    owner     INTEGER NOT NULL,
    star      INTEGER NOT NULL, -- where it is or, in flight, where it is going
    origin    INTEGER NOT NULL,
    arrives   INTEGER NOT NULL, -- the turn that ends its flight; 0 at a star
    mission   INTEGER NOT NULL, -- 0 standard, 1 redeploy, 2 explore, 3 move, 4 conquer
    operation INTEGER NOT NULL, -- its squadron's: 0 none, 1 redeployment, 2 campaign
    fatigue   INTEGER NOT NULL,
    ships_to  INTEGER NOT NULL,
    ships_es  INTEGER NOT NULL,
    ships_cr  INTEGER NOT NULL,
    ships_cu  INTEGER NOT NULL,
    ships_ba  INTEGER NOT NULL
) STRICT;

-- What each domain was told of the turn. An export names the kinds.
CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    domain   INTEGER NOT NULL, -- -1 for public news
    kind     INTEGER NOT NULL, -- EventKind, in src/empire/model/event.h
    other    INTEGER NOT NULL,
    star     INTEGER NOT NULL,
    line     INTEGER NOT NULL, -- of the order that it concerns, or 0
    amount   INTEGER NOT NULL,
    extra    INTEGER NOT NULL,
    ships_to INTEGER NOT NULL,
    ships_es INTEGER NOT NULL,
    ships_cr INTEGER NOT NULL,
    ships_cu INTEGER NOT NULL,
    ships_ba INTEGER NOT NULL,
    text     TEXT
) STRICT;

-- Each domain's part in each battle of the turn.
CREATE TABLE combatants (
    position    INTEGER PRIMARY KEY,
    star        INTEGER NOT NULL,
    kind        INTEGER NOT NULL, -- 0 in space, 1 an assault
    camp        INTEGER NOT NULL,
    domain      INTEGER NOT NULL, -- -1 for an independent star's defences
    is_ground   INTEGER NOT NULL, -- the star's defences, counted in points
    points      INTEGER NOT NULL,
    points_lost INTEGER NOT NULL,
    ships_to    INTEGER NOT NULL,
    ships_es    INTEGER NOT NULL,
    ships_cr    INTEGER NOT NULL,
    ships_cu    INTEGER NOT NULL,
    ships_ba    INTEGER NOT NULL,
    lost_to     INTEGER NOT NULL,
    lost_es     INTEGER NOT NULL,
    lost_cr     INTEGER NOT NULL,
    lost_cu     INTEGER NOT NULL,
    lost_ba     INTEGER NOT NULL,
    fate        INTEGER NOT NULL  -- 0 held, 1 retreated, 2 destroyed
) STRICT;

-- Each camp's phases in those battles.
CREATE TABLE volleys (
    position    INTEGER PRIMARY KEY,
    star        INTEGER NOT NULL,
    kind        INTEGER NOT NULL,
    phase       INTEGER NOT NULL,
    camp        INTEGER NOT NULL,
    attack      INTEGER NOT NULL,
    defense     INTEGER NOT NULL,
    chance      INTEGER NOT NULL, -- PA
    roll        INTEGER NOT NULL, -- N
    points_lost INTEGER NOT NULL,
    lost_to     INTEGER NOT NULL,
    lost_es     INTEGER NOT NULL,
    lost_cr     INTEGER NOT NULL,
    lost_cu     INTEGER NOT NULL,
    lost_ba     INTEGER NOT NULL,
    retreats    INTEGER NOT NULL
) STRICT;

-- The present state, with names in place of ids.

CREATE VIEW star_names AS
SELECT s.id, c.name || ' ' || char(97 + letter) AS star, z.name AS sector, x, y
FROM stars s
JOIN constellations c ON c.until = 0 AND c.id = constellation
JOIN sectors z ON z.until = 0 AND z.id = c.sector
WHERE s.until = 0;

CREATE VIEW stars_now AS
SELECT n.*, p.id AS owner, industry, environment, population, defense, stability
FROM colonies c JOIN star_names n ON n.id = c.star JOIN players p ON seat = c.owner
WHERE position >= (SELECT first FROM batches_now WHERE name = 'colonies')
UNION ALL
SELECT n.*, NULL, industry, environment, population, defense, stability
FROM independents i JOIN star_names n ON n.id = i.star
WHERE until = 0;

CREATE VIEW forces_now AS
SELECT p.id AS owner, n.star, nullif(arrives, 0) AS arrives, fatigue,
       ships_to, ships_es, ships_cr, ships_cu, ships_ba
FROM detachments d JOIN players p ON seat = d.owner JOIN star_names n ON n.id = d.star
WHERE position >= (SELECT first FROM batches_now WHERE name = 'detachments');

CREATE VIEW wars_now AS
SELECT a.id AS domain, b.id AS enemy, offers_peace
FROM relations r JOIN players a ON a.seat = r.domain JOIN players b ON b.seat = other
WHERE until = 0 AND at_war;
