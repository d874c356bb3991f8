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
INSERT INTO game VALUES('quadrant','stored','1','e0bc614e4fd035a488619799853b075143deea596c477b8dc077e309c0fe42e9',3,2);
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
INSERT INTO players VALUES(0,'vega','Véga','vega@example.org','vega7pass','ru','person',NULL,0);
INSERT INTO players VALUES(1,'bactria','Bactria',NULL,'jbpk5jekc8','ru','computer','settler',0);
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
INSERT INTO revisions VALUES(1,1,0,'start',1798915409,2,0,0,-1,'7c34e62c2a7574a5c4c379f5c099aee1cae66941d9efbd404e4d88758ea67670',NULL);
INSERT INTO revisions VALUES(2,2,1,'turn',1798915409,2,0,0,-1,'71c2d2b23a5692076936b29ed4983f86cae66941d9efbd404e4d88758ea67670',NULL);
INSERT INTO revisions VALUES(3,3,2,'turn',1798915409,2,0,0,-1,'991c76720a4542220aeb5d38999286accae66941d9efbd404e4d88758ea67670',NULL);
CREATE TABLE batches (
    revision INTEGER NOT NULL,
    name     TEXT NOT NULL,          -- of the table; one that has no rows has no batch
    first    INTEGER NOT NULL,       -- values of its `position`
    last     INTEGER NOT NULL,
    PRIMARY KEY (revision, name)
) STRICT, WITHOUT ROWID;
INSERT INTO batches VALUES(1,'quad_events',1,6);
INSERT INTO batches VALUES(1,'quad_game',1,1);
INSERT INTO batches VALUES(2,'quad_events',7,16);
INSERT INTO batches VALUES(2,'quad_game',2,2);
INSERT INTO batches VALUES(3,'quad_events',17,23);
INSERT INTO batches VALUES(3,'quad_game',3,3);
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
INSERT INTO sendings VALUES(3,0,1798915409,'mail',3,replace('\n\nВЗЛЁТ 1 I19\nВЗЛЁТ 2 I19\nВЗЛЁТ 3 I19\nРАЗРЕШИТЬ bactria\n','\n',char(10)));
INSERT INTO sendings VALUES(4,0,1798915409,'mail',3,replace('\n\nВЗЛЁТ 1 I19\nВЗЛЁТ 2 I19\nВЗЛЁТ 3 I19\nРАЗРЕШИТЬ bactria\n','\n',char(10)));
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
INSERT INTO turn_orders VALUES(1,1,'computer',6,0,6,'',replace('ДОМ T13 O20\nКОЛОНИИ J5 D5\nКОЛОНИИ P10 P4\nКОЛОНИИ K16 Q16\nКОЛОНИИ E11 E17\nРАЗРЕШИТЬ vega\n','\n',char(10)));
INSERT INTO turn_orders VALUES(2,1,'computer',2,0,8,'Этот ход пропускается; можно построить ещё 0 кораблей.',replace('МЕГАПОЛИС K16\nСТРОИТЬ 3 КОРАБЛЯ\n','\n',char(10)));
CREATE TABLE verdicts (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    refusal  TEXT,                   -- the reason's key; NULL if the order was accepted
    remark   TEXT
) STRICT;
INSERT INTO verdicts VALUES(1,1,1,1,'ДОМ T13 O20',NULL,NULL);
INSERT INTO verdicts VALUES(2,1,1,2,'КОЛОНИИ J5 D5',NULL,NULL);
INSERT INTO verdicts VALUES(3,1,1,3,'КОЛОНИИ P10 P4',NULL,NULL);
INSERT INTO verdicts VALUES(4,1,1,4,'КОЛОНИИ K16 Q16',NULL,NULL);
INSERT INTO verdicts VALUES(5,1,1,5,'КОЛОНИИ E11 E17',NULL,NULL);
INSERT INTO verdicts VALUES(6,1,1,6,'РАЗРЕШИТЬ vega',NULL,NULL);
INSERT INTO verdicts VALUES(7,2,1,1,'МЕГАПОЛИС K16',NULL,NULL);
INSERT INTO verdicts VALUES(8,2,1,2,'СТРОИТЬ 3 КОРАБЛЯ',NULL,NULL);
CREATE TABLE notices (
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL,       -- -1 for the game master
    position INTEGER NOT NULL,
    key      TEXT NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (turn, seat, position)
) STRICT, WITHOUT ROWID;
INSERT INTO notices VALUES(1,0,0,'no_orders','На этот ход приказов от вас не поступило.');
INSERT INTO notices VALUES(2,0,0,'no_orders','На этот ход приказов от вас не поступило.');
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
INSERT INTO standings VALUES(0,0,0,'20',0,20,0,4,1);
INSERT INTO standings VALUES(0,1,0,'20',0,20,0,4,1);
INSERT INTO standings VALUES(1,0,1,'21',0,21,2,4,1);
INSERT INTO standings VALUES(1,1,0,'26',0,26,3,4,1);
INSERT INTO standings VALUES(2,0,2,'21',0,21,2,4,1);
INSERT INTO standings VALUES(2,1,0,'31',0,31,3,7,1);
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
INSERT INTO mail_in VALUES(1,'12c6060d214c6bcbbe8a04aa69af8e067aa1c86b9cff1d11e4d3802803be1281',1798915409,'','vega@example.org','',0,'orders',NULL,X'46726f6d3a2076656761406578616d706c652e6f72670a0a5455524e20330a444f4d41494e2076656761207665676137706173730ad092d097d09bd081d0a22031204931390ad092d097d09bd081d0a22032204931390ad092d097d09bd081d0a22033204931390ad0a0d090d097d0a0d095d0a8d098d0a2d0ac20626163747269610a454e440a');
INSERT INTO mail_in VALUES(2,'005c531dc40083492a0e1c374504f7613ba9d3ad51f857b435d8ce9abe3d4499',1798915409,'','vega@example.org','',0,'orders',NULL,X'46726f6d3a2076656761406578616d706c652e6f72670a0a5455524e20340a444f4d41494e2076656761207665676137706173730ad092d097d09bd081d0a22031204931390ad092d097d09bd081d0a22032204931390ad092d097d09bd081d0a22033204931390ad0a0d090d097d0a0d095d0a8d098d0a2d0ac20626163747269610a454e440a');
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
INSERT INTO mail_out VALUES(1,'stellaire-4f4c8b5d6eaab8b74ef10109@example.org',1798915409,'sent',0,1798915409,NULL,'vega@example.org',0,0,'ru',NULL,'block_and_rules',0,NULL,'subject_welcome','[stored] Добро пожаловать',replace('Добро пожаловать в партию «stored» игры «Квадрант». Ваша держава — «Véga».\n\nВаш идентификатор — vega, пароль — vega7pass (никому его не сообщайте). Они\nуже вписаны в приложенный бланк приказов.\n\n1. Прочтите отчёт (он придёт отдельным письмом) и приложенные правила.\n2. Скопируйте приложенный бланк приказов в письмо на адрес game@example.org. В\nнём есть примеры для ваших сил: уберите «;» перед нужными и измените их по\nсвоему усмотрению. Строки ИМПЕРИЯ и КОНЕЦ оставьте.\n3. В ответ придёт квитанция: в ней видно, как понят каждый приказ. До срока\nбланк можно прислать заново целиком: действует последний.\n\nОбо всём остальном вы узнаете, отправив письмо с первой строкой «ПОМОЩЬ».\n','\n',char(10)));
INSERT INTO mail_out VALUES(2,'stellaire-5a597fb93364c5c9fd1aa00e@example.org',1798915409,'sent',0,1798915409,NULL,'vega@example.org',0,0,'ru',NULL,'opening_report',3,NULL,'subject_report','[stored] Отчёт за ход 2','');
INSERT INTO mail_out VALUES(3,'stellaire-960ef936577e08188d9d891a@example.org',1798915409,'queued',0,0,NULL,'vega@example.org',0,0,'ru','receipt vega@example.org','nothing',0,NULL,'subject_receipt','[stored] Приказы получены',replace('Приказы державы «Véga» на ход 3 записаны и заменяют все присланные ранее.\n\n   3  принят | ВЗЛЁТ 1 I19\n   4  принят | ВЗЛЁТ 2 I19\n   5  принят | ВЗЛЁТ 3 I19\n   6  принят | РАЗРЕШИТЬ bactria\n\nПринято приказов: 4. Отклонено: 0.\nОсталось на этот ход: логистики — 0, попыток колонизации и захвата — 2.\n','\n',char(10)));
INSERT INTO mail_out VALUES(4,'stellaire-77693bd514235af6d4eed997@example.org',1798915409,'queued',0,0,NULL,'vega@example.org',0,0,'ru','receipt vega@example.org','nothing',0,NULL,'subject_receipt','[stored] Приказы получены',replace('Приказы державы «Véga» на ход 4 записаны и заменяют все присланные ранее.\n\nОни относятся к одному из будущих ходов и тогда будут проверены заново. Ниже\nпоказано, как они были бы поняты сегодня.\n\n   3  принят | ВЗЛЁТ 1 I19\n   4  принят | ВЗЛЁТ 2 I19\n   5  принят | ВЗЛЁТ 3 I19\n   6  принят | РАЗРЕШИТЬ bactria\n\nПринято приказов: 4. Отклонено: 0.\nОсталось на этот ход: логистики — 0, попыток колонизации и захвата — 2.\n','\n',char(10)));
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
CREATE TABLE quad_rules (
    until INTEGER NOT NULL,
    since INTEGER NOT NULL,
    one   INTEGER NOT NULL, -- always 1
    yaml  TEXT NOT NULL,
    PRIMARY KEY (until, one)
) STRICT, WITHOUT ROWID;
INSERT INTO quad_rules VALUES(0,1,1,replace('victory:\n  points: 150\n  last_round: 0\nregent:\n  after: 0\npoints:\n  small_planet: 1\n  medium_planet: 3\n  large_planet: 5\n  building: 5\n  technology: 10\n  starting_technology: 10\n  peacemaker: 10\n  influence: 15\n  superiority: 15\n  home_lost: 10\n  fine: 5\n  cargo_deduction: 3\n  theft: 1\nlimits:\n  colonies: 12\n  attempts: 2\n  abandons: 3\n  buildings: 3\n  technologies: 3\n  holders: 3\n  superiorities: 1\ndelays:\n  influence: 2\n  influence_grace: 1\n  ally: 3\n  espionage: 2\nbonuses:\n  zeus_attack: 1\n  achilles_defense: 1\n  megapolis_defense: 1\nships:\n  basic: {speed: 3, attack: 0, defense: 0}\n  trader: {speed: 2, attack: -2, defense: 1}\n  zeus: {speed: 2, attack: 0, defense: 0}\n  achilles: {speed: 2, attack: 0, defense: 0}\nboard: [". . . . . H . . . . . . H . . 1 . . . .", ". 3 . . . . . . 1 . . . . . . . . . 3 .", ". . . .\n    . . . . . . . . . . . . . . . .", ". . . . . . . . . . . . 3 . . 2 . . . .", "1 . . 2 . . O . . 2\n    . . . . . . . . . .", ". . . . . . . . . . . . . . . . . . . H", ". . . . . . . . . . . . 1 . . O\n    . . . .", H . . 3 . . 1 . . 3 . . . . . . . . . ., ". . . . . . . . . . . . . . . . . . 1 .", ". .\n    . . . . . . . . . . 3 . . 2 . . . .", ". . . . 2 . . 3 . . . . . . . . . . . .", ". 1 . . . . . .\n    . . . . . . . . . . . .", ". . . . . . . . . . 3 . . 1 . . 3 . . H", ". . . . O . . 1 . . . . . .\n    . . . . . .", H . . . . . . . . . . . . . . . . . . ., ". . . . . . . . . . 2 . . O . . 2 . . 1",\n  ". . . . 2 . . 3 . . . . . . . . . . . .", ". . . . . . . . . . . . . . . . . . . .", ". 3 . . . . .\n    . . . . 1 . . . . . . 3 .", ". . . . 1 . . H . . . . . . H . . . . ."]\ntechnologies:\n- {roll: 2, id: crypto, name: {en: Crypto-attack, ru: Криптоатака}, traits: {crypto: 4}}\n- {roll: 3, id: wrath, name: {en: Righteous wrath, ru: Праведный гнев}, traits: {wrath: 3}}\n- {roll: 4, id: lasers, name: {en: Lasers, ru: Лазеры}, traits: {attack: 1}}\n- {roll: 5, id: drive, name: {en: Ion drive, ru: Ионный двигатель}, traits: {speed: 1}}\n- {roll: 6, id: scanners, name: {en: Scanners, ru: Сканеры}, traits: {sight: 1, spy: -1}}\n- {roll: 7, id: shipyards, name: {en: Shipyards, ru: Верфи}, traits: {portal_loss: -1, builds: 1}}\n- {roll: 8, id: terraforming, name: {en: Terraforming, ru: Терраформирование}, traits: {colonize: -1,\n    loss: -1}}\n- {roll: 9, id: supply, name: {en: Supply, ru: Снабжение}, traits: {logistics: 1}}\n- {roll: 10, id: shields, name: {en: Shields, ru: Щиты}, traits: {defense: 1}}\n- {roll: 11, id: grapples, name: {en: Grapples, ru: Абордажные крючья}, traits: {board: -1, kill_points: 1}}\n- {roll: 12, id: reach, name: {en: Attack across a cell, ru: Атака через клетку}, traits: {reach: 1}}\ncards:\n- {id: cygnus, name: {en: Cygnus, ru: Лебедь}, traits: {attack: 1, defense: 0, colonize: 3, loss: 1, portal_loss: 1,\n    logistics: 3, speed: 0, sight: 2, reach: 1, builds: 2, megapolis_planets: 3, spy: 4, board: 4, deduction: 0,\n    crypto: 0, wrath: 0, kill_points: 2, capture_points: 1}, technology: roll, fleet: {basic: 8, trader: 1,\n    zeus: 1, achilles: 1}, start: {basic: 4, trader: 0, zeus: 0, achilles: 0}, research: {measure: segments,\n    first: 2, step: 1, limit: 2}, achievement: {measure: boardings, every: 1, points: 7, times: 4}}\n- {id: statcom, name: {en: Statcom, ru: Статком}, traits: {attack: 0, defense: 0, colonize: 3, loss: 1,\n    portal_loss: 1, logistics: 3, speed: 0, sight: 3, reach: 1, builds: 2, megapolis_planets: 2, spy: 3,\n    board: 5, deduction: 1, crypto: 0, wrath: 0, kill_points: 1, capture_points: 1}, technology: roll,\n  fleet: {basic: 8, trader: 1, zeus: 1, achilles: 1}, start: {basic: 4, trader: 0, zeus: 0, achilles: 0},\n  research: {measure: intelligence, first: 2, step: 4, limit: 3}, achievement: {measure: intelligence,\n    every: 8, points: 5, times: 4}}\n- {id: hansa, name: {en: Hansa, ru: Ганза}, traits: {attack: 0, defense: 0, colonize: 3, loss: 1, portal_loss: 1,\n    logistics: 3, speed: 0, sight: 2, reach: 1, builds: 2, megapolis_planets: 2, spy: 4, board: 5, deduction: 1,\n    crypto: 0, wrath: 0, kill_points: 1, capture_points: 0}, technology: roll, fleet: {basic: 6, trader: 3,\n    zeus: 1, achilles: 1}, start: {basic: 4, trader: 1, zeus: 0, achilles: 0}, research: {measure: segments,\n    first: 2, step: 2, limit: 3}, achievement: {measure: runs, every: 1, points: 4, times: 5}}\n- {id: horde, name: {en: Horde, ru: Орда}, traits: {attack: 1, defense: 0, colonize: 4, loss: 1, portal_loss: 1,\n    logistics: 3, speed: 0, sight: 2, reach: 1, builds: 3, megapolis_planets: 2, spy: 4, board: 5, deduction: 1,\n    crypto: 0, wrath: 0, kill_points: 1, capture_points: 3}, technology: wrath, fleet: {basic: 10, trader: 0,\n    zeus: 1, achilles: 1}, start: {basic: 5, trader: 0, zeus: 0, achilles: 0}, research: {measure: kills,\n    first: 1, step: 3, limit: 3}, achievement: {measure: kills, every: 3, points: 5, times: 5}}\n- {id: pioneers, name: {en: Pioneers, ru: Первопроходцы}, traits: {attack: -1, defense: 0, colonize: 2,\n    loss: 0, portal_loss: 1, logistics: 3, speed: 0, sight: 2, reach: 1, builds: 2, megapolis_planets: 2,\n    spy: 4, board: 5, deduction: 1, crypto: 0, wrath: 0, kill_points: 1, capture_points: 1}, technology: roll,\n  fleet: {basic: 8, trader: 1, zeus: 1, achilles: 1}, start: {basic: 4, trader: 0, zeus: 0, achilles: 0},\n  research: {measure: colonies, first: 5, step: 4, limit: 3}, achievement: {measure: colonies, every: 3,\n    points: 6, times: 4}}\n- {id: bastion, name: {en: Bastion, ru: Бастион}, traits: {attack: 0, defense: 1, colonize: 3, loss: 1,\n    portal_loss: 1, logistics: 3, speed: 0, sight: 2, reach: 1, builds: 2, megapolis_planets: 2, spy: 4,\n    board: 5, deduction: 1, crypto: 0, wrath: 0, kill_points: 1, capture_points: 1}, technology: roll,\n  fleet: {basic: 8, trader: 1, zeus: 1, achilles: 1}, start: {basic: 3, trader: 0, zeus: 0, achilles: 1},\n  research: {measure: buildings, first: 2, step: 2, limit: 3}, achievement: {measure: buildings, every: 2,\n    points: 3, times: 3}}\n- {id: academy, name: {en: Academy, ru: Академия}, traits: {attack: 0, defense: 0, colonize: 3, loss: 1,\n    portal_loss: 1, logistics: 3, speed: 0, sight: 2, reach: 1, builds: 2, megapolis_planets: 2, spy: 4,\n    board: 5, deduction: 1, crypto: 0, wrath: 0, kill_points: 1, capture_points: 2}, technology: terraforming,\n  fleet: {basic: 7, trader: 2, zeus: 1, achilles: 1}, start: {basic: 4, trader: 0, zeus: 0, achilles: 0},\n  research: {measure: levels, first: 4, step: 4, limit: 3}, achievement: {measure: large_planets, every: 2,\n    points: 5, times: 3}}\n- {id: nomads, name: {en: Nomads, ru: Кочевники}, traits: {attack: 0, defense: -1, colonize: 3, loss: 1,\n    portal_loss: 0, logistics: 4, speed: 0, sight: 2, reach: 1, builds: 2, megapolis_planets: 2, spy: 4,\n    board: 5, deduction: 1, crypto: 0, wrath: 0, kill_points: 1, capture_points: 1}, technology: roll,\n  fleet: {basic: 8, trader: 1, zeus: 1, achilles: 1}, start: {basic: 4, trader: 0, zeus: 0, achilles: 0},\n  research: {measure: jumps, first: 2, step: 4, limit: 3}, achievement: {measure: segments, every: 2,\n    points: 9, times: 2}}\n','\n',char(10)));
CREATE TABLE quad_game (
    position INTEGER PRIMARY KEY,
    turn     INTEGER NOT NULL, -- the round + 1
    winner   INTEGER NOT NULL
) STRICT;
INSERT INTO quad_game VALUES(1,0,0);
INSERT INTO quad_game VALUES(2,1,0);
INSERT INTO quad_game VALUES(3,2,0);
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
INSERT INTO quad_empires VALUES(0,2,1,1,820,0,1,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO quad_empires VALUES(0,2,2,0,2013,0,1,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO quad_empires VALUES(2,1,1,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO quad_empires VALUES(2,1,2,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0);
CREATE TABLE quad_planets (
    until     INTEGER NOT NULL,
    since     INTEGER NOT NULL,
    empire    INTEGER NOT NULL,
    cell      INTEGER NOT NULL,
    base      INTEGER NOT NULL,
    megapolis INTEGER NOT NULL,
    PRIMARY KEY (until, empire, cell)
) STRICT, WITHOUT ROWID;
INSERT INTO quad_planets VALUES(0,2,1,520,0,0);
INSERT INTO quad_planets VALUES(0,2,1,820,0,0);
INSERT INTO quad_planets VALUES(0,3,2,1116,0,1);
INSERT INTO quad_planets VALUES(0,2,2,1716,0,0);
INSERT INTO quad_planets VALUES(0,2,2,2013,0,0);
INSERT INTO quad_planets VALUES(3,2,2,1116,0,0);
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
INSERT INTO quad_ships VALUES(0,1,1,1,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,1,1,2,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,1,1,3,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,1,1,4,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,1,2,1,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,1,2,2,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,1,2,3,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,1,2,4,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,3,2,5,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,3,2,6,0,0,0,0,0,0,0);
INSERT INTO quad_ships VALUES(0,3,2,7,0,0,0,0,0,0,0);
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
INSERT INTO quad_charts VALUES(0,3,1,219,0,0,0,2,0);
INSERT INTO quad_charts VALUES(0,3,1,517,0,0,0,2,0);
INSERT INTO quad_charts VALUES(0,3,1,520,1,0,0,2,0);
INSERT INTO quad_charts VALUES(0,3,1,817,0,0,0,2,0);
INSERT INTO quad_charts VALUES(0,3,1,820,1,0,0,2,0);
INSERT INTO quad_charts VALUES(0,2,1,2013,2,0,0,1,0);
INSERT INTO quad_charts VALUES(0,2,2,820,1,0,0,1,0);
INSERT INTO quad_charts VALUES(0,3,2,1116,2,0,1,2,0);
INSERT INTO quad_charts VALUES(0,3,2,1716,2,0,0,2,0);
INSERT INTO quad_charts VALUES(0,3,2,2013,2,0,0,2,0);
INSERT INTO quad_charts VALUES(3,2,1,219,0,0,0,1,0);
INSERT INTO quad_charts VALUES(3,2,1,517,0,0,0,1,0);
INSERT INTO quad_charts VALUES(3,2,1,520,1,0,0,1,0);
INSERT INTO quad_charts VALUES(3,2,1,817,0,0,0,1,0);
INSERT INTO quad_charts VALUES(3,2,1,820,1,0,0,1,0);
INSERT INTO quad_charts VALUES(3,2,2,1116,2,0,0,1,0);
INSERT INTO quad_charts VALUES(3,2,2,1716,2,0,0,1,0);
INSERT INTO quad_charts VALUES(3,2,2,2013,2,0,0,1,0);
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
INSERT INTO quad_relations VALUES(0,1,1,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO quad_relations VALUES(0,2,2,1,1,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO quad_relations VALUES(2,1,2,1,0,0,0,0,0,0,0,0,0,0,0,0);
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
CREATE TABLE quad_technologies (
    until  INTEGER NOT NULL,
    empire INTEGER NOT NULL,
    roll   INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    PRIMARY KEY (until, empire, roll)
) STRICT, WITHOUT ROWID;
INSERT INTO quad_technologies VALUES(0,1,11,1);
INSERT INTO quad_technologies VALUES(0,2,7,1);
CREATE TABLE quad_ledger (
    until  INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    empire INTEGER NOT NULL,
    source INTEGER NOT NULL, -- a QuadSource of src/quadrant/model/types.h
    points INTEGER NOT NULL,
    PRIMARY KEY (until, empire, source)
) STRICT, WITHOUT ROWID;
INSERT INTO quad_ledger VALUES(0,2,1,0,1);
INSERT INTO quad_ledger VALUES(0,1,1,2,10);
INSERT INTO quad_ledger VALUES(0,1,1,3,10);
INSERT INTO quad_ledger VALUES(0,2,2,0,6);
INSERT INTO quad_ledger VALUES(0,3,2,1,5);
INSERT INTO quad_ledger VALUES(0,1,2,2,10);
INSERT INTO quad_ledger VALUES(0,1,2,3,10);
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
INSERT INTO quad_events VALUES(1,'points',1,0,0,0,0,0,5,3,10,0,0,0,NULL);
INSERT INTO quad_events VALUES(2,'points',2,0,0,0,0,0,5,3,10,0,0,0,NULL);
INSERT INTO quad_events VALUES(3,'points',1,0,0,0,0,0,5,2,10,0,0,0,NULL);
INSERT INTO quad_events VALUES(4,'technology_rolled',1,0,0,0,0,0,6,11,5,6,0,0,NULL);
INSERT INTO quad_events VALUES(5,'points',2,0,0,0,0,0,5,2,10,0,0,0,NULL);
INSERT INTO quad_events VALUES(6,'technology_rolled',2,0,0,0,0,0,6,7,5,2,0,0,NULL);
INSERT INTO quad_events VALUES(7,'initiative',0,0,0,2,0,0,0,0,15,0,0,0,NULL);
INSERT INTO quad_events VALUES(8,'initiative',0,0,0,1,0,0,0,0,14,0,0,0,NULL);
INSERT INTO quad_events VALUES(9,'home_chosen',0,0,0,2,2013,0,0,0,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(10,'home_chosen',0,0,0,1,820,0,0,0,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(11,'colony_granted',2,0,0,0,1116,0,0,0,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(12,'points',2,0,0,0,1116,0,5,0,3,0,0,0,NULL);
INSERT INTO quad_events VALUES(13,'colony_granted',2,0,0,0,1716,0,0,0,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(14,'points',2,0,0,0,1716,0,5,0,3,0,0,0,NULL);
INSERT INTO quad_events VALUES(15,'colony_allotted',1,0,0,0,520,0,0,0,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(16,'points',1,0,0,0,520,0,5,0,1,0,0,0,NULL);
INSERT INTO quad_events VALUES(17,'initiative',0,0,0,2,0,0,0,0,88,0,0,0,NULL);
INSERT INTO quad_events VALUES(18,'initiative',0,0,0,1,0,0,0,0,10,0,0,0,NULL);
INSERT INTO quad_events VALUES(19,'building_erected',2,0,0,0,1116,0,2,1,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(20,'points',2,0,0,0,1116,0,5,1,5,0,0,0,NULL);
INSERT INTO quad_events VALUES(21,'ship_built',2,0,0,0,0,5,1,0,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(22,'ship_built',2,0,0,0,0,6,1,0,0,0,0,0,NULL);
INSERT INTO quad_events VALUES(23,'ship_built',2,0,0,0,0,7,1,0,0,0,0,0,NULL);
CREATE VIEW batches_now AS
SELECT * FROM batches WHERE revision = (SELECT max(revision) FROM batches);
CREATE INDEX mail_in_by_message_id ON mail_in (message_id, sender);
CREATE INDEX mail_in_guesses ON mail_in (seat, received_at) WHERE outcome = 'wrong_password';
CREATE INDEX mail_out_queue ON mail_out (tried_at) WHERE state = 'queued';
CREATE INDEX mail_out_by_account ON mail_out (account, queued_at) WHERE account IS NOT NULL;
CREATE INDEX mail_out_by_run ON mail_out (run) WHERE run > 0;
CREATE INDEX mail_out_by_recipient ON mail_out (recipient);
CREATE INDEX mail_out_problems ON mail_out (id) WHERE problem IS NOT NULL;
COMMIT;
