-- Quadrant's state. An empire is its seat + 1, a cell is 100 × column + row (C12 is 312), and a
-- technology is its roll; for all three, 0 is none. The current rows are those WHERE until = 0.

-- The rules in full, as `stellaire new --rules` reads them.
CREATE TABLE quad_rules (
    until INTEGER NOT NULL,
    since INTEGER NOT NULL,
    one   INTEGER NOT NULL, -- always 1
    yaml  TEXT NOT NULL,
    PRIMARY KEY (until, one)
) STRICT, WITHOUT ROWID;

CREATE TABLE quad_game (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL, -- the round + 1
    winner   INTEGER NOT NULL
) STRICT;

CREATE TABLE quad_empires (
    until            INTEGER NOT NULL,
    since            INTEGER NOT NULL,
    empire           INTEGER NOT NULL,
    card             INTEGER NOT NULL, -- its place among the rules' cards, from 0
    home             INTEGER NOT NULL,
    lost_home        INTEGER NOT NULL,
    developed        INTEGER NOT NULL, -- technologies that are its own work
    achievements     INTEGER NOT NULL,
    influence_held   INTEGER NOT NULL,
    influence_lost   INTEGER NOT NULL,
    spies_on         INTEGER NOT NULL,
    steals           INTEGER NOT NULL,
    kills            INTEGER NOT NULL,
    captures         INTEGER NOT NULL,
    boardings        INTEGER NOT NULL,
    runs             INTEGER NOT NULL,
    intelligence     INTEGER NOT NULL,
    jumps            INTEGER NOT NULL,
    PRIMARY KEY (until, empire)
) STRICT, WITHOUT ROWID;

-- Those that have an owner.
CREATE TABLE quad_planets (
    until     INTEGER NOT NULL,
    since     INTEGER NOT NULL,
    empire    INTEGER NOT NULL,
    cell      INTEGER NOT NULL,
    base      INTEGER NOT NULL,
    megapolis INTEGER NOT NULL,
    PRIMARY KEY (until, empire, cell)
) STRICT, WITHOUT ROWID;

CREATE TABLE quad_ships (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    empire INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind   INTEGER NOT NULL, -- 0 basic, 1 trader, 2 Zeus, 3 Achilles
    at     INTEGER NOT NULL, -- 0 in reserve
    origin INTEGER NOT NULL, -- the segment where a trader's run began, from 0
    mark_1 INTEGER NOT NULL, -- the best level that it has passed in segment I
    mark_2 INTEGER NOT NULL,
    mark_3 INTEGER NOT NULL,
    mark_4 INTEGER NOT NULL,
    PRIMARY KEY (until, empire, number)
) STRICT, WITHOUT ROWID;

-- What each empire last saw of a planet.
CREATE TABLE quad_charts (
    until     INTEGER NOT NULL,
    since     INTEGER NOT NULL,
    empire    INTEGER NOT NULL,
    cell      INTEGER NOT NULL,
    owner     INTEGER NOT NULL,
    base      INTEGER NOT NULL,
    megapolis INTEGER NOT NULL,
    seen      INTEGER NOT NULL, -- a turn
    plundered INTEGER NOT NULL, -- its capture has paid this empire's bonus
    PRIMARY KEY (until, empire, cell)
) STRICT, WITHOUT ROWID;

-- One empire's side of its dealings with another.
CREATE TABLE quad_relations (
    until        INTEGER NOT NULL,
    since        INTEGER NOT NULL,
    empire       INTEGER NOT NULL,
    other        INTEGER NOT NULL,
    allows       INTEGER NOT NULL,
    protests     INTEGER NOT NULL,
    strike       INTEGER NOT NULL, -- its first attack: 0 none, 1 provoked, 2 unprovoked
    wronged      INTEGER NOT NULL,
    bans         INTEGER NOT NULL,
    pact         INTEGER NOT NULL,
    peace        INTEGER NOT NULL,
    alliance     INTEGER NOT NULL,
    called       INTEGER NOT NULL,
    licensed     INTEGER NOT NULL,
    duty_against INTEGER NOT NULL,
    duty_until   INTEGER NOT NULL,
    PRIMARY KEY (until, empire, other)
) STRICT, WITHOUT ROWID;

CREATE TABLE quad_offers (
    until           INTEGER NOT NULL,
    since           INTEGER NOT NULL,
    empire          INTEGER NOT NULL,
    other           INTEGER NOT NULL,
    give_points     INTEGER NOT NULL,
    give_planet     INTEGER NOT NULL,
    give_technology INTEGER NOT NULL,
    give_pact       INTEGER NOT NULL,
    give_peace      INTEGER NOT NULL,
    give_alliance   INTEGER NOT NULL,
    take_points     INTEGER NOT NULL,
    take_planet     INTEGER NOT NULL,
    take_technology INTEGER NOT NULL,
    take_pact       INTEGER NOT NULL,
    take_peace      INTEGER NOT NULL,
    take_alliance   INTEGER NOT NULL,
    PRIMARY KEY (until, empire, other)
) STRICT, WITHOUT ROWID;

-- `since` comes last: SQLite 3.40's quick_check misreads a table that ends with a key column.
CREATE TABLE quad_technologies (
    until  INTEGER NOT NULL,
    empire INTEGER NOT NULL,
    roll   INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    PRIMARY KEY (until, empire, roll)
) STRICT, WITHOUT ROWID;

-- An empire's score is the sum of its rows.
CREATE TABLE quad_ledger (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    empire INTEGER NOT NULL,
    source INTEGER NOT NULL, -- a QuadSource of src/quadrant/model/types.h
    points INTEGER NOT NULL,
    PRIMARY KEY (until, empire, source)
) STRICT, WITHOUT ROWID;

-- The last turn's; see src/quadrant/model/event.h.
CREATE TABLE quad_events (
    position INTEGER PRIMARY KEY,
    what     TEXT NOT NULL,    -- a key of data/catalogs/quad_event.en.yaml
    told     INTEGER NOT NULL, -- 0 for everyone
    tone     INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    other    INTEGER NOT NULL,
    cell     INTEGER NOT NULL,
    ship     INTEGER NOT NULL,
    topic    INTEGER NOT NULL,
    subject  INTEGER NOT NULL,
    number_1 INTEGER NOT NULL,
    number_2 INTEGER NOT NULL,
    number_3 INTEGER NOT NULL,
    number_4 INTEGER NOT NULL,
    message  TEXT
) STRICT;
