-- +goose Up

-- "LstC": tells this program's databases from any other SQLite file.
PRAGMA application_id = 0x4C737443;

-- AUTOINCREMENT, so that a removed teacher's id is never given to another.
CREATE TABLE teachers (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    email          TEXT    NOT NULL UNIQUE,
    password_hash  TEXT    NOT NULL DEFAULT '', -- empty until a password is chosen
    admin          INTEGER NOT NULL DEFAULT 0 CHECK (admin IN (0, 1)),
    disabled       INTEGER NOT NULL DEFAULT 0 CHECK (disabled IN (0, 1)),
    openid_issuer  TEXT,
    openid_subject TEXT,
    created_at     INTEGER NOT NULL DEFAULT (unixepoch() * 1000),
    UNIQUE (openid_issuer, openid_subject),
    CHECK ((openid_issuer IS NULL) = (openid_subject IS NULL))
) STRICT;

CREATE TABLE sign_ins (
    token_hash BLOB    PRIMARY KEY,
    teacher_id INTEGER NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX sign_ins_by_teacher ON sign_ins (teacher_id);

-- A teacher has at most one link. The first-run link has no teacher yet.
CREATE TABLE links (
    token_hash BLOB    PRIMARY KEY,
    purpose    TEXT    NOT NULL CHECK (purpose IN ('first-run', 'invite', 'reset', 'connect')),
    teacher_id INTEGER UNIQUE REFERENCES teachers (id) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL,
    CHECK ((purpose = 'first-run') = (teacher_id IS NULL))
) STRICT, WITHOUT ROWID;

-- A classroom computer is known to every teacher who has signed in on it.
CREATE TABLE known_browsers (
    token_hash BLOB    NOT NULL,
    teacher_id INTEGER NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (token_hash, teacher_id)
) STRICT, WITHOUT ROWID;
