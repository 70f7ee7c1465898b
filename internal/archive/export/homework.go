package export

import (
	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
)

// Homework has a row for the lesson and for each challenge, if the session has homework.
var Homework = Table{
	Name: "homework.csv", whole: homework, columns: "part,started,finished,with_hints",
	Title: i18n.M("Homework"), Holds: i18n.M("How many students started and finished the lesson and each challenge at home."),
}

func homework(r history.Record) [][]any {
	if !r.Homework.WasSet() {
		return nil
	}
	rows := [][]any{{"lesson", r.AtHome.Lesson.Started, r.AtHome.Lesson.Finished, ""}} // which has no hints
	for _, c := range challenge.Path {
		part := r.AtHome.Challenges[c.ID]
		rows = append(rows, []any{c.ID, part.Started, part.Finished, part.WithHints})
	}
	return rows
}
