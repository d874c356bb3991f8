-- What the host keeps for any game. Times are seconds since 1970, UTC.

CREATE TABLE game (
    kind          TEXT NOT NULL,     -- which rules are played
    name          TEXT NOT NULL,
    seed          TEXT NOT NULL,     -- secret until the game is over
    commitment    TEXT NOT NULL,     -- its hash, which every report shows
    runs          INTEGER NOT NULL,  -- revisions ever made, undone ones included
    furthest_turn INTEGER NOT NULL   -- the highest turn ever reached
) STRICT;

CREATE TABLE players (
    seat       INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    email      TEXT,
    password   TEXT NOT NULL,
    language   TEXT NOT NULL,
    controller TEXT NOT NULL CHECK (controller IN ('person', 'computer', 'open')),
    character  TEXT,                 -- of a computer player
    away_until INTEGER NOT NULL      -- up to this turn, the regent plays at once for want of orders
) STRICT;

-- Each state that the game has been in. The state itself is in the game's own tables.
CREATE TABLE revisions (
    revision       INTEGER PRIMARY KEY,
    run            INTEGER NOT NULL, -- unlike the revision, never used again after a rollback
    turn           INTEGER NOT NULL,
    cause          TEXT NOT NULL CHECK (cause IN ('start', 'turn', 'edit')),
    made_at        INTEGER NOT NULL,
    rules_revision INTEGER NOT NULL,
    replaces       INTEGER NOT NULL, -- players may hold an earlier report of this turn
    over           INTEGER NOT NULL,
    winner         INTEGER NOT NULL, -- a seat, or -1
    digest         TEXT NOT NULL,
    reason         TEXT              -- of an edit
) STRICT;

-- Which rows are a revision's, in each of the game's tables that is written whole every time.
-- A column for it in those tables would add an eighth to a long game's size.
CREATE TABLE batches (
    revision INTEGER NOT NULL,
    name     TEXT NOT NULL,          -- of the table; one that has no rows has no batch
    first    INTEGER NOT NULL,       -- values of its `position`
    last     INTEGER NOT NULL,
    PRIMARY KEY (revision, name)
) STRICT, WITHOUT ROWID;

CREATE VIEW batches_now AS
SELECT * FROM batches WHERE revision = (SELECT max(revision) FROM batches);

CREATE TABLE rollbacks (
    number    INTEGER PRIMARY KEY,
    made_at   INTEGER NOT NULL,
    from_turn INTEGER NOT NULL,
    to_turn   INTEGER NOT NULL
) STRICT;

-- Orders held for a turn: the latest that each player mailed, or that a file gave in advance.
CREATE TABLE sendings (
    turn      INTEGER NOT NULL,
    seat      INTEGER NOT NULL REFERENCES players,
    sent_at   INTEGER NOT NULL,
    source    TEXT NOT NULL CHECK (source IN ('file', 'mail')),
    kept_in   INTEGER NOT NULL,      -- the turn that was next when they came
    text      TEXT NOT NULL,
    PRIMARY KEY (turn, seat)
) STRICT, WITHOUT ROWID;

-- What each turn was run with.
CREATE TABLE turn_orders (
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    source   TEXT NOT NULL,          -- file, mail, computer or regent
    accepted INTEGER NOT NULL,
    refused  INTEGER NOT NULL,
    verdicts INTEGER NOT NULL,       -- the position of the last of them
    quotas   TEXT NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (turn, seat)
) STRICT;

CREATE TABLE verdicts (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    refusal  TEXT,                   -- the reason's key; NULL if the order was accepted
    remark   TEXT
) STRICT;

CREATE TABLE notices (
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,       -- -1 for the game master
    position INTEGER NOT NULL,
    key      TEXT NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (turn, seat, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
    turn         INTEGER NOT NULL,
    seat         INTEGER NOT NULL,
    missed_turns INTEGER NOT NULL,   -- in a row
    rank         TEXT NOT NULL,
    out          INTEGER NOT NULL,
    measure_1    INTEGER NOT NULL,
    measure_2    INTEGER NOT NULL,
    measure_3    INTEGER NOT NULL,
    measure_4    INTEGER NOT NULL,
    PRIMARY KEY (turn, seat)
) STRICT, WITHOUT ROWID;
