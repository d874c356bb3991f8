-- Whether the site and the record of the finished game show the players' private letters.
ALTER TABLE game ADD COLUMN public_letters INTEGER NOT NULL DEFAULT 0;

-- Orders held for a turn: each seat's latest sending, then those that add to it.
CREATE TABLE stored_orders (
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL REFERENCES players,
    position INTEGER NOT NULL,
    source   TEXT NOT NULL,    -- mail, page, or a file that gave them in advance
    sent_at  INTEGER NOT NULL,
    sent_in  INTEGER NOT NULL, -- the turn that was next when they came
    valid    INTEGER NOT NULL, -- the game accepted one of them
    adds     INTEGER NOT NULL,
    waits    INTEGER NOT NULL,
    dated    INTEGER NOT NULL, -- the block named its turn
    block    TEXT,             -- its fingerprint
    text     TEXT NOT NULL,
    PRIMARY KEY (turn, seat, position)
) STRICT;
INSERT INTO stored_orders
SELECT turn, seat, 0, source, sent_at, kept_in, sent_at > 0 AND text != '', 0, 0, 1, NULL, text
FROM sendings;
DROP TABLE sendings;

-- Every block that came with a right password, so that it is known if a reply brings it back.
CREATE TABLE received_blocks (
    seat        INTEGER NOT NULL REFERENCES players,
    fingerprint TEXT NOT NULL,
    source      TEXT NOT NULL,
    turn        INTEGER NOT NULL, -- that it was for
    PRIMARY KEY (seat, fingerprint)
) STRICT, WITHOUT ROWID;

-- Whether it was the first half of a `rerun`, and the hash of each order file that it put back.
ALTER TABLE rollbacks ADD COLUMN for_rerun INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rollbacks ADD COLUMN files TEXT NOT NULL DEFAULT '';

-- The key under which the players' private links are made. Unlike the seed, it is never published.
CREATE TABLE link_key (bytes BLOB NOT NULL) STRICT;
INSERT INTO link_key VALUES (randomblob(32));

-- What players have written to all. Their last words are those of the turn after the last.
CREATE TABLE press (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    text     TEXT NOT NULL
) STRICT;
CREATE INDEX press_by_turn ON press (turn);

-- The rows of one revision of a game's table, compressed as src/storage/pack.h describes.
-- `stellaire export --turn N` shows them.
CREATE TABLE packs (
    revision INTEGER NOT NULL,
    name     TEXT NOT NULL,    -- of the table; one that has no rows has no pack
    rows     BLOB NOT NULL,
    PRIMARY KEY (revision, name)
) STRICT;

-- The verdicts on a seat's orders are now one pack, of their line, text, refusal and remark.
ALTER TABLE turn_orders RENAME COLUMN verdicts TO last_verdict;
ALTER TABLE turn_orders ADD COLUMN verdicts BLOB;
UPDATE turn_orders SET verdicts = (
    SELECT pack(v.line, v.text, v.refusal, v.remark) FROM verdicts v
    WHERE position > last_verdict - accepted - refused AND position <= last_verdict);
ALTER TABLE turn_orders DROP COLUMN last_verdict;
DROP TABLE verdicts;
