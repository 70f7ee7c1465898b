-- +goose Up

-- What became of the presses of a seat's pages, or of the teachers', so that one sent again counts once.
CREATE TABLE receipts (
    session_id INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    sender     INTEGER NOT NULL, -- a student's ID, or -2 for the teachers
    pages      TEXT    NOT NULL, -- JSON: [{"page": "k3x9", "applied": 7, "refused": {"6": "Too late."}}]
    PRIMARY KEY (session_id, sender)
) STRICT, WITHOUT ROWID;

-- The page whose press made the session's latest revision.
ALTER TABLE sessions ADD COLUMN steered_by TEXT NOT NULL DEFAULT '';

-- Receipts replace these counts of presses.
ALTER TABLE sessions DROP COLUMN streak;
ALTER TABLE answers DROP COLUMN tapped;
ALTER TABLE paper_games DROP COLUMN form_key;
UPDATE sessions SET hands = json_set(json_remove(hands, '$.changes'), '$.entered', json('true')) WHERE hands ->> 'changes' > 0;
