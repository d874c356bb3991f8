PRAGMA application_id = 1400137068;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE game (
    kind          TEXT NOT NULL,     -- which rules are played
    name          TEXT NOT NULL,
    seed          TEXT NOT NULL,     -- secret until the game is over
    commitment    TEXT NOT NULL,     -- its hash, which every report shows
    runs          INTEGER NOT NULL,  -- revisions ever made, undone ones included
    furthest_turn INTEGER NOT NULL   -- the highest turn ever reached
) STRICT;
INSERT INTO game VALUES('empire','stored','1','e0bc614e4fd035a488619799853b075143deea596c477b8dc077e309c0fe42e9',3,2);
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
INSERT INTO players VALUES(0,'vega','Véga','vega@example.org','vega7pass','fr','person',NULL,0);
INSERT INTO players VALUES(1,'bactria','Bactria',NULL,'9kxxy3dwcu','fr','computer','warlord',0);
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
INSERT INTO revisions VALUES(1,1,0,'start',1798915409,1,0,0,-1,'4fe4537bb52527e20545fab897414790c0026121a3d9ebbbeeb213821f89e0d5',NULL);
INSERT INTO revisions VALUES(2,2,1,'turn',1798915409,1,0,0,-1,'5cb9b0d395b7d96dc9227f67d71232aeb9c8a23cb480bb2398048825c0796f0f',NULL);
INSERT INTO revisions VALUES(3,3,2,'turn',1798915409,1,0,0,-1,'09aa6a1e15fef6bbd5fd7449f31bda7b3ae18ae8b115b9e794ac0ab45b368fb8',NULL);
CREATE TABLE batches (
    revision INTEGER NOT NULL,
    name     TEXT NOT NULL,          -- of the table; one that has no rows has no batch
    first    INTEGER NOT NULL,       -- values of its `position`
    last     INTEGER NOT NULL,
    PRIMARY KEY (revision, name)
) STRICT, WITHOUT ROWID;
INSERT INTO batches VALUES(1,'colonies',1,2);
INSERT INTO batches VALUES(1,'detachments',1,2);
INSERT INTO batches VALUES(1,'progress',1,1);
INSERT INTO batches VALUES(2,'colonies',3,4);
INSERT INTO batches VALUES(2,'combatants',1,2);
INSERT INTO batches VALUES(2,'detachments',3,5);
INSERT INTO batches VALUES(2,'events',1,3);
INSERT INTO batches VALUES(2,'progress',2,2);
INSERT INTO batches VALUES(2,'volleys',1,10);
INSERT INTO batches VALUES(3,'colonies',5,12);
INSERT INTO batches VALUES(3,'combatants',3,6);
INSERT INTO batches VALUES(3,'detachments',6,13);
INSERT INTO batches VALUES(3,'events',4,20);
INSERT INTO batches VALUES(3,'progress',3,3);
INSERT INTO batches VALUES(3,'volleys',11,26);
CREATE TABLE rollbacks (
    number    INTEGER PRIMARY KEY,
    made_at   INTEGER NOT NULL,
    from_turn INTEGER NOT NULL,
    to_turn   INTEGER NOT NULL
) STRICT;
CREATE TABLE sendings (
    turn      INTEGER NOT NULL,
    seat      INTEGER NOT NULL REFERENCES players,
    sent_at   INTEGER NOT NULL,
    source    TEXT NOT NULL CHECK (source IN ('file', 'mail')),
    kept_in   INTEGER NOT NULL,      -- the turn that was next when they came
    text      TEXT NOT NULL,
    PRIMARY KEY (turn, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO sendings VALUES(3,0,1798915409,'mail',3,replace('\n\nFL_I ATTAQUER\nES_I_1 ATTAQUER Calae 100%\nDE_I_1_f ATTAQUER Astemas e 75%\nBUDGET PLANETAIRE INDUSTRIE 70 VAISSEAUX 30\n','\n',char(10)));
INSERT INTO sendings VALUES(4,0,1798915409,'mail',3,replace('\n\nFL_I ATTAQUER\nES_I_1 ATTAQUER Calae 100%\nDE_I_1_f ATTAQUER Astemas e 75%\nBUDGET PLANETAIRE INDUSTRIE 70 VAISSEAUX 30\n','\n',char(10)));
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
INSERT INTO turn_orders VALUES(1,1,'computer',5,0,5,'Vous pouvez encore donner 9 ordres de détachement et 1 ordre d''escadre.',replace('FL_I ATTAQUER\nDE_I_1_a ATTAQUER Noravyne f 100%\nBUDGET PLANETAIRE ENVIRONNEMENT 70 VAISSEAUX 30\nBUDGET IMPERIAL RECHERCHE 100\nBUDGET RECHERCHE INDUSTRIE 40 ENVIRONNEMENT 50 PROPULSION 10\n','\n',char(10)));
INSERT INTO turn_orders VALUES(2,0,'regent',6,0,11,'Vous pouvez encore donner 7 ordres de détachement et 1 ordre d''escadre.',replace('DE_I_1_a ATTAQUER Astemas f 80%\nDE_I_1_a ATTAQUER Astemas b 10%\nDE_I_1_a ATTAQUER Astemas c 10%\nBUDGET PLANETAIRE ENVIRONNEMENT 70 VAISSEAUX 30\nBUDGET IMPERIAL RECHERCHE 100\nBUDGET RECHERCHE INDUSTRIE 40 ENVIRONNEMENT 50 PROPULSION 10\n','\n',char(10)));
INSERT INTO turn_orders VALUES(2,1,'computer',3,0,14,'Vous pouvez encore donner 8 ordres de détachement et 1 ordre d''escadre.',replace('DE_I_1_a ATTAQUER Noravyne b 25%\nDE_I_1_a ATTAQUER Noravyne c 25%\nBUDGET PLANETAIRE INDUSTRIE 70 VAISSEAUX 30\n','\n',char(10)));
CREATE TABLE verdicts (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    refusal  TEXT,                   -- the reason's key; NULL if the order was accepted
    remark   TEXT
) STRICT;
INSERT INTO verdicts VALUES(1,1,1,1,'FL_I ATTAQUER',NULL,NULL);
INSERT INTO verdicts VALUES(2,1,1,2,'DE_I_1_a ATTAQUER Noravyne f 100%',NULL,'6 To, 2 Es, 4 Cr ; arrivée au tour 1.');
INSERT INTO verdicts VALUES(3,1,1,3,'BUDGET PLANETAIRE ENVIRONNEMENT 70 VAISSEAUX 30',NULL,NULL);
INSERT INTO verdicts VALUES(4,1,1,4,'BUDGET IMPERIAL RECHERCHE 100',NULL,NULL);
INSERT INTO verdicts VALUES(5,1,1,5,'BUDGET RECHERCHE INDUSTRIE 40 ENVIRONNEMENT 50 PROPULSION 10',NULL,NULL);
INSERT INTO verdicts VALUES(6,2,0,1,'DE_I_1_a ATTAQUER Astemas f 80%',NULL,'8 To, 3 Es, 4 Cr ; arrivée au tour 2.');
INSERT INTO verdicts VALUES(7,2,0,2,'DE_I_1_a ATTAQUER Astemas b 10%',NULL,'1 To ; arrivée au tour 2.');
INSERT INTO verdicts VALUES(8,2,0,3,'DE_I_1_a ATTAQUER Astemas c 10%',NULL,'1 To ; arrivée au tour 2.');
INSERT INTO verdicts VALUES(9,2,0,4,'BUDGET PLANETAIRE ENVIRONNEMENT 70 VAISSEAUX 30',NULL,NULL);
INSERT INTO verdicts VALUES(10,2,0,5,'BUDGET IMPERIAL RECHERCHE 100',NULL,NULL);
INSERT INTO verdicts VALUES(11,2,0,6,'BUDGET RECHERCHE INDUSTRIE 40 ENVIRONNEMENT 50 PROPULSION 10',NULL,NULL);
INSERT INTO verdicts VALUES(12,2,1,1,'DE_I_1_a ATTAQUER Noravyne b 25%',NULL,'1 To ; arrivée au tour 2.');
INSERT INTO verdicts VALUES(13,2,1,2,'DE_I_1_a ATTAQUER Noravyne c 25%',NULL,'1 To ; arrivée au tour 2.');
INSERT INTO verdicts VALUES(14,2,1,3,'BUDGET PLANETAIRE INDUSTRIE 70 VAISSEAUX 30',NULL,NULL);
CREATE TABLE notices (
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,       -- -1 for the game master
    position INTEGER NOT NULL,
    key      TEXT NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (turn, seat, position)
) STRICT, WITHOUT ROWID;
INSERT INTO notices VALUES(1,0,0,'regent_next','Aucun ordre de votre part n''est parvenu pour ce tour. S''il en va de même au prochain, un régent gouvernera à votre place.');
INSERT INTO notices VALUES(2,0,0,'regent_played','Aucun ordre de votre part depuis 2 tours : un régent a gouverné à votre place. Vos prochains ordres mettront fin à la régence.');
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
INSERT INTO standings VALUES(0,0,0,'',0,0,1,80,66);
INSERT INTO standings VALUES(0,1,0,'',0,0,1,80,66);
INSERT INTO standings VALUES(1,0,1,'',0,0,1,86,95);
INSERT INTO standings VALUES(1,1,0,'',0,0,1,85,95);
INSERT INTO standings VALUES(2,0,2,'Baron',0,1,4,124,132);
INSERT INTO standings VALUES(2,1,0,'Baron',0,1,4,128,136);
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
INSERT INTO timetable VALUES(3,'00 00:00 UTC',0,0,0,0,1798915409,0);
CREATE TABLE mail_progress (
    reported_run INTEGER NOT NULL, -- the last run whose reports were queued
    digested     INTEGER NOT NULL, -- the last of mail_in that a digest covered
    stale_files  INTEGER NOT NULL  -- a player has changed since reports/ was written
) STRICT;
INSERT INTO mail_progress VALUES(3,0,0);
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
INSERT INTO mail_in VALUES(1,'bb187ecf3d6aee3c33a54131df5b295b81cb2a3e90614c2fbc93b3cd394e4652',1798915409,'','vega@example.org','',0,'orders',NULL,X'46726f6d3a2076656761406578616d706c652e6f72670a0a5455524e20330a444f4d41494e2076656761207665676137706173730a464c5f492041545441515545520a45535f495f312041545441515545522043616c616520313030250a44455f495f315f6620415454415155455220417374656d61732065203735250a42554447455420504c414e45544149524520494e44555354524945203730205641495353454155582033300a454e440a');
INSERT INTO mail_in VALUES(2,'460c8c8d9f1da8d73f04151a2eb2443f5a182422678ca6899826280dc182c660',1798915409,'','vega@example.org','',0,'orders',NULL,X'46726f6d3a2076656761406578616d706c652e6f72670a0a5455524e20340a444f4d41494e2076656761207665676137706173730a464c5f492041545441515545520a45535f495f312041545441515545522043616c616520313030250a44455f495f315f6620415454415155455220417374656d61732065203735250a42554447455420504c414e45544149524520494e44555354524945203730205641495353454155582033300a454e440a');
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
INSERT INTO mail_out VALUES(1,'stellaire-1bd1f6dfdd79d73708ebee58@example.org',1798915409,'sent',0,1798915409,NULL,'vega@example.org',0,0,'fr',NULL,'block_and_rules',0,NULL,'subject_welcome','[stored] Bienvenue',replace('Bienvenue dans « stored », une partie du jeu Empire Stellaire II. Vous dirigez\n« Véga ».\n\nVotre identifiant est vega et votre mot de passe vega7pass (gardez-le pour\nvous). Le bloc d''ordres joint les contient déjà.\n\n1. Lisez votre rapport, qui arrive dans un message à part, et les règles\njointes.\n2. Copiez le bloc d''ordres joint dans un message à game@example.org. Il\ncontient des exemples pour vos propres forces : ôtez le « ; » devant ceux que\nvous voulez, et modifiez-les à votre guise. Gardez les lignes DOMAINE et FIN.\n3. Un accusé de réception montre chaque ordre tel qu''il a été compris. Jusqu''à\nl''échéance, vous pouvez renvoyer le bloc entier : le dernier compte.\n\nPour tout le reste, envoyez un message dont la première ligne est « AIDE ».\n','\n',char(10)));
INSERT INTO mail_out VALUES(2,'stellaire-d36bbf51ce2a2ca9156ba8ec@example.org',1798915409,'sent',0,1798915409,NULL,'vega@example.org',0,0,'fr',NULL,'opening_report',3,NULL,'subject_report','[stored] Rapport du tour 2','');
INSERT INTO mail_out VALUES(3,'stellaire-80099af91721df131fd3f1b0@example.org',1798915409,'queued',0,0,NULL,'vega@example.org',0,0,'fr','receipt vega@example.org','nothing',0,NULL,'subject_receipt','[stored] Ordres reçus',replace('Les ordres de « Véga » pour le tour 3 sont enregistrés, à la place de tout\nenvoi antérieur.\n\n   3      ok | FL_I ATTAQUER\n   4      ok | ES_I_1 ATTAQUER Calae 100%\n             |   11 To, 4 Es, 3 Cr vers Calae e ; tous sur place au tour 4.\n   5      ok | DE_I_1_f ATTAQUER Astemas e 75%\n             |   7 To, 2 Es, 3 Cr ; arrivée au tour 3.\n   6      ok | BUDGET PLANETAIRE INDUSTRIE 70 VAISSEAUX 30\n\nOrdres acceptés : 4. Ordres refusés : 0.\nVous pouvez encore donner 9 ordres de détachement et 0 ordre d''escadre.\n\nPrévision pour le tour 3, si personne d''autre ne bouge :\n- Production : 124 pc. Vaisseaux construits : 10 To, 2 Es, 1 Cr.\n- Recherche : Environnement 101 % (+1).\n- 2 détachements arrivent.\n- Votre rapport dirait :\n    Pas d''assaut sur Calae e : ses défenses exigent un Cr, un Cu ou une Ba.\n- Combat en vue : Astemas e. Les dés en décideront ; cette prévision suit\n  l''une des issues possibles.\n- Vous auriez 4 étoiles. Constellations sous votre contrôle : 1.\n','\n',char(10)));
INSERT INTO mail_out VALUES(4,'stellaire-3653a71b45fc20e7c62d8bd2@example.org',1798915409,'queued',0,0,NULL,'vega@example.org',0,0,'fr','receipt vega@example.org','nothing',0,NULL,'subject_receipt','[stored] Ordres reçus',replace('Les ordres de « Véga » pour le tour 4 sont enregistrés, à la place de tout\nenvoi antérieur.\n\nIls concernent un tour ultérieur et seront vérifiés de nouveau le moment venu.\nVoici ce qu''ils donneraient aujourd''hui.\n\n   3      ok | FL_I ATTAQUER\n   4      ok | ES_I_1 ATTAQUER Calae 100%\n             |   11 To, 4 Es, 3 Cr vers Calae e ; tous sur place au tour 4.\n   5      ok | DE_I_1_f ATTAQUER Astemas e 75%\n             |   7 To, 2 Es, 3 Cr ; arrivée au tour 3.\n   6      ok | BUDGET PLANETAIRE INDUSTRIE 70 VAISSEAUX 30\n\nOrdres acceptés : 4. Ordres refusés : 0.\nVous pouvez encore donner 9 ordres de détachement et 0 ordre d''escadre.\n','\n',char(10)));
CREATE TABLE mail_players (
    seat          INTEGER PRIMARY KEY REFERENCES players,
    html          INTEGER NOT NULL DEFAULT 1, -- wants the HTML report
    ready_turn    INTEGER NOT NULL DEFAULT 0, -- has mailed its orders since the report before it
    trusted_until INTEGER NOT NULL DEFAULT 0  -- others' wrong passwords do not lock him out
) STRICT;
INSERT INTO mail_players VALUES(0,1,3,0);
CREATE TABLE substitutes (
    seat      INTEGER PRIMARY KEY REFERENCES players,
    email     TEXT NOT NULL COLLATE NOCASE,
    password  TEXT NOT NULL,
    last_turn INTEGER NOT NULL
) STRICT;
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
CREATE TABLE troubles (
    topic   TEXT PRIMARY KEY,
    text    TEXT,                -- NULL once it has passed
    told_at INTEGER NOT NULL
) STRICT;
CREATE TABLE progress (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL,
    victory  INTEGER NOT NULL, -- 0 none, 1 emperor, 2 king-emperor, 3 prince-emperor,
                               -- 4 last domain, 5 last turn
    winner   INTEGER NOT NULL
) STRICT;
INSERT INTO progress VALUES(1,0,0,-1);
INSERT INTO progress VALUES(2,1,0,-1);
INSERT INTO progress VALUES(3,2,0,-1);
CREATE TABLE rules (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    name   TEXT NOT NULL,    -- as in a rules file: 'ships.Cr.cost'
    value  INTEGER NOT NULL,
    places INTEGER NOT NULL, -- of decimals: a value of 5000 with 4 places is 0.5
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;
INSERT INTO rules VALUES(0,1,0,'production.a',100,4);
INSERT INTO rules VALUES(0,1,1,'production.b',5000,4);
INSERT INTO rules VALUES(0,1,2,'production.industry_cost',3,0);
INSERT INTO rules VALUES(0,1,3,'production.environment_cost',5,0);
INSERT INTO rules VALUES(0,1,4,'production.ceiling_per_level',30,0);
INSERT INTO rules VALUES(0,1,5,'production.habitable',10,0);
INSERT INTO rules VALUES(0,1,6,'production.directive_bonus',20,0);
INSERT INTO rules VALUES(0,1,7,'population.growth',10,0);
INSERT INTO rules VALUES(0,1,8,'defenses.cost',2,0);
INSERT INTO rules VALUES(0,1,9,'defenses.upkeep',1,0);
INSERT INTO rules VALUES(0,1,10,'defenses.ceiling',20,0);
INSERT INTO rules VALUES(0,1,11,'defenses.attack',3,0);
INSERT INTO rules VALUES(0,1,12,'defenses.defense',2,0);
INSERT INTO rules VALUES(0,1,13,'research.first_cost',500,2);
INSERT INTO rules VALUES(0,1,14,'research.cost_growth',300,2);
INSERT INTO rules VALUES(0,1,15,'research.catch_up',10,0);
INSERT INTO rules VALUES(0,1,16,'ships.To.cost',2,0);
INSERT INTO rules VALUES(0,1,17,'ships.To.attack',2,0);
INSERT INTO rules VALUES(0,1,18,'ships.To.defense',1,0);
INSERT INTO rules VALUES(0,1,19,'ships.To.siege',0,0);
INSERT INTO rules VALUES(0,1,20,'ships.Es.cost',4,0);
INSERT INTO rules VALUES(0,1,21,'ships.Es.attack',5,0);
INSERT INTO rules VALUES(0,1,22,'ships.Es.defense',3,0);
INSERT INTO rules VALUES(0,1,23,'ships.Es.siege',0,0);
INSERT INTO rules VALUES(0,1,24,'ships.Cr.cost',8,0);
INSERT INTO rules VALUES(0,1,25,'ships.Cr.attack',11,0);
INSERT INTO rules VALUES(0,1,26,'ships.Cr.defense',7,0);
INSERT INTO rules VALUES(0,1,27,'ships.Cr.siege',6,0);
INSERT INTO rules VALUES(0,1,28,'ships.Cu.cost',16,0);
INSERT INTO rules VALUES(0,1,29,'ships.Cu.attack',23,0);
INSERT INTO rules VALUES(0,1,30,'ships.Cu.defense',15,0);
INSERT INTO rules VALUES(0,1,31,'ships.Cu.siege',13,0);
INSERT INTO rules VALUES(0,1,32,'ships.Ba.cost',32,0);
INSERT INTO rules VALUES(0,1,33,'ships.Ba.attack',47,0);
INSERT INTO rules VALUES(0,1,34,'ships.Ba.defense',31,0);
INSERT INTO rules VALUES(0,1,35,'ships.Ba.siege',0,0);
INSERT INTO rules VALUES(0,1,36,'movement.speed',4,0);
INSERT INTO rules VALUES(0,1,37,'movement.range_turns',2,0);
INSERT INTO rules VALUES(0,1,38,'movement.detector_radius',4,0);
INSERT INTO rules VALUES(0,1,39,'fatigue.standard.limit',100,0);
INSERT INTO rules VALUES(0,1,40,'fatigue.standard.charge',0,0);
INSERT INTO rules VALUES(0,1,41,'fatigue.redeploy.limit',100,0);
INSERT INTO rules VALUES(0,1,42,'fatigue.redeploy.charge',0,0);
INSERT INTO rules VALUES(0,1,43,'fatigue.explore.limit',20,0);
INSERT INTO rules VALUES(0,1,44,'fatigue.explore.charge',0,0);
INSERT INTO rules VALUES(0,1,45,'fatigue.move.limit',40,0);
INSERT INTO rules VALUES(0,1,46,'fatigue.move.charge',5,0);
INSERT INTO rules VALUES(0,1,47,'fatigue.conquer.limit',50,0);
INSERT INTO rules VALUES(0,1,48,'fatigue.conquer.charge',10,0);
INSERT INTO rules VALUES(0,1,49,'fatigue.recovery',10,0);
INSERT INTO rules VALUES(0,1,50,'fatigue.space_phase',2,0);
INSERT INTO rules VALUES(0,1,51,'fatigue.assault_phase',1,0);
INSERT INTO rules VALUES(0,1,52,'combat.space_phases',10,0);
INSERT INTO rules VALUES(0,1,53,'combat.assault_phases',5,0);
INSERT INTO rules VALUES(0,1,54,'combat.min_chance',5,0);
INSERT INTO rules VALUES(0,1,55,'combat.max_chance',95,0);
INSERT INTO rules VALUES(0,1,56,'combat.retreat_losses',50,0);
INSERT INTO rules VALUES(0,1,57,'combat.attack_directive_bonus',10,0);
INSERT INTO rules VALUES(0,1,58,'combat.defend_directive_bonus',10,0);
INSERT INTO rules VALUES(0,1,59,'combat.defend_mode_bonus',10,0);
INSERT INTO rules VALUES(0,1,60,'combat.stranger_drawn_in',25,0);
INSERT INTO rules VALUES(0,1,61,'combat.vassal_ratio',5,0);
INSERT INTO rules VALUES(0,1,62,'stability.environment_effect',8,0);
INSERT INTO rules VALUES(0,1,63,'stability.arms_effect',4,0);
INSERT INTO rules VALUES(0,1,64,'stability.tax_effect',6,0);
INSERT INTO rules VALUES(0,1,65,'stability.victory',1,0);
INSERT INTO rules VALUES(0,1,66,'stability.defeat',2,0);
INSERT INTO rules VALUES(0,1,67,'stability.max_war_effect',5,0);
INSERT INTO rules VALUES(0,1,68,'stability.point_cost',200,2);
INSERT INTO rules VALUES(0,1,69,'stability.revolt_below',20,0);
INSERT INTO rules VALUES(0,1,70,'stability.revolt_chance',40,0);
INSERT INTO rules VALUES(0,1,71,'stability.rally_chance',50,0);
INSERT INTO rules VALUES(0,1,72,'stability.rally_radius',4,0);
INSERT INTO rules VALUES(0,1,73,'stability.after_conquest',50,0);
INSERT INTO rules VALUES(0,1,74,'stability.after_revolt',50,0);
INSERT INTO rules VALUES(0,1,75,'espionage.war_weight',4,0);
INSERT INTO rules VALUES(0,1,76,'espionage.neutral_weight',2,0);
INSERT INTO rules VALUES(0,1,77,'espionage.friend_weight',1,0);
INSERT INTO rules VALUES(0,1,78,'espionage.portion',500,2);
INSERT INTO rules VALUES(0,1,79,'espionage.minimum',100,2);
INSERT INTO rules VALUES(0,1,80,'espionage.control_ratio',200,0);
INSERT INTO rules VALUES(0,1,81,'espionage.forces_ratio',400,0);
INSERT INTO rules VALUES(0,1,82,'espionage.forces_shown',10,0);
INSERT INTO rules VALUES(0,1,83,'quotas.detachments',10,0);
INSERT INTO rules VALUES(0,1,84,'quotas.squadrons.untitled',1,0);
INSERT INTO rules VALUES(0,1,85,'quotas.squadrons.Baron',1,0);
INSERT INTO rules VALUES(0,1,86,'quotas.squadrons.Vicomte',1,0);
INSERT INTO rules VALUES(0,1,87,'quotas.squadrons.Comte',2,0);
INSERT INTO rules VALUES(0,1,88,'quotas.squadrons.Marquis',4,0);
INSERT INTO rules VALUES(0,1,89,'quotas.squadrons.Duc',6,0);
INSERT INTO rules VALUES(0,1,90,'quotas.squadrons.Prince',8,0);
INSERT INTO rules VALUES(0,1,91,'quotas.squadrons.Roi',10,0);
INSERT INTO rules VALUES(0,1,92,'quotas.squadrons.Empereur',12,0);
INSERT INTO rules VALUES(0,1,93,'quotas.squadrons.Prince-Roi',8,0);
INSERT INTO rules VALUES(0,1,94,'quotas.squadrons.Prince-Empereur',8,0);
INSERT INTO rules VALUES(0,1,95,'quotas.squadrons.Roi-Empereur',10,0);
INSERT INTO rules VALUES(0,1,96,'victory.king_emperor_turns',5,0);
INSERT INTO rules VALUES(0,1,97,'victory.prince_emperor_turns',10,0);
INSERT INTO rules VALUES(0,1,98,'victory.last_turn',0,0);
INSERT INTO rules VALUES(0,1,99,'regent.after',2,0);
INSERT INTO rules VALUES(0,1,100,'galaxy.stars_per_seat',70,0);
INSERT INTO rules VALUES(0,1,101,'galaxy.min_stars',350,0);
INSERT INTO rules VALUES(0,1,102,'galaxy.emperor_percent',55,0);
INSERT INTO rules VALUES(0,1,103,'galaxy.scale_below',400,0);
INSERT INTO rules VALUES(0,1,104,'galaxy.independent.min_level',1,0);
INSERT INTO rules VALUES(0,1,105,'galaxy.independent.max_level',10,0);
INSERT INTO rules VALUES(0,1,106,'galaxy.independent.development',20,0);
INSERT INTO rules VALUES(0,1,107,'galaxy.independent.barren_percent',6,0);
INSERT INTO rules VALUES(0,1,108,'galaxy.independent.defended_percent',90,0);
INSERT INTO rules VALUES(0,1,109,'galaxy.independent.max_defense',12,0);
INSERT INTO rules VALUES(0,1,110,'galaxy.independent.stability',60,0);
INSERT INTO rules VALUES(0,1,111,'galaxy.home.industry_level',6,0);
INSERT INTO rules VALUES(0,1,112,'galaxy.home.environment_level',6,0);
INSERT INTO rules VALUES(0,1,113,'galaxy.home.industry',90,0);
INSERT INTO rules VALUES(0,1,114,'galaxy.home.environment',90,0);
INSERT INTO rules VALUES(0,1,115,'galaxy.home.population',90,0);
INSERT INTO rules VALUES(0,1,116,'galaxy.home.defense',5,0);
INSERT INTO rules VALUES(0,1,117,'galaxy.home.stability',80,0);
INSERT INTO rules VALUES(0,1,118,'galaxy.home.ships.To',6,0);
INSERT INTO rules VALUES(0,1,119,'galaxy.home.ships.Es',2,0);
INSERT INTO rules VALUES(0,1,120,'galaxy.home.ships.Cr',4,0);
INSERT INTO rules VALUES(0,1,121,'galaxy.home.ships.Cu',0,0);
INSERT INTO rules VALUES(0,1,122,'galaxy.home.ships.Ba',0,0);
INSERT INTO rules VALUES(0,1,123,'titles.Baron',1,0);
INSERT INTO rules VALUES(0,1,124,'titles.Vicomte',2,0);
INSERT INTO rules VALUES(0,1,125,'titles.Comte',3,0);
INSERT INTO rules VALUES(0,1,126,'titles.Marquis',4,0);
INSERT INTO rules VALUES(0,1,127,'titles.Duc',5,0);
INSERT INTO rules VALUES(0,1,128,'titles.Prince',6,0);
INSERT INTO rules VALUES(0,1,129,'titles.Roi',7,0);
INSERT INTO rules VALUES(0,1,130,'titles.Empereur',8,0);
INSERT INTO rules VALUES(0,1,131,'budgets.planetary.industry',30,0);
INSERT INTO rules VALUES(0,1,132,'budgets.planetary.environment',30,0);
INSERT INTO rules VALUES(0,1,133,'budgets.planetary.defense',0,0);
INSERT INTO rules VALUES(0,1,134,'budgets.planetary.ships',30,0);
INSERT INTO rules VALUES(0,1,135,'budgets.planetary.imperial',10,0);
INSERT INTO rules VALUES(0,1,136,'budgets.imperial.espionage',10,0);
INSERT INTO rules VALUES(0,1,137,'budgets.imperial.stability',30,0);
INSERT INTO rules VALUES(0,1,138,'budgets.imperial.research',60,0);
INSERT INTO rules VALUES(0,1,139,'budgets.research.ships',30,0);
INSERT INTO rules VALUES(0,1,140,'budgets.research.defenses',10,0);
INSERT INTO rules VALUES(0,1,141,'budgets.research.industry',20,0);
INSERT INTO rules VALUES(0,1,142,'budgets.research.environment',20,0);
INSERT INTO rules VALUES(0,1,143,'budgets.research.espionage',5,0);
INSERT INTO rules VALUES(0,1,144,'budgets.research.propulsion',15,0);
CREATE TABLE sectors (
    until INTEGER NOT NULL,
    since INTEGER NOT NULL,
    id    INTEGER NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;
INSERT INTO sectors VALUES(0,1,0,'Acemes');
INSERT INTO sectors VALUES(0,1,1,'Halorium');
CREATE TABLE constellations (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    name   TEXT NOT NULL,
    sector INTEGER NOT NULL,
    PRIMARY KEY (until, id)
) STRICT, WITHOUT ROWID;
INSERT INTO constellations VALUES(0,1,0,'Galunea',0);
INSERT INTO constellations VALUES(0,1,1,'Melyria',0);
INSERT INTO constellations VALUES(0,1,2,'Myramix',0);
INSERT INTO constellations VALUES(0,1,3,'Noravyne',0);
INSERT INTO constellations VALUES(0,1,4,'Urium',0);
INSERT INTO constellations VALUES(0,1,5,'Astemas',1);
INSERT INTO constellations VALUES(0,1,6,'Azandas',1);
INSERT INTO constellations VALUES(0,1,7,'Calae',1);
INSERT INTO constellations VALUES(0,1,8,'Polomia',1);
INSERT INTO constellations VALUES(0,1,9,'Umbys',1);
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
INSERT INTO stars VALUES(0,1,0,0,0,13,1,7,5);
INSERT INTO stars VALUES(0,1,1,0,1,18,-1,2,8);
INSERT INTO stars VALUES(0,1,2,0,2,15,2,4,6);
INSERT INTO stars VALUES(0,1,3,0,3,17,1,5,3);
INSERT INTO stars VALUES(0,1,4,0,4,17,-3,4,6);
INSERT INTO stars VALUES(0,1,5,1,0,25,-11,5,10);
INSERT INTO stars VALUES(0,1,6,1,1,21,-10,3,5);
INSERT INTO stars VALUES(0,1,7,1,2,24,-8,3,4);
INSERT INTO stars VALUES(0,1,8,1,3,26,-6,6,3);
INSERT INTO stars VALUES(0,1,9,1,4,26,-9,4,6);
INSERT INTO stars VALUES(0,1,10,2,0,19,-15,4,3);
INSERT INTO stars VALUES(0,1,11,2,1,14,-16,4,3);
INSERT INTO stars VALUES(0,1,12,2,2,16,-14,5,2);
INSERT INTO stars VALUES(0,1,13,2,3,19,-17,5,3);
INSERT INTO stars VALUES(0,1,14,2,4,14,-13,5,5);
INSERT INTO stars VALUES(0,1,15,2,5,16,-19,6,5);
INSERT INTO stars VALUES(0,1,16,3,0,16,-8,6,6);
INSERT INTO stars VALUES(0,1,17,3,1,17,-10,4,4);
INSERT INTO stars VALUES(0,1,18,3,2,16,-5,2,4);
INSERT INTO stars VALUES(0,1,19,3,3,18,-8,8,7);
INSERT INTO stars VALUES(0,1,20,3,4,13,-9,3,5);
INSERT INTO stars VALUES(0,1,21,3,5,15,-10,5,8);
INSERT INTO stars VALUES(0,1,22,3,6,13,-7,6,8);
INSERT INTO stars VALUES(0,1,23,4,0,5,-8,8,4);
INSERT INTO stars VALUES(0,1,24,4,1,8,-5,6,4);
INSERT INTO stars VALUES(0,1,25,4,2,6,-10,9,7);
INSERT INTO stars VALUES(0,1,26,4,3,8,-7,2,3);
INSERT INTO stars VALUES(0,1,27,4,4,10,-9,7,9);
INSERT INTO stars VALUES(0,1,28,4,5,6,-5,3,5);
INSERT INTO stars VALUES(0,1,29,5,0,0,0,6,6);
INSERT INTO stars VALUES(0,1,30,5,1,1,-2,4,4);
INSERT INTO stars VALUES(0,1,31,5,2,0,3,2,4);
INSERT INTO stars VALUES(0,1,32,5,3,2,0,8,7);
INSERT INTO stars VALUES(0,1,33,5,4,-3,-1,3,5);
INSERT INTO stars VALUES(0,1,34,5,5,-1,-2,5,8);
INSERT INTO stars VALUES(0,1,35,5,6,-3,1,6,8);
INSERT INTO stars VALUES(0,1,36,6,0,-9,-1,8,4);
INSERT INTO stars VALUES(0,1,37,6,1,-7,3,6,4);
INSERT INTO stars VALUES(0,1,38,6,2,-5,0,9,7);
INSERT INTO stars VALUES(0,1,39,6,3,-11,-2,2,3);
INSERT INTO stars VALUES(0,1,40,6,4,-7,0,7,9);
INSERT INTO stars VALUES(0,1,41,6,5,-9,1,3,5);
INSERT INTO stars VALUES(0,1,42,7,0,3,9,7,5);
INSERT INTO stars VALUES(0,1,43,7,1,-3,8,2,8);
INSERT INTO stars VALUES(0,1,44,7,2,-1,8,4,6);
INSERT INTO stars VALUES(0,1,45,7,3,2,7,5,3);
INSERT INTO stars VALUES(0,1,46,7,4,-1,5,4,6);
INSERT INTO stars VALUES(0,1,47,7,5,1,10,6,6);
INSERT INTO stars VALUES(0,1,48,8,0,-2,-10,4,3);
INSERT INTO stars VALUES(0,1,49,8,1,2,-8,4,3);
INSERT INTO stars VALUES(0,1,50,8,2,-3,-6,5,2);
INSERT INTO stars VALUES(0,1,51,8,3,0,-5,5,3);
INSERT INTO stars VALUES(0,1,52,8,4,2,-6,5,5);
INSERT INTO stars VALUES(0,1,53,8,5,0,-11,6,5);
INSERT INTO stars VALUES(0,1,54,9,0,10,-1,5,10);
INSERT INTO stars VALUES(0,1,55,9,1,6,3,3,5);
INSERT INTO stars VALUES(0,1,56,9,2,8,-3,3,4);
INSERT INTO stars VALUES(0,1,57,9,3,7,1,6,3);
INSERT INTO stars VALUES(0,1,58,9,4,5,-1,4,6);
INSERT INTO stars VALUES(0,1,59,9,5,9,3,10,5);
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
INSERT INTO independents VALUES(0,1,0,13,29,29,7,60,100,100,100);
INSERT INTO independents VALUES(0,1,1,10,40,40,7,60,100,100,100);
INSERT INTO independents VALUES(0,1,2,20,29,29,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,3,15,11,11,4,60,100,100,100);
INSERT INTO independents VALUES(0,1,4,21,10,10,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,5,0,2,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,6,12,28,28,2,60,100,100,100);
INSERT INTO independents VALUES(0,1,7,17,14,14,5,60,100,100,100);
INSERT INTO independents VALUES(0,1,8,16,13,13,11,60,100,100,100);
INSERT INTO independents VALUES(0,1,9,0,3,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,10,0,7,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,11,10,11,11,4,60,100,100,100);
INSERT INTO independents VALUES(0,1,12,9,12,12,2,60,100,100,100);
INSERT INTO independents VALUES(0,1,13,26,13,13,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,14,14,18,18,2,60,100,100,100);
INSERT INTO independents VALUES(0,1,15,10,25,25,5,60,100,100,100);
INSERT INTO independents VALUES(0,1,19,3,37,37,11,60,100,100,100);
INSERT INTO independents VALUES(0,1,20,16,19,19,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,22,17,20,20,12,60,100,100,100);
INSERT INTO independents VALUES(0,1,23,1,21,21,12,60,100,100,100);
INSERT INTO independents VALUES(0,1,24,8,16,16,8,60,100,100,100);
INSERT INTO independents VALUES(0,1,25,51,15,15,12,60,100,100,100);
INSERT INTO independents VALUES(0,1,26,0,0,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,27,2,23,23,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,28,11,12,12,8,60,100,100,100);
INSERT INTO independents VALUES(0,1,32,3,37,37,11,60,100,100,100);
INSERT INTO independents VALUES(0,1,33,16,19,19,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,35,17,20,20,12,60,100,100,100);
INSERT INTO independents VALUES(0,1,36,1,21,21,12,60,100,100,100);
INSERT INTO independents VALUES(0,1,37,8,16,16,8,60,100,100,100);
INSERT INTO independents VALUES(0,1,38,51,15,15,12,60,100,100,100);
INSERT INTO independents VALUES(0,1,39,0,0,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,40,2,23,23,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,41,11,12,12,8,60,100,100,100);
INSERT INTO independents VALUES(0,1,42,13,29,29,7,60,100,100,100);
INSERT INTO independents VALUES(0,1,43,10,40,40,7,60,100,100,100);
INSERT INTO independents VALUES(0,1,44,20,29,29,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,45,15,11,11,4,60,100,100,100);
INSERT INTO independents VALUES(0,1,46,21,10,10,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,47,26,22,22,10,60,100,100,100);
INSERT INTO independents VALUES(0,1,48,0,7,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,49,10,11,11,4,60,100,100,100);
INSERT INTO independents VALUES(0,1,50,9,12,12,2,60,100,100,100);
INSERT INTO independents VALUES(0,1,51,26,13,13,3,60,100,100,100);
INSERT INTO independents VALUES(0,1,52,14,18,18,2,60,100,100,100);
INSERT INTO independents VALUES(0,1,53,10,25,25,5,60,100,100,100);
INSERT INTO independents VALUES(0,1,54,0,2,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,55,12,28,28,2,60,100,100,100);
INSERT INTO independents VALUES(0,1,56,17,14,14,5,60,100,100,100);
INSERT INTO independents VALUES(0,1,57,16,13,13,11,60,100,100,100);
INSERT INTO independents VALUES(0,1,58,0,3,0,0,60,100,100,100);
INSERT INTO independents VALUES(0,1,59,33,23,23,8,60,100,100,100);
INSERT INTO independents VALUES(2,1,21,3,34,34,4,60,100,100,100);
INSERT INTO independents VALUES(3,1,17,23,23,23,0,60,100,100,100);
INSERT INTO independents VALUES(3,1,18,0,5,0,0,60,100,100,100);
INSERT INTO independents VALUES(3,2,21,3,34,34,2,60,100,100,100);
INSERT INTO independents VALUES(3,1,30,23,23,23,0,60,100,100,100);
INSERT INTO independents VALUES(3,1,31,0,5,0,0,60,100,100,100);
INSERT INTO independents VALUES(3,1,34,3,34,34,4,60,100,100,100);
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
INSERT INTO colonies VALUES(1,16,1,90,90,90,5,80,100,100,100);
INSERT INTO colonies VALUES(2,29,0,90,90,90,5,80,100,100,100);
INSERT INTO colonies VALUES(3,16,1,90,101,91,5,84,100,100,100);
INSERT INTO colonies VALUES(4,29,0,98,94,91,5,80,100,100,100);
INSERT INTO colonies VALUES(5,16,1,109,101,92,5,86,100,100,100);
INSERT INTO colonies VALUES(6,17,1,26,23,23,0,50,100,100,100);
INSERT INTO colonies VALUES(7,18,1,0,5,0,0,50,100,100,100);
INSERT INTO colonies VALUES(8,21,1,6,34,34,0,50,100,100,100);
INSERT INTO colonies VALUES(9,29,0,98,106,92,5,87,100,100,100);
INSERT INTO colonies VALUES(10,30,0,23,24,24,0,50,100,100,100);
INSERT INTO colonies VALUES(11,31,0,0,5,0,0,50,100,100,100);
INSERT INTO colonies VALUES(12,34,0,3,36,35,0,50,100,100,100);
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
INSERT INTO domains VALUES(0,3,0,29,1,1,-1,0,-1,-1,1000,1200,0,70,0,30,0,0,0,100,0,0,40,50,0,10,100,100,100,100,100,100,0,0,0,0,0,0);
INSERT INTO domains VALUES(0,3,1,16,1,1,-1,0,-1,-1,1099,500,70,0,0,30,0,0,0,100,0,0,40,50,0,10,100,100,100,100,100,100,0,0,0,0,0,0);
INSERT INTO domains VALUES(2,1,0,29,0,0,-1,0,-1,-1,0,0,30,30,0,30,10,10,30,60,30,10,20,20,5,15,100,100,100,100,100,100,0,0,0,0,0,0);
INSERT INTO domains VALUES(2,1,1,16,0,0,-1,0,-1,-1,0,0,30,30,0,30,10,10,30,60,30,10,20,20,5,15,100,100,100,100,100,100,0,0,0,0,0,0);
INSERT INTO domains VALUES(3,2,0,29,0,0,-1,0,-1,-1,1200,0,30,30,0,30,10,10,30,60,30,10,20,20,5,15,100,100,100,100,100,100,0,0,0,0,0,0);
INSERT INTO domains VALUES(3,2,1,16,0,0,-1,0,-1,-1,500,0,0,70,0,30,0,0,0,100,0,0,40,50,0,10,100,100,100,100,100,100,0,0,0,0,0,0);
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
INSERT INTO fleets VALUES(0,1,0,1,1,0,0,0,0,0,0,0);
INSERT INTO fleets VALUES(0,2,1,0,1,1,0,0,0,0,0,0);
INSERT INTO fleets VALUES(2,1,1,0,1,0,0,0,0,0,0,0);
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
INSERT INTO squadrons VALUES(0,1,0,5,1,0,-1,0,0);
INSERT INTO squadrons VALUES(0,1,1,3,1,0,-1,0,0);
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
INSERT INTO detachments VALUES(1,1,16,-1,0,0,0,0,6,2,4,0,0);
INSERT INTO detachments VALUES(2,0,29,-1,0,0,0,0,6,2,4,0,0);
INSERT INTO detachments VALUES(3,1,16,-1,0,0,0,0,4,2,1,0,0);
INSERT INTO detachments VALUES(4,1,21,-1,0,4,0,15,6,2,4,0,0);
INSERT INTO detachments VALUES(5,0,29,-1,0,0,0,0,10,4,5,0,0);
INSERT INTO detachments VALUES(6,1,16,-1,0,0,0,0,7,4,2,0,0);
INSERT INTO detachments VALUES(7,1,17,-1,0,0,0,3,3,0,0,0,0);
INSERT INTO detachments VALUES(8,1,18,-1,0,0,0,10,1,0,0,0,0);
INSERT INTO detachments VALUES(9,1,21,-1,0,0,0,18,9,2,4,0,0);
INSERT INTO detachments VALUES(10,0,29,-1,0,0,0,0,4,3,2,0,0);
INSERT INTO detachments VALUES(11,0,30,-1,0,0,0,3,3,0,0,0,0);
INSERT INTO detachments VALUES(12,0,31,-1,0,0,0,10,1,0,0,0,0);
INSERT INTO detachments VALUES(13,0,34,-1,0,0,0,12,10,3,4,0,0);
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
INSERT INTO events VALUES(1,0,26,-1,-1,0,80,0,4,2,1,0,0,NULL);
INSERT INTO events VALUES(2,1,15,-1,21,0,4,0,6,2,4,0,0,NULL);
INSERT INTO events VALUES(3,1,26,-1,-1,0,80,0,4,2,1,0,0,NULL);
INSERT INTO events VALUES(4,-1,29,0,-1,0,1,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(5,-1,29,1,-1,0,1,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(6,0,15,-1,30,0,4,0,1,0,0,0,0,NULL);
INSERT INTO events VALUES(7,0,15,-1,31,0,4,0,1,0,0,0,0,NULL);
INSERT INTO events VALUES(8,0,15,-1,34,0,4,0,8,3,4,0,0,NULL);
INSERT INTO events VALUES(9,0,19,-1,30,0,0,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(10,0,19,-1,31,0,0,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(11,0,19,-1,34,0,0,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(12,0,26,-1,-1,0,117,0,8,2,1,0,0,NULL);
INSERT INTO events VALUES(13,0,24,-1,29,0,0,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(14,1,15,-1,17,0,4,0,1,0,0,0,0,NULL);
INSERT INTO events VALUES(15,1,15,-1,18,0,4,0,1,0,0,0,0,NULL);
INSERT INTO events VALUES(16,1,19,-1,17,0,0,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(17,1,19,-1,18,0,0,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(18,1,19,-1,21,0,0,0,0,0,0,0,0,NULL);
INSERT INTO events VALUES(19,1,26,-1,-1,0,116,0,10,2,1,0,0,NULL);
INSERT INTO events VALUES(20,1,24,-1,16,0,0,0,0,0,0,0,0,NULL);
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
INSERT INTO combatants VALUES(1,21,1,0,1,0,0,0,6,2,4,0,0,0,0,0,0,0,0);
INSERT INTO combatants VALUES(2,21,1,1,-1,1,4,2,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO combatants VALUES(3,21,1,0,1,0,0,0,6,2,4,0,0,0,0,0,0,0,0);
INSERT INTO combatants VALUES(4,21,1,1,-1,1,2,2,0,0,0,0,0,0,0,0,0,0,2);
INSERT INTO combatants VALUES(5,34,1,0,0,0,0,0,8,3,4,0,0,0,0,0,0,0,0);
INSERT INTO combatants VALUES(6,34,1,1,-1,1,4,4,0,0,0,0,0,0,0,0,0,0,2);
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
INSERT INTO volleys VALUES(1,21,1,1,0,26,28,69,53,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(2,21,1,1,1,12,8,31,100,1,0,0,0,0,0,0);
INSERT INTO volleys VALUES(3,21,1,2,0,26,28,75,83,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(4,21,1,2,1,9,6,25,65,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(5,21,1,3,0,26,28,75,99,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(6,21,1,3,1,9,6,25,89,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(7,21,1,4,0,26,28,75,59,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(8,21,1,4,1,9,6,25,76,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(9,21,1,5,0,26,28,75,30,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(10,21,1,5,1,9,6,25,28,1,0,0,0,0,0,0);
INSERT INTO volleys VALUES(11,21,1,1,0,26,28,81,80,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(12,21,1,1,1,6,4,19,39,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(13,21,1,2,0,26,28,81,46,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(14,21,1,2,1,6,4,19,60,1,0,0,0,0,0,0);
INSERT INTO volleys VALUES(15,21,1,3,0,26,28,90,74,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(16,21,1,3,1,3,2,10,26,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(17,21,1,4,0,26,28,90,85,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(18,21,1,4,1,3,2,10,56,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(19,21,1,5,0,26,28,90,34,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(20,21,1,5,1,3,2,10,8,1,0,0,0,0,0,0);
INSERT INTO volleys VALUES(21,34,1,1,0,24,28,67,28,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(22,34,1,1,1,12,8,33,29,2,0,0,0,0,0,0);
INSERT INTO volleys VALUES(23,34,1,2,0,24,28,80,39,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(24,34,1,2,1,6,4,20,14,1,0,0,0,0,0,0);
INSERT INTO volleys VALUES(25,34,1,3,0,24,28,89,12,0,0,0,0,0,0,0);
INSERT INTO volleys VALUES(26,34,1,3,1,3,2,11,99,1,0,0,0,0,0,0);
CREATE VIEW batches_now AS
SELECT * FROM batches WHERE revision = (SELECT max(revision) FROM batches);
CREATE INDEX mail_in_by_message_id ON mail_in (message_id, sender);
CREATE INDEX mail_in_guesses ON mail_in (seat, received_at) WHERE outcome = 'wrong_password';
CREATE INDEX mail_out_queue ON mail_out (tried_at) WHERE state = 'queued';
CREATE INDEX mail_out_by_account ON mail_out (account, queued_at) WHERE account IS NOT NULL;
CREATE INDEX mail_out_by_run ON mail_out (run) WHERE run > 0;
CREATE INDEX mail_out_by_recipient ON mail_out (recipient);
CREATE INDEX mail_out_problems ON mail_out (id) WHERE problem IS NOT NULL;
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
COMMIT;
