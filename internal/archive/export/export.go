// Package export writes sessions' counts as CSV that spreadsheets open cleanly.
//
// A file is UTF-8 with a byte order mark, without which Excel garbles accents,
// and its lines end in CRLF. Columns are only ever added, just before the last, which is the teacher.
package export

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// Table is one of the files.
type Table struct {
	Name         string
	Title, Holds i18n.Message // for the teacher who chooses a file
	columns      string       // its own, which follow the session's and any act's
	rows         func(history.Record, lesson.Act) [][]any
	whole        func(history.Record) [][]any // in place of rows, if they are about no act
	withRules    bool                         // rulesColumns follow
	withPaper    bool                         // and then the number of games on paper, and any chosen takes
}

const rulesColumns = "rules,max_take,last_wins,act1_start,time,left_out"

// Summary has a row for each act of any lesson.
var Summary = Table{
	Name: "summary.csv", rows: summary, withRules: true, withPaper: true,
	Title: i18n.M("Summary"), Holds: i18n.M("A row for each act: students, games, who won, and the prediction."),
	columns: "start,students,pairs,games,unfinished,turns,first_won,second_won,predicted_first,predicted_second,winning_turns,left_trap",
}

// Learning has a row for each combination of act, game number within
// a pair, and coins left, where there was a winning move.
var Learning = Table{
	Name: "learning.csv", rows: learning, columns: "game,coins,winning_turns,left_trap",
	Title: i18n.M("Learning"), Holds: i18n.M("How often students found the winning move, game by game."),
}

// Check has a row for each question of the check.
var Check = Table{
	Name: "check.csv", whole: check, columns: "question,asked,answered,right",
	Title: i18n.M("The check"), Holds: i18n.M("How many students answered each closing question, and how many were right."),
}

// Tables lists the files that hold the counts of sessions with any of the plans.
func Tables(plans ...*lesson.Plan) []Table {
	tables := []Table{Summary}
	for _, plan := range plans {
		for _, act := range plan.Acts {
			if chart := chartOf(act.Start); !slices.ContainsFunc(tables, func(t Table) bool { return t.Name == chart.Name }) {
				tables = append(tables, chart)
			}
		}
	}
	return append(tables, Learning, Check, Homework)
}

// Write writes records as they arrive, with their dates in zone. It stops at the first error.
func (t Table) Write(w io.Writer, records iter.Seq2[history.Record, error], separator Separator, zone *time.Location) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, "\ufeff", strings.ReplaceAll("session,title,date,"+t.header()+",teacher", ",", string(separator)), "\r\n")
	for r, err := range records {
		if err != nil {
			return err
		}
		created, teacher := r.Created.In(zone), text(r.Teacher, separator)
		before := []any{strconv.FormatInt(r.ID, 10), text(r.Title, separator), created.Format(time.DateOnly)}
		for _, row := range t.rowsOf(r, before, created) {
			if err := writeRow(out, append(row, teacher), separator); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

// header names the columns that follow the session's.
func (t Table) header() string {
	if t.whole != nil {
		return t.columns
	}
	header := "act," + t.columns
	if t.withRules {
		header += "," + rulesColumns
	}
	if t.withPaper {
		header += ",paper_games,takes"
	}
	return header
}

// rowsOf returns a record's rows, each of which starts with the session's own cells.
func (t Table) rowsOf(r history.Record, own []any, created time.Time) (rows [][]any) {
	if t.whole != nil {
		for _, row := range t.whole(r) {
			rows = append(rows, slices.Concat(own, row))
		}
		return rows
	}
	for act := range lesson.Act(len(r.Acts)) {
		var after []any
		if t.withRules {
			after = rules(r, act, created)
		}
		if t.withPaper {
			after = append(after, r.Acts[act].OnPaper, strings.Trim(fmt.Sprint(r.Plan.Export.Takes), "[]"))
		}
		for _, row := range t.rows(r, act) {
			rows = append(rows, slices.Concat(own, []any{act.Number()}, row, after))
		}
	}
	return rows
}

// writeRow stands in for encoding/csv, which cannot be made to quote a cell.
func writeRow(out *bufio.Writer, cells []any, separator Separator) error {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = written(cell)
	}
	_, err := out.WriteString(strings.Join(row, string(separator)) + "\r\n")
	return err
}

func rules(r history.Record, act lesson.Act, created time.Time) []any {
	e := r.Plan.Export
	var maxTake any = e.MaxTake
	if e.MaxTake == 0 {
		maxTake = ""
	}
	return []any{e.Rules, maxTake, e.LastWins, r.Plan.Start(0).Total(), created.Format("15:04"), r.Acts[act].LeftOut}
}

func summary(r history.Record, act lesson.Act) [][]any {
	t := r.Acts[act]
	var first, second any = "", ""
	if act == r.Plan.Predicted() && !r.Predicting { // only on that row, so that a column's sum is right
		first, second = r.Split[lesson.First], r.Split[lesson.Second]
	}
	return [][]any{{
		r.Plan.Start(act).Total(), r.Students, t.Pairs, t.Games(), t.Unfinished, t.Turns(),
		t.Wins[lesson.First], t.Wins[lesson.Second], first, second, t.Chances, t.Taken,
	}}
}

func learning(r history.Record, act lesson.Act) (rows [][]any) {
	curve := r.Acts[act].Curve
	for _, when := range curve.Whens() {
		var game any = when.Game
		if when.Game == lesson.NoPair {
			game = ""
		}
		rows = append(rows, []any{game, when.Coins, curve[when].Chances, curve[when].Taken})
	}
	return rows
}

func check(r history.Record) (rows [][]any) {
	for i, q := range r.Check.Questions {
		var right any = q.Right
		if r.Check.HeldBack {
			right = ""
		}
		rows = append(rows, []any{i + 1, r.Check.Asked, q.Answered, right})
	}
	return rows
}

// written formats a cell. It avoids fmt for the common
// types, because an export may have millions of cells.
func written(cell any) string {
	switch cell := cell.(type) {
	case string:
		return cell
	case int:
		return strconv.Itoa(cell)
	case bool:
		if cell {
			return "1"
		}
		return "0"
	default:
		return fmt.Sprint(cell)
	}
}
