-- A class file. Its version is SQLite's user_version.

-- One row. Kept so that a restarted server has the same links.
CREATE TABLE room (
    id TEXT NOT NULL,
    join_token TEXT NOT NULL,
    teacher_token TEXT NOT NULL,
    pupil_port INTEGER,
    teacher_port INTEGER,
    address TEXT NOT NULL DEFAULT '',  -- of the pupils' page, with no token
    locked INTEGER NOT NULL DEFAULT 0,  -- to new nicknames
    lesson INTEGER REFERENCES lessons,  -- the one being taught
    touched REAL NOT NULL,  -- when the teacher last acted, in Unix time
    asking INTEGER NOT NULL DEFAULT 0,  -- after a restart: is this the same class?
    opening INTEGER REFERENCES lessons  -- what a new class would begin with
);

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

CREATE TABLE hands (
    lesson INTEGER NOT NULL REFERENCES lessons,
    number INTEGER NOT NULL,
    situation TEXT NOT NULL,  -- JSON: [hand, upcard, seat, round, score]
    step TEXT NOT NULL DEFAULT 'vote',
    verdict TEXT,  -- JSON, written at the reveal and no sooner
    PRIMARY KEY (lesson, number)
);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    nickname TEXT NOT NULL,
    folded TEXT UNIQUE,  -- what look-alike nicknames share; NULL once they have left the class
    secret TEXT UNIQUE  -- held by the pupil's browser; NULL while the name waits to be taken back
);

CREATE TABLE votes (
    lesson INTEGER NOT NULL REFERENCES lessons,
    hand INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    call TEXT NOT NULL,
    PRIMARY KEY (lesson, hand, vote, pupil)
);

-- While the room is asking, the lesson's votes as they stood. They are put back for a new class,
-- whose pupils may have picked up the last one's devices.
CREATE TABLE votes_at_stop (
    lesson INTEGER NOT NULL REFERENCES lessons,
    hand INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    call TEXT NOT NULL
);

-- Shows of hands.
CREATE TABLE raised (
    lesson INTEGER NOT NULL REFERENCES lessons,
    hand INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    call TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (lesson, hand, vote, call)
);
