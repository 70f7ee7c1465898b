-- +goose Up

-- Columns ending in _at are Unix milliseconds. Those ending in _ms are lengths
-- of time, or readings of play time, which passes only while a clock runs.

CREATE TABLE sessions (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id       INTEGER NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
    created_at       INTEGER NOT NULL,
    edited_at        INTEGER,
    form_key         TEXT    NOT NULL, -- of the form that created it, or empty
    title            TEXT    NOT NULL,
    address          TEXT    NOT NULL,
    code             TEXT    NOT NULL UNIQUE,
    board_token      TEXT    NOT NULL UNIQUE,
    pool             TEXT    NOT NULL, -- JSON: null, or earlier classes' counts to show on the strip

    max_take         INTEGER NOT NULL CHECK (max_take > 0),
    last_wins        INTEGER NOT NULL CHECK (last_wins IN (0, 1)),
    start            INTEGER NOT NULL CHECK (start > 0),
    flags            INTEGER NOT NULL CHECK (flags IN (0, 1)),
    act1_ms          INTEGER NOT NULL CHECK (act1_ms > 0),
    act2_ms          INTEGER NOT NULL CHECK (act2_ms > 0),
    predict_ms       INTEGER NOT NULL CHECK (predict_ms > 0),
    stall_ms         INTEGER NOT NULL CHECK (stall_ms > 0),
    auto_pair        INTEGER NOT NULL CHECK (auto_pair IN (0, 1)),
    words            TEXT    NOT NULL, -- JSON: the teacher's own phrases by ID

    reached_step     TEXT    NOT NULL,
    reached_question INTEGER NOT NULL,
    shown_step       TEXT    NOT NULL,
    shown_question   INTEGER NOT NULL,
    revision         INTEGER NOT NULL,
    played_ms        INTEGER NOT NULL,
    running_since_at INTEGER,
    deadline_ms      INTEGER NOT NULL,
    armed            TEXT    NOT NULL,
    armed_until_at   INTEGER,
    locked           INTEGER NOT NULL CHECK (locked IN (0, 1)),
    closed           INTEGER NOT NULL CHECK (closed IN (0, 1)),
    active_at        INTEGER NOT NULL
) STRICT;

CREATE INDEX sessions_by_teacher ON sessions (teacher_id, created_at);
CREATE UNIQUE INDEX sessions_by_form ON sessions (teacher_id, form_key) WHERE form_key <> '';
CREATE INDEX sessions_running ON sessions (id) WHERE running_since_at IS NOT NULL;

-- Each table below is stored in the order of its key, with no other index: a
-- session's rows lie together, and a move touches one b-tree.

CREATE TABLE students (
    session_id INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    id         INTEGER NOT NULL CHECK (id >= 0),
    key        BLOB    NOT NULL, -- a hash of the phone's cookie and the session's id
    seen       INTEGER NOT NULL CHECK (seen IN (0, 1)),
    dropped    INTEGER NOT NULL CHECK (dropped IN (0, 1)),
    PRIMARY KEY (session_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE pairs (
    session_id INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    id         INTEGER NOT NULL CHECK (id >= 0),
    student_a  INTEGER NOT NULL,
    student_b  INTEGER CHECK (student_b <> student_a), -- NULL is the house
    origin     TEXT    NOT NULL,
    ended      INTEGER NOT NULL CHECK (ended IN (0, 1)),
    PRIMARY KEY (session_id, id),
    FOREIGN KEY (session_id, student_a) REFERENCES students (session_id, id),
    FOREIGN KEY (session_id, student_b) REFERENCES students (session_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    session_id INTEGER NOT NULL,
    id         INTEGER NOT NULL CHECK (id >= 0),
    pair_id    INTEGER NOT NULL,
    act        INTEGER NOT NULL CHECK (act IN (1, 2)),
    opener     INTEGER NOT NULL CHECK (opener IN (0, 1)), -- 0: student_a moves first
    dealt_ms   INTEGER NOT NULL,
    outcome    TEXT    NOT NULL CHECK (outcome IN ('playing', 'finished', 'abandoned')),
    PRIMARY KEY (session_id, id),
    FOREIGN KEY (session_id, pair_id) REFERENCES pairs (session_id, id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE turns (
    session_id INTEGER NOT NULL,
    game_id    INTEGER NOT NULL,
    number     INTEGER NOT NULL CHECK (number >= 0),
    pile       INTEGER NOT NULL,
    take       INTEGER NOT NULL CHECK (take BETWEEN 1 AND pile),
    played_ms  INTEGER NOT NULL,
    PRIMARY KEY (session_id, game_id, number),
    FOREIGN KEY (session_id, game_id) REFERENCES games (session_id, id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE predictions (
    session_id INTEGER NOT NULL,
    student_id INTEGER NOT NULL,
    seat       INTEGER NOT NULL CHECK (seat IN (1, 2)),
    choices    INTEGER NOT NULL CHECK (choices > 0),
    PRIMARY KEY (session_id, student_id),
    FOREIGN KEY (session_id, student_id) REFERENCES students (session_id, id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- When the server was last known to be up while a clock was running.
CREATE TABLE heartbeat (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    beat_at INTEGER NOT NULL
) STRICT;

INSERT INTO heartbeat VALUES (1, 0);
