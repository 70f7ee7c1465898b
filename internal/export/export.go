// Package export writes sessions' counts as CSV.
package export

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
)

// Table is one of the two files: its header, and the rest of its rows for one act.
type Table struct {
	header string
	rows   func(lesson.Session, lesson.Results, lesson.Act) [][]any
}

// The two files.
var (
	Summary = Table{"start,students,pairs,games,unfinished,turns,first_won,second_won,predicted_first,predicted_second", summary}
	Strip   = Table{"coins,trap,won,lost", strip}
)

// Write writes the table for one session.
func (t Table) Write(w io.Writer, session lesson.Session, results lesson.Results) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil { // or Excel garbles accents
		return err
	}
	records := [][]string{strings.Split("session,title,date,act,"+t.header, ",")}
	title := session.Title
	if strings.IndexAny(title, "=+-@") == 0 {
		title = "'" + title
	}
	for _, act := range lesson.Acts {
		for _, row := range t.rows(session, results, act) {
			var record []string
			for _, cell := range append([]any{session.ID, title, session.Created.Format(time.DateOnly), act.Number()}, row...) {
				record = append(record, fmt.Sprint(cell))
			}
			records = append(records, record)
		}
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(records)
}

func summary(s lesson.Session, r lesson.Results, act lesson.Act) [][]any {
	t := r.Acts[act]
	row := []any{lesson.StartOf(s.Variant, act), r.Students, t.Pairs, t.Games(), t.Unfinished, t.Turns(), t.Wins[nim.First], t.Wins[nim.Second]}
	if act == lesson.ActTwo { // only there, so that a column's sum is right
		return [][]any{append(row, r.Split[nim.First], r.Split[nim.Second])}
	}
	return [][]any{append(row, "", "")}
}

func strip(s lesson.Session, r lesson.Results, act lesson.Act) (rows [][]any) {
	for pile := lesson.StartOf(s.Variant, act); pile >= 1; pile-- {
		trap := 0
		if s.Variant.IsTrap(pile) {
			trap = 1
		}
		rows = append(rows, []any{pile, trap, r.Acts[act].Strip[pile].Won, r.Acts[act].Strip[pile].Lost})
	}
	return rows
}
