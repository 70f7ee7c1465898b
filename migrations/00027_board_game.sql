-- +goose Up

-- Whether the game on the board is open is now a round, as the check is.
UPDATE sessions SET rounds = json_patch(rounds, '{"game": {"stage": "showing"}}') WHERE example ->> 'open';
