-- +goose Up

-- A teacher's permanent link to whichever board they are presenting. The token
-- is kept as it is because the teacher must be able to copy it again.
CREATE TABLE board_links (
    teacher_id INTEGER PRIMARY KEY REFERENCES teachers (id) ON DELETE CASCADE,
    token      TEXT    NOT NULL UNIQUE,
    session_id INTEGER REFERENCES sessions (id) ON DELETE SET NULL
) STRICT;

-- The link moves on to each new session, and never back by itself: when one
-- ends or is deleted, an earlier class must not come up in its place.
-- +goose StatementBegin
CREATE TRIGGER board_links_follow AFTER INSERT ON sessions BEGIN
    UPDATE board_links SET session_id = NEW.id WHERE teacher_id = NEW.teacher_id;
END;
-- +goose StatementEnd
