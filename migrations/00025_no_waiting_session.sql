-- +goose Up

-- Any unfinished session now waits for its teacher's board link, so none is recorded.
ALTER TABLE board_links DROP COLUMN waiting_id;
