// Package results is the pages that show sessions' results, alone and side by side.
//
// A teacher's laptop may be mirrored, so unless asked they show
// nothing that a class has yet to see on the board.
package results

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"time"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/words"
	"lastcoin/views/figure"
	"lastcoin/views/setup"
)

// View is one or more sessions, grouped by their rules.
type View struct {
	Groups    []history.Group
	Figures   func(*lesson.Plan) figure.Set
	Zone      *time.Location
	ShowAll   bool         // the teacher has asked for what is held back
	Gone      int          // how many of the ticked sessions the teacher can no longer read
	Elsewhere []int64      // the sessions that the teacher only reads, and so is not presenting
	Sequel    *setup.Offer // the lesson to suggest after a single, finished session
}

var styles = []string{"figures", "results", "learning"}

// report is one group's counts, and how far into the lesson they may be shown.
type report struct {
	history.Group
	id      string // unique in the page
	words   *words.Book
	figures figure.Set
	seen    lesson.Reveal
}

func (v View) reports(ctx context.Context) []report {
	reports := make([]report, len(v.Groups))
	for i, group := range v.Groups {
		settings := session.Settings{Plan: group.Plan, Language: i18n.Of(ctx)}
		if len(group.Records) == 1 && group.Records[0].Settings.Language == settings.Language {
			settings = group.Records[0].Settings // the wording that the class saw
		}
		reports[i] = report{Group: group, id: fmt.Sprint("group", i), words: settings.Book(), figures: v.Figures(group.Plan), seen: group.Seen(v.Elsewhere...)}
		if v.ShowAll {
			reports[i].seen = group.Plan.Last().Reveals
		}
	}
	return reports
}

// ticked returns the query that picks out the view's sessions.
func (v View) ticked() url.Values {
	query := url.Values{}
	for _, group := range v.Groups {
		for _, record := range group.Records {
			query.Add("id", fmt.Sprint(record.ID))
		}
	}
	return query
}

// holdsColleagues reports whether any of the sessions is not the teacher's own.
func (v View) holdsColleagues(teacher account.Teacher) bool {
	return slices.ContainsFunc(v.Groups, func(g history.Group) bool {
		return slices.ContainsFunc(g.Records, func(r history.Record) bool { return r.TeacherID != teacher.ID })
	})
}

// plans lists the plan of each group.
func (v View) plans() (plans []*lesson.Plan) {
	for _, group := range v.Groups {
		plans = append(plans, group.Plan)
	}
	return plans
}

// explained lists the acts whose turns may be judged against the traps.
func (r report) explained() []lesson.ActPlan {
	return slices.DeleteFunc(slices.Clone(r.Plan.Acts), func(a lesson.ActPlan) bool { return !r.seen.Explained(a.Act) })
}

func (r report) begun(act lesson.Act) bool { return r.Reached().Reveals.Begun(act) }

func (r report) holdsBack() bool {
	hidden := func(a lesson.ActPlan) bool {
		return r.begun(a.Act) && !r.seen.Explained(a.Act) || r.Acts[a.Act].Games() > 0 && !r.seen.Charted(a.Act)
	}
	return slices.ContainsFunc(r.Plan.Acts, hidden) || r.hasSplit() && !r.settled()
}

func (r report) hasSplit() bool { return r.Split != [2]int{} }

// settled reports whether the prediction's right answer may be shown, which would spoil the act that tests it.
func (r report) settled() bool { return r.seen.Charted(r.Plan.Predicted()) }

func (r report) rightSeat() lesson.Player {
	return lesson.Favourite(r.Plan.Rules, r.Plan.Start(r.Plan.Predicted()))
}

// turnout says what the prediction's figures rest on.
func (r report) turnout() i18n.Message {
	switch {
	case !r.Reached().Reveals.Asked:
		return i18n.M("Not asked.")
	case r.Asked == 0:
		return i18n.M("Nobody answered.")
	}
	turnout := i18n.M("Which seat from {start}? {answered} of {asked} answered.", r.Plan.Start(r.Plan.Predicted()), r.Answers, r.Asked)
	if r.Hands == 0 {
		return turnout
	}
	return i18n.Sentences(turnout, i18n.M("That includes {n} raised {n|hand|hands}.", r.Hands))
}

func (r report) fullest() (most int) {
	for _, tally := range r.Acts {
		most = max(most, slices.Max(tally.Wins[:]))
	}
	return most
}

// chart returns an act's chart. It includes the pen's marks only once the
// class has seen them all, since half an argument explains nothing.
func (r report) chart(act lesson.Act) figure.Figure {
	c := figure.Chart{Prefix: r.id + "-", Plan: r.Plan, Words: r.words, Act: act, Tally: r.Acts[act], Small: true}
	if r.seen.Explained(act) {
		c.Rungs = r.seen.Rungs
	}
	return r.figures.Chart(c)
}

// counted says what an act's figures rest on.
func (r report) counted(act lesson.Act) i18n.Message {
	if !r.begun(act) {
		return i18n.M("Not played.")
	}
	tally := r.Acts[act]
	var games, onPaper, unfinished, leftOut i18n.Message
	switch {
	case tally.Games() == 0:
		games = i18n.M("No finished games between two students.")
	case len(r.Records) == 1:
		games = i18n.M("{games} finished {games|game|games}, with {turns} {turns|turn|turns}.", tally.Games(), tally.Turns())
	default:
		games = i18n.M("{games} finished {games|game|games}, with {turns} {turns|turn|turns}, from {sessions} {sessions|session|sessions}.",
			tally.Games(), tally.Turns(), r.Played[act])
	}
	if tally.OnPaper > 0 {
		onPaper = i18n.M("That includes {n} {n|game|games} on paper.", tally.OnPaper)
	}
	if tally.Unfinished > 0 {
		unfinished = i18n.M("Not counted: {n} {n|game|games} still going at the bell.", tally.Unfinished)
	}
	if tally.LeftOut > 0 {
		leftOut = i18n.M("The teacher left out {n} {n|game|games}.", tally.LeftOut)
	}
	return i18n.Sentences(games, onPaper, unfinished, leftOut)
}
