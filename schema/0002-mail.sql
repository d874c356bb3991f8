-- Readiness is now told by the stored orders, and wrong passwords lock nobody out.
ALTER TABLE mail_players DROP COLUMN ready_turn;
ALTER TABLE mail_players DROP COLUMN trusted_until;
DELETE FROM confirmations WHERE purpose = 'unlock';
DROP INDEX mail_in_guesses;

-- The hash of the mail whose orders await the code.
ALTER TABLE confirmations ADD COLUMN mail TEXT;

-- What has a daily limit for each seat.
CREATE TABLE daily_counts (
    seat  INTEGER NOT NULL REFERENCES players,
    topic TEXT NOT NULL,
    since INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (seat, topic)
) STRICT, WITHOUT ROWID;

-- A hash of the mail's subject and texts, which its copies share.
ALTER TABLE mail_in ADD COLUMN text_hash TEXT;
-- The fingerprint of the block that was read, if its password was right.
ALTER TABLE mail_in ADD COLUMN block TEXT;
-- Of a mail with no right password, only the start is kept, and only until then.
ALTER TABLE mail_in ADD COLUMN expires_at INTEGER;
CREATE INDEX mail_in_expiring ON mail_in (id) WHERE expires_at IS NOT NULL;

-- When the trouble began.
ALTER TABLE troubles ADD COLUMN since INTEGER NOT NULL DEFAULT 0;
UPDATE troubles SET since = told_at;

-- When the mailbox was last read to its end, to within an hour; 0 if it never was.
ALTER TABLE mail_progress ADD COLUMN mailbox_read_at INTEGER NOT NULL DEFAULT 0;
UPDATE mail_progress SET mailbox_read_at = (SELECT coalesce(max(received_at), 0) FROM mail_in);

-- Mail that has been read and is still in its folder of the mailbox, so that it is fetched once.
CREATE TABLE seen_mail (
    key       TEXT PRIMARY KEY,
    leaves_at INTEGER -- when it is to be put away; NULL for never
) STRICT, WITHOUT ROWID;

ALTER TABLE mail_out ADD COLUMN reply_to TEXT;

-- The deadline has passed, and has been put off by the schedule's grace for the orders still missing.
ALTER TABLE timetable ADD COLUMN in_grace INTEGER NOT NULL DEFAULT 0;

-- Those who would like a seat, the first come first.
CREATE TABLE waiting_list (
    position INTEGER PRIMARY KEY,
    email    TEXT NOT NULL UNIQUE COLLATE NOCASE,
    language TEXT NOT NULL
) STRICT;

-- Seats that the computer plays only until somebody takes them.
CREATE TABLE free_seats (
    seat          INTEGER PRIMARY KEY REFERENCES players,
    offered_until INTEGER NOT NULL -- when the last offer lapses; 0 if there has been none
) STRICT;

-- In a backup, and until it has read its mailbox once restored: the deadline that it had, or 0.
ALTER TABLE timetable ADD COLUMN backup_deadline INTEGER;
