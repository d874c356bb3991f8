-- The turn and the star of a first contact, which format 1 kept as an event for each side.
ALTER TABLE relations ADD COLUMN met INTEGER NOT NULL DEFAULT -1;
ALTER TABLE relations ADD COLUMN met_at INTEGER NOT NULL DEFAULT -1;

-- These tables move to the host's table `packs`, with the same columns; that of the detachments
-- keeps the present ones too. `packs` also takes what each domain remembers of the others, which
-- format 1 lacked: see ship_sightings, dealings and tenures in src/empire/store/tables.c.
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
INSERT INTO packs
SELECT revision, 'fleets', (
    SELECT pack(domain, sector, number, directive, has_budget, planetary_industry,
                planetary_environment, planetary_defense, planetary_ships, planetary_imperial)
    FROM (SELECT * FROM fleets WHERE since <= revision AND (until = 0 OR until > revision)
          ORDER BY domain, sector)) AS rows
FROM revisions WHERE rows NOTNULL;
INSERT INTO packs
SELECT revision, 'squadrons', (
    SELECT pack(domain, constellation, number, mode, standing_target,
                standing_percent, passed_over)
    FROM (SELECT * FROM squadrons WHERE since <= revision AND (until = 0 OR until > revision)
          ORDER BY domain, constellation)) AS rows
FROM revisions WHERE rows NOTNULL;
INSERT INTO packs
SELECT revision, 'sightings', (
    SELECT pack(domain, star, seen, defense, surveyed, owner, industry,
                environment, population, stability)
    FROM (SELECT * FROM sightings WHERE since <= revision AND (until = 0 OR until > revision)
          ORDER BY domain, star)) AS rows
FROM revisions WHERE rows NOTNULL;

DELETE FROM detachments WHERE position <= (
    SELECT max(last) FROM batches WHERE name = 'detachments'
    AND revision < (SELECT max(revision) FROM batches));
DELETE FROM batches WHERE name IN ('events', 'combatants', 'volleys')
    OR name = 'detachments' AND revision < (SELECT max(revision) FROM batches);
DROP TABLE events;
DROP TABLE combatants;
DROP TABLE volleys;
DROP TABLE fleets;
DROP TABLE squadrons;
DROP TABLE sightings;
