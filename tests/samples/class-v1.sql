PRAGMA application_id = 1165321064;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE hands (
    lesson INTEGER NOT NULL REFERENCES lessons,
    number INTEGER NOT NULL,
    situation TEXT NOT NULL,  -- JSON: [hand, upcard, seat, round, score]
    step TEXT NOT NULL DEFAULT 'vote',
    verdict TEXT,  -- JSON, written at the reveal and no sooner
    PRIMARY KEY (lesson, number)
);
INSERT INTO "hands" VALUES(1,1,'["9S AH KH JH 9C", "TH", 2, 1, [0, 0]]','reveal','{"medium": "order", "reason": "Three trumps.", "hard": "order", "calls": {"pass": {"label": "blunder", "sentence": "Passing costs a lot.", "points": 0.1, "error": 0.02}, "order": {"label": "best", "sentence": "Right.", "points": 1.1, "error": 0.02}, "order alone": {"label": "mistake", "sentence": "Too bold.", "points": 0.8, "error": 0.03}}, "note": null, "engine": "test"}');
INSERT INTO "hands" VALUES(1,2,'["AS JS AH QH JC", "9C", 1, 2, [3, 4]]','vote',NULL);
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    rules TEXT NOT NULL,
    size INTEGER NOT NULL,
    text TEXT NOT NULL,  -- the lesson's file; its notes give answers, so pupils never read it
    hand INTEGER NOT NULL DEFAULT 1,  -- on show
    ended INTEGER NOT NULL DEFAULT 0,
    started REAL NOT NULL
);
INSERT INTO "lessons" VALUES(1,'Two hands','standard',2,'Format: 1
Title: Two hands
Rules: standard
> Secret notes

JH AH KH 9S 9C, upcard 10H, seat 2, round 1
> Three top trumps.

JC JS AS AH QH, upcard 9C, seat 1, round 2, score 3-4
',1,0,1.79905284788158726692e+09);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    nickname TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,  -- what look-alike nicknames share
    secret TEXT UNIQUE  -- held by the pupil's browser; NULL while the name waits to be taken back
);
INSERT INTO "pupils" VALUES(1,'Zoë','zoë','sample');
CREATE TABLE raised (
    lesson INTEGER NOT NULL REFERENCES lessons,
    hand INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    call TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (lesson, hand, vote, call)
);
INSERT INTO "raised" VALUES(1,1,1,'order',3);
CREATE TABLE room (
    id TEXT NOT NULL,
    join_token TEXT NOT NULL,
    teacher_token TEXT NOT NULL,
    pupil_port INTEGER,
    teacher_port INTEGER,
    address TEXT NOT NULL DEFAULT '',  -- of the pupils' page, with no token
    locked INTEGER NOT NULL DEFAULT 0,  -- to new nicknames
    lesson INTEGER REFERENCES lessons,  -- the one being taught
    touched REAL NOT NULL  -- when the teacher last acted, in Unix time
);
INSERT INTO "room" VALUES('d2eb9f6f7b5a','joincode','sample',NULL,NULL,'',0,1,1799052847.9171);
CREATE TABLE votes (
    lesson INTEGER NOT NULL REFERENCES lessons,
    hand INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    call TEXT NOT NULL,
    PRIMARY KEY (lesson, hand, vote, pupil)
);
INSERT INTO "votes" VALUES(1,1,1,1,'pass');
INSERT INTO "votes" VALUES(1,1,2,1,'order');
COMMIT;
