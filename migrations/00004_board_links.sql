-- +goose Up

-- A teacher's permanent link to whichever board they are presenting. The token
-- is kept as it is because the teacher must be able to copy it again.
CREATE TABLE board_links (
    teacher_id INTEGER PRIMARY KEY REFERENCES teachers (id) ON DELETE CASCADE,
    token      TEXT    NOT NULL UNIQUE,
    session_id INTEGER REFERENCES sessions (id) ON DELETE SET NULL
) STRICT;
