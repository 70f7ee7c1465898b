-- +goose Up

-- When the session's homework closes, or closed. NULL if it was never set.
ALTER TABLE sessions ADD COLUMN homework_until_at INTEGER;

-- One student's homework. It is not linked to their seat in class.
CREATE TABLE homework (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    key        BLOB NOT NULL, -- a hash of the secret in the student's own link
    lesson     TEXT NOT NULL, -- their place, moves and answers, as a URL's query
    challenges TEXT NOT NULL, -- the hints and losses of each, likewise
    finished   INTEGER,       -- 1 for the first student to finish the lesson, and so on
    PRIMARY KEY (session_id, key)
) STRICT, WITHOUT ROWID;
