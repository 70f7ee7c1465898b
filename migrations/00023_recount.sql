-- +goose Up

-- Counts now say how many answered each poll, and leave out the marks of a check
-- that fewer than three answered. The server counts every session again.
DELETE FROM counts;
