-- Brings a class file from version 1 to version 2, which schema.sql describes.
-- Run with foreign keys off, or dropping the old table of pupils would delete their votes.

ALTER TABLE room ADD COLUMN asking INTEGER NOT NULL DEFAULT 0;
ALTER TABLE room ADD COLUMN opening INTEGER REFERENCES lessons;

CREATE TABLE new_pupils (
    id INTEGER PRIMARY KEY,
    nickname TEXT NOT NULL,
    folded TEXT UNIQUE,
    secret TEXT UNIQUE
);
INSERT INTO new_pupils SELECT * FROM pupils;
DROP TABLE pupils;
ALTER TABLE new_pupils RENAME TO pupils;

CREATE TABLE votes_at_stop (
    lesson INTEGER NOT NULL REFERENCES lessons,
    hand INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    call TEXT NOT NULL
);

PRAGMA user_version = 2;
