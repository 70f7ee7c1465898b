// Package board is the projector's screen.
package board

import (
	"slices"
	"strings"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
)

// View is everything on the board.
type View struct {
	*session.BoardView
	Figures    figure.Set
	Invitation Invitation
	Preview    bool
	small      bool // it is on a student's own screen
	// Remote is where the game on the board is played. It is empty on a board that only watches.
	Remote   string
	Revision int // that those forms answer
}

// Invitation tells students where to go. It is zero while nobody knows a
// URL that their phones can reach.
type Invitation struct {
	Site string // such as http://192.168.1.20:8080
	QR   chart.QR
}

// Typeable returns the URL as students should type it.
func (i Invitation) Typeable() string {
	_, rest, _ := strings.Cut(i.Site, "://")
	return rest
}

// ShownCode returns the join code as the board writes it. A preview has words in its place.
func (v View) ShownCode() string {
	if v.Code == session.DemoCode {
		return v.Words.Say(words.DemoCode)
	}
	return v.Code.Spaced()
}

// Caption is the board's words around its picture.
type Caption struct {
	Title, Lead string
	Note        string // in the pen's hand
	Method      string
}

// Caption returns the words for what is on the board.
func (v View) Caption() Caption {
	switch {
	case v.Check != nil:
		return v.checkCaption()
	case v.Page != nil:
		return v.pageCaption()
	case v.Example != nil:
		return v.exampleCaption()
	case v.Vote != nil:
		return v.voteCaption(v.stepCaption())
	}
	return v.stepCaption()
}

// stepCaption returns the words for the step shown. Those about results follow the counts.
func (v View) stepCaption() Caption {
	text, planned, tally := v.Words.Text, v.Step.Caption, v.Acts[v.Step.Act]
	c := Caption{Title: text(planned.Title), Note: text(planned.Note), Method: text(planned.Method)}
	switch v.Step.Kind {
	case lesson.Lobby:
		switch v.Devices {
		case session.DeviceEach:
			c.Lead = text(planned.Lead)
		case session.SharedDevices:
			c.Lead = v.Words.Say(words.TwoLobby)
		case session.NoDevices:
			c.Lead = v.Words.Say(words.PaperLobby)
		}
	case lesson.Intro: // which has only its title
	case lesson.Play:
		rules := v.HowToPlay()
		c.Lead = rules[1] + " " + rules[2] + v.leftOut(tally)
	case lesson.Trays:
		c.Title, c.Lead = v.Words.Say(v.verdict(tally)), text(planned.Lead, tally.Games())
		if tally.Unfinished > 0 {
			c.Lead += " " + v.Words.Say(words.TraysGoing, tally.Unfinished)
		}
		c.Lead += v.leftOut(tally)
	case lesson.Chart, lesson.Pen:
		c.Lead = v.chartCount(v.Step.Caption.Lead, v.Step.Act)
	case lesson.Debrief:
		if step := v.exhibited(); step != nil && step.ShowsChart() {
			c.Lead = v.chartCount(step.Caption.Lead, step.Act)
		}
	case lesson.Split:
		c.Lead = v.Answered()
	default:
		if v.Step.Kind == lesson.End && !v.Seen.Taught {
			return Caption{Title: v.Words.Say(words.Thanks)}
		}
		c.Lead = text(planned.Lead)
	}
	return c
}

// chartCount says what an act's chart rests on, if it shows counts at all.
func (v View) chartCount(lead words.Phrase, act lesson.Act) string {
	tally := v.Pooled(act)
	if lead.IsZero() {
		return ""
	}
	counted := v.Words.Text(lead, tally.Turns(), tally.Games()) + v.leftOut(tally)
	if classes := v.PooledClasses(act); classes > 0 {
		return v.Words.Say(words.StripPooled, classes) + " " + counted
	}
	return counted
}

// leftOut follows any count that the teacher has left games out of. It has a leading space, or is empty.
func (v View) leftOut(tally lesson.Tally) string {
	if tally.LeftOut == 0 {
		return ""
	}
	return " " + v.Words.Say(words.TraysLeftOut, tally.LeftOut)
}

// EarlierTitle heads the trays of an act that the caption does not speak of.
func (v View) EarlierTitle(act lesson.Act) string { return v.ActTitle(act) + v.leftOut(v.Acts[act]) }

// Chart returns the chart of the act shown.
func (v View) Chart() figure.Figure { return v.chartAt(v.Step) }

// chartAt returns the chart as it stood at a step, with no more ink than may be seen now.
func (v View) chartAt(step *lesson.Step) figure.Figure {
	return v.Figures.Chart(figure.Chart{
		Plan: v.Plan, Words: v.Words, Act: step.Act, Tally: v.Pooled(step.Act),
		Rungs: min(step.Reveals.Rungs, v.Seen.Rungs), Focus: v.Step.Exhibit.Focus, Votes: v.votes(), OnBoard: true, Small: v.small,
	})
}

// penBeats returns how long the pen draws before it writes its note.
func (v View) penBeats() int {
	switch {
	case v.Page != nil:
		return v.PageFigure().Beats
	case v.Example != nil && v.Example.ComputerMoved():
		return 2 // its coins linger
	case v.Step.ShowsChart():
		return v.Chart().Beats
	}
	return 1
}

// Compares reports whether the act's trays stand beside the previous act's, and the prediction that they settle.
func (v View) Compares() bool { return v.Step.Kind == lesson.Trays && v.Step.Act == v.Plan.Predicted() }

// SteppedBack reports whether the trays stand small under the chart, where the pen has yet to write.
func (v View) SteppedBack() bool { return v.Step.Kind == lesson.Chart && v.Step.Caption.Note.IsZero() }

// LastFigure returns the takeaway or, if that would spoil the lesson, only the coins.
func (v View) LastFigure() figure.Figure {
	if v.Seen.Taught {
		return v.Figures.Takeaway(v.Plan, v.Words)
	}
	return v.Figures.Start(v.Plan, 0)
}

// Fullest returns the count of the fullest tray on the board.
func (v View) Fullest() int {
	most := slices.Max(v.Acts[v.Step.Act].Wins[:])
	for act, tally := range v.Acts {
		if v.Step.Kind == lesson.Debrief || v.Compares() && lesson.Act(act) == v.Step.Act-1 {
			most = max(most, slices.Max(tally.Wins[:]))
		}
	}
	return most
}

func (v View) verdict(tally lesson.Tally) words.Key {
	switch leader, ahead := tally.Leader(); {
	case tally.Games() == 0 && v.OnPaper():
		return words.PaperEmpty
	case tally.Games() == 0:
		return words.TraysEmpty
	case !ahead:
		return words.TraysLevel
	case leader == lesson.First:
		return words.TraysFirst
	default:
		return words.TraysSecond
	}
}
