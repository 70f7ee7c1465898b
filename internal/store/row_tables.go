package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"lastcoin/internal/session"
)

var (
	students = newTable("students", "id", "key, since_step, dropped, may_return, guest, handover",
		func(s *session.Student) []any {
			return []any{&s.ID, seatKey{&s.Key}, &s.Since, &s.Dropped, &s.MayReturn, &s.Guest, asJSON{&s.Handover}}
		})
	pairs = newTable("pairs", "id", "student_a, student_b, origin, ended",
		func(p *session.Pair) []any {
			return []any{&p.ID, &p.Students[0], player{&p.Students[1]}, &p.Origin, &p.Ended}
		})
	games = newTable("games", "id", "pair_id, act, opener, dealt_ms, outcome, left_out",
		func(g *session.Game) []any {
			return []any{&g.ID, &g.PairID, counted(&g.Act), &g.Opener, span{&g.Dealt}, &g.Outcome, &g.LeftOut}
		})
	turns = newTable("turns", "game_id, number", "pile_index, pile, piles, take, played_ms",
		func(t *session.Turn) []any {
			return []any{&t.GameID, &t.Number, &t.Pile, pileTaken{t}, allPiles{&t.Faced}, &t.Take, span{&t.At}}
		})
	paperGames = newTable("paper_games", "id", "act, takes, undone",
		func(g *session.PaperGame) []any {
			return []any{&g.ID, counted(&g.Act), &g.Takes, &g.Undone}
		})
	answers = newTable("answers", "student_id, poll", "picks",
		func(a *session.Answer) []any { return []any{&a.Student, &a.Poll, &a.Picks} })
	receipts = newTable("receipts", "sender", "pages",
		func(r *session.Receipts) []any { return []any{&r.Sender, asJSON{&r.Pages}} })
)

// table holds one kind of a session's rows, keyed by session and then by its own key.
type table[R session.Row] struct {
	selectAll, upsert string
	fields            func(*R) []any // the key's columns, then the rest
}

func newTable[R session.Row](name, key, rest string, fields func(*R) []any) table[R] {
	all := "session_id, " + key + ", " + rest
	return table[R]{
		selectAll: fmt.Sprintf(`SELECT %s, %s FROM %s WHERE session_id = ? ORDER BY %[1]s`, key, rest, name),
		upsert: fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO UPDATE SET (%s) = (excluded.%s)`,
			name, all, placeholders(all), rest, strings.ReplaceAll(rest, ", ", ", excluded.")),
		fields: fields,
	}
}

// load appends a session's rows to into.
func (t table[R]) load(ctx context.Context, tx *sql.Tx, sessionID int64, into *[]session.Row) error {
	rows, err := tx.QueryContext(ctx, t.selectAll, sessionID)
	if err != nil {
		return err
	}
	defer rows.Close()
	var row, blank R
	fields := t.fields(&row)
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		*into = append(*into, row)
		row = blank // or the next row would be scanned into this one's slices
	}
	return rows.Err()
}

func (t table[R]) put(sessionID int64, row R) (query string, args []any) {
	return t.upsert, append([]any{sessionID}, t.fields(&row)...)
}

// rowStatements lists every query that statementFor returns.
var rowStatements = []string{updateInfo, students.upsert, pairs.upsert, games.upsert, turns.upsert, paperGames.upsert, answers.upsert, receipts.upsert}

func statementFor(sessionID int64, row session.Row) (query string, args []any) {
	switch row := row.(type) {
	case session.Info:
		return updateInfo, append(savedValues(row), sessionID)
	case session.Student:
		return students.put(sessionID, row)
	case session.Pair:
		return pairs.put(sessionID, row)
	case session.Game:
		return games.put(sessionID, row)
	case session.Turn:
		return turns.put(sessionID, row)
	case session.PaperGame:
		return paperGames.put(sessionID, row)
	case session.Answer:
		return answers.put(sessionID, row)
	case session.Receipts:
		return receipts.put(sessionID, row)
	}
	panic(fmt.Sprintf("store: no table for %T", row))
}

// placeholders returns a question mark for each column in a list.
func placeholders(columns string) string {
	return strings.Repeat("?, ", strings.Count(columns, ",")) + "?"
}
