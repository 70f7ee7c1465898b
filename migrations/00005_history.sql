-- +goose Up

-- The dashboard's running sessions, and the classes that one can be pooled with,
-- are found without reading all of a teacher's sessions. No move touches these.
CREATE INDEX sessions_open ON sessions (teacher_id, active_at) WHERE NOT closed;
CREATE INDEX sessions_by_variant ON sessions (teacher_id, max_take, last_wins, start, flags);
