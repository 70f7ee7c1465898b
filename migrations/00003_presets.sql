-- +goose Up

-- Settings that a teacher has saved under a name. The columns from max_take on are a session's.
CREATE TABLE presets (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
    name       TEXT    NOT NULL CHECK (name <> ''),
    folded     TEXT    NOT NULL, -- the name in lower case, which SQLite can only work out for ASCII

    max_take   INTEGER NOT NULL CHECK (max_take > 0),
    last_wins  INTEGER NOT NULL CHECK (last_wins IN (0, 1)),
    start      INTEGER NOT NULL CHECK (start > 0),
    flags      INTEGER NOT NULL CHECK (flags IN (0, 1)),
    act1_ms    INTEGER NOT NULL CHECK (act1_ms > 0),
    act2_ms    INTEGER NOT NULL CHECK (act2_ms > 0),
    predict_ms INTEGER NOT NULL CHECK (predict_ms > 0),
    stall_ms   INTEGER NOT NULL CHECK (stall_ms > 0),
    auto_pair  INTEGER NOT NULL CHECK (auto_pair IN (0, 1)),
    words      TEXT    NOT NULL,

    UNIQUE (teacher_id, folded)
) STRICT;
