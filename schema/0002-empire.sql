-- What each domain remembers of the others. The tables follow the conventions of 0001-empire.sql.
-- A game of format 1 starts to remember with its next turn.

-- The turn and the star of a first contact, which format 1 kept as an event for each side.
ALTER TABLE relations ADD COLUMN met INTEGER NOT NULL DEFAULT -1;
ALTER TABLE relations ADD COLUMN met_at INTEGER NOT NULL DEFAULT -1;

-- The foreign ships last seen at each star where the domain is not present.
CREATE TABLE ship_sightings (
    until    INTEGER NOT NULL,
    since    INTEGER NOT NULL,
    domain   INTEGER NOT NULL,
    star     INTEGER NOT NULL,
    owner    INTEGER NOT NULL,
    seen     INTEGER NOT NULL, -- the turn
    source   INTEGER NOT NULL, -- 0 presence, 1 a battle, 2 spies
    ships_to INTEGER NOT NULL,
    ships_es INTEGER NOT NULL,
    ships_cr INTEGER NOT NULL,
    ships_cu INTEGER NOT NULL,
    ships_ba INTEGER NOT NULL,
    PRIMARY KEY (until, domain, star, owner)
) STRICT, WITHOUT ROWID;

-- One side of a contact's past. Two domains that have never been at war nor in a battle have none.
CREATE TABLE dealings (
    until           INTEGER NOT NULL,
    since           INTEGER NOT NULL,
    domain          INTEGER NOT NULL,
    other           INTEGER NOT NULL,
    began           INTEGER NOT NULL, -- the turn that began their present war or peace
    peace_signed    INTEGER NOT NULL, -- the last turn in which both agreed to peace
    declared_war    INTEGER NOT NULL, -- the last turn in which `other` declared war
    broke_peace     INTEGER NOT NULL, -- did so after a peace
    attacked        INTEGER NOT NULL, -- attacked `domain`
    took_star       INTEGER NOT NULL, -- took one of its stars
    stars_taken     INTEGER NOT NULL, -- how many, in all
    efficiency_seen INTEGER NOT NULL, -- the turn of the last battle that showed `ship_efficiency`
    ship_efficiency INTEGER NOT NULL, -- of `other`, in percent
    PRIMARY KEY (until, domain, other)
) STRICT, WITHOUT ROWID;

-- The turns in which a domain last won a star, and last lost it.
CREATE TABLE tenures (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    domain INTEGER NOT NULL,
    star   INTEGER NOT NULL,
    won    INTEGER NOT NULL,
    lost   INTEGER NOT NULL,
    PRIMARY KEY (until, domain, star)
) STRICT, WITHOUT ROWID;

-- Each turn's events and battles move to the host's table `packs`, with the same columns. So do the
-- detachments, whose table keeps only the present ones.
INSERT INTO packs
SELECT revision, name, (
    SELECT pack(owner, star, origin, arrives, mission, operation, fatigue,
                ships_to, ships_es, ships_cr, ships_cu, ships_ba)
    FROM detachments WHERE position BETWEEN first AND last)
FROM batches WHERE name = 'detachments';
INSERT INTO packs
SELECT revision, name, (
    SELECT pack(domain, kind, other, star, line, amount, extra,
                ships_to, ships_es, ships_cr, ships_cu, ships_ba, text)
    FROM events WHERE position BETWEEN first AND last)
FROM batches WHERE name = 'events';
INSERT INTO packs
SELECT revision, name, (
    SELECT pack(star, kind, camp, domain, is_ground, points, points_lost,
                ships_to, ships_es, ships_cr, ships_cu, ships_ba,
                lost_to, lost_es, lost_cr, lost_cu, lost_ba, fate)
    FROM combatants WHERE position BETWEEN first AND last)
FROM batches WHERE name = 'combatants';
INSERT INTO packs
SELECT revision, name, (
    SELECT pack(star, kind, phase, camp, attack, defense, chance, roll, points_lost,
                lost_to, lost_es, lost_cr, lost_cu, lost_ba, retreats)
    FROM volleys WHERE position BETWEEN first AND last)
FROM batches WHERE name = 'volleys';

DELETE FROM detachments WHERE position <= (
    SELECT max(last) FROM batches WHERE name = 'detachments'
    AND revision < (SELECT max(revision) FROM batches));
DELETE FROM batches WHERE name IN ('events', 'combatants', 'volleys')
    OR name = 'detachments' AND revision < (SELECT max(revision) FROM batches);
DROP TABLE events;
DROP TABLE combatants;
DROP TABLE volleys;
