-- Mail and deadlines. Times are seconds since 1970, UTC.

-- Where the game stands in its schedule: one row.
CREATE TABLE timetable (
    run       INTEGER NOT NULL, -- the revision's run that the deadline follows; 0 before the start
    calendar  TEXT NOT NULL,    -- the days, hour and zone that it was worked out from
    deadline  INTEGER NOT NULL, -- 0 for none
    reminded  INTEGER NOT NULL,
    held      INTEGER NOT NULL, -- rolled back, edited or postponed, so the turn does not run early
    paused_at INTEGER NOT NULL, -- 0 unless paused
    seen_at   INTEGER NOT NULL, -- the last time that the clock was believed
    restored  INTEGER NOT NULL  -- from a backup, and nobody has been told yet
) STRICT;
INSERT INTO timetable VALUES (0, '', 0, 0, 0, 0, 0, 0);

-- How far mail has followed the game: one row.
CREATE TABLE mail_progress (
    reported_run INTEGER NOT NULL, -- the last run whose reports were queued
    digested     INTEGER NOT NULL, -- the last of mail_in that a digest covered
    stale_files  INTEGER NOT NULL  -- a player has changed since reports/ was written
) STRICT;
INSERT INTO mail_progress VALUES (0, 0, 0);

-- Every mail that came, with what was made of it.
CREATE TABLE mail_in (
    id          INTEGER PRIMARY KEY,
    hash        TEXT NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    message_id  TEXT NOT NULL,
    sender      TEXT NOT NULL COLLATE NOCASE,
    subject     TEXT NOT NULL,
    seat        INTEGER NOT NULL, -- the one that it concerns, or -1
    outcome     TEXT NOT NULL,
    reason      TEXT,             -- the catalog key of the last thing refused
    raw         BLOB NOT NULL
) STRICT;
CREATE INDEX mail_in_by_message_id ON mail_in (message_id, sender);
CREATE INDEX mail_in_guesses ON mail_in (seat, received_at) WHERE outcome = 'wrong_password';

-- Mail to send. Reports, order blocks and rules are added to it as it leaves.
CREATE TABLE mail_out (
    id          INTEGER PRIMARY KEY,
    message_id  TEXT NOT NULL UNIQUE,
    queued_at   INTEGER NOT NULL,
    state       TEXT NOT NULL DEFAULT 'queued'
                CHECK (state IN ('queued', 'sent', 'failed', 'cancelled')),
    refusals    INTEGER NOT NULL DEFAULT 0,
    tried_at    INTEGER NOT NULL DEFAULT 0,
    problem     TEXT,             -- why it was last refused, or that it bounced
    recipient   TEXT NOT NULL COLLATE NOCASE,
    seat        INTEGER NOT NULL, -- whose secrets it may hold, or -1
    substitute  INTEGER NOT NULL, -- it is for the seat's substitute
    language    TEXT NOT NULL,
    account     TEXT,             -- the daily allowance that it counts against
    enclosure   TEXT NOT NULL,
    run         INTEGER NOT NULL, -- of the report that it carries, or 0
    in_reply_to TEXT,
    topic       TEXT NOT NULL,    -- the subject's catalog key
    subject     TEXT NOT NULL,
    body        TEXT NOT NULL
) STRICT;
CREATE INDEX mail_out_queue ON mail_out (tried_at) WHERE state = 'queued';
CREATE INDEX mail_out_by_account ON mail_out (account, queued_at) WHERE account IS NOT NULL;
CREATE INDEX mail_out_by_run ON mail_out (run) WHERE run > 0;
CREATE INDEX mail_out_by_recipient ON mail_out (recipient);
CREATE INDEX mail_out_problems ON mail_out (id) WHERE problem IS NOT NULL;

-- The players who have been welcomed.
CREATE TABLE mail_players (
    seat          INTEGER PRIMARY KEY REFERENCES players,
    html          INTEGER NOT NULL DEFAULT 1, -- wants the HTML report
    ready_turn    INTEGER NOT NULL DEFAULT 0, -- has mailed its orders since the report before it
    trusted_until INTEGER NOT NULL DEFAULT 0  -- others' wrong passwords do not lock him out
) STRICT;

CREATE TABLE substitutes (
    seat      INTEGER PRIMARY KEY REFERENCES players,
    email     TEXT NOT NULL COLLATE NOCASE,
    password  TEXT NOT NULL,
    last_turn INTEGER NOT NULL
) STRICT;

-- What will be done once its code comes back from the address that it was sent to.
CREATE TABLE confirmations (
    email      TEXT NOT NULL COLLATE NOCASE,
    code       TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    purpose    TEXT NOT NULL,
    seat       INTEGER NOT NULL, -- -1 for a sign-up
    language   TEXT NOT NULL,
    name       TEXT,             -- of a sign-up
    last_turn  INTEGER NOT NULL, -- of a substitute
    PRIMARY KEY (email, code)
) STRICT;

-- What the game master has been told, so that cron does not repeat it every minute.
CREATE TABLE troubles (
    topic   TEXT PRIMARY KEY,
    text    TEXT,                -- NULL once it has passed
    told_at INTEGER NOT NULL
) STRICT;
