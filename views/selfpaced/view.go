// Package selfpaced is the page on which one student works through a lesson. It is made of the phone's parts and the board's.
package selfpaced

import (
	"slices"

	"lastcoin/internal/alone/selfpaced"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/words"
	"lastcoin/views/board"
	"lastcoin/views/phone"
	"lastcoin/views/ui"
)

// View is a run, and where it takes place.
type View struct {
	selfpaced.Run
	Name   i18n.Message // the lesson's
	Lesson phone.Lesson
	Words  *words.Book
	Class  Class

	Path       string // of the page
	Action     string // the path that its forms post to
	Home       string // the path of the student's homework, if this is homework
	Challenges string

	Languages phone.Languages
	Spoken    *i18n.Language // the session's, or else the reader's
}

// Class is whose counts the board shows.
type Class struct {
	lesson.Counts
	session.Predictions
	Fictional bool
}

func (v View) head(title string) ui.Head {
	own := v.Lesson.PhoneStyles()
	return ui.Head{Title: title, Script: "selfpaced", Styles: slices.Concat(phone.Styles, own, []string{"phone-polls", "wide"}, board.SmallStyles, []string{"selfpaced"})}
}

func (v View) frame() session.Frame {
	return session.Frame{Plan: v.Plan, Step: v.Step, Seen: v.Step.Reveals, Words: v.Words}
}

func (v View) board() board.View {
	return board.View{BoardView: &session.BoardView{Frame: v.frame(), Counts: v.Class.Counts, Predictions: v.Class.Predictions}, Figures: v.Lesson}
}

// phone returns what a student in class would have, had they played the computer in this step's act.
func (v View) phone() phone.View {
	own, act := &session.PhoneView{Frame: v.frame()}, v.Step.Act
	for nth, game := range v.Games(act) {
		if !game.Over() {
			continue
		}
		review := game.Review(selfpaced.Seat(nth), own.Judges(act))
		own.Games = append(own.Games, session.OwnGame{Review: review, Act: act})
		if review.Won {
			own.Won++
		} else {
			own.Lost++
		}
	}
	if game, nth := v.Table(); v.Step.Kind == lesson.Play {
		own.Table = session.Table{Cue: session.Cue{Game: nth + 1, Turn: game.Played()}, Play: game, Player: selfpaced.Seat(nth), House: true}
	}
	if v.Finished() {
		for _, answer := range v.Check() {
			own.Marks = append(own.Marks, ownAnswer(answer))
		}
	}
	return phone.View{PhoneView: own, Lesson: v.Lesson, Path: v.Action}
}

func ownAnswer(a selfpaced.Answer) session.OwnAnswer {
	return session.OwnAnswer{Poll: a.Poll, Version: a.Version, Picks: a.Picks}
}

// showsBoard is false on the pages that a student in class has on their own phone.
func (v View) showsBoard() bool {
	return !v.Checking && !slices.Contains([]lesson.Kind{lesson.Lobby, lesson.Intro, lesson.Play, lesson.Predict}, v.Step.Kind)
}

// showsOwnGames is true beside a chart that the pen has yet to touch, and once the pen has explained it.
func (v View) showsOwnGames() bool {
	return (v.Step.Kind == lesson.Chart || v.Step.Explains > 0) && len(v.phone().Games) > 0
}

// showsCounts reports whether the board rests on the class's games or answers.
func (v View) showsCounts() bool {
	step := v.Step
	if step.Kind == lesson.Debrief {
		step = v.Plan.Step(step.Exhibit.Step, 0)
	}
	return step != nil && (step.ShowsTurns() || step.Kind == lesson.Trays || step.Kind == lesson.Split)
}

// withholdsAnswer reports whether the answer to the step's question would give away what the pen is yet to find.
func (v View) withholdsAnswer() bool {
	return v.Step.Kind == lesson.Trays && !v.Step.Reveals.Explained(v.Step.Act)
}

// settlesPrediction reports whether the student has just played the act that they made their prediction about.
func (v View) settlesPrediction() bool {
	return v.board().Compares() && v.AnswerTo(lesson.Prediction).Picks != 0
}

// prediction says which seat the student chose.
func (v View) prediction() string {
	switch picks := v.AnswerTo(lesson.Prediction).Picks; {
	case picks.Has(int(lesson.First)):
		return v.Words.Say(words.ChoseFirst)
	case picks.Has(int(lesson.Second)):
		return v.Words.Say(words.ChoseSecond)
	}
	return v.Words.Say(words.ChoseNothing)
}

func (v View) predictionVerdict() selfpaced.Verdict {
	favourite := lesson.Favourite(v.Plan.Rules, v.Plan.Start(v.Plan.Predicted()))
	return selfpaced.Verdict{Right: v.AnswerTo(lesson.Prediction).Picks.Has(int(favourite)), Answer: v.Plan.First(lesson.Split).Prompt.Answer}
}

// question is a vote's own wording, or else what the teacher would ask.
func (v View) question() string {
	if answers := v.Answers(); len(answers) > 0 && !answers[0].Ask.IsZero() {
		return v.Words.Text(answers[0].Ask)
	}
	return v.Words.Language().Say(v.frame().Prompt().Ask)
}

// picked lists the choices that the student handed in.
func (v View) picked(a selfpaced.Answer) (texts []string) {
	for i, choice := range a.Choices {
		if a.Picks.Has(i) {
			texts = append(texts, choice.Text(v.Words))
		}
	}
	return texts
}

func (v View) nextLabel() i18n.Message {
	switch {
	case v.Step.Kind == lesson.Lobby:
		return i18n.M("Start")
	case v.OwesGame():
		return i18n.M("Play the other seat")
	case v.Asking() && v.Checking:
		return i18n.M("Hand in")
	case v.Asking() && v.Step.Kind != lesson.Predict:
		return i18n.M("Am I right?")
	case v.Step.Next().Kind == lesson.Pen:
		return v.Step.Next().Entry
	}
	return i18n.M("Next")
}

// page tells one page of the run from the next, so that the script knows when to scroll to the top.
func (v View) page() int {
	done, _ := v.Progress()
	return done
}

// inkIsDry reports whether the student has acted on this page, so that a reload need not draw it again.
func (v View) inkIsDry() bool {
	return slices.ContainsFunc(v.Answers(), func(a selfpaced.Answer) bool { return a.Picks != 0 })
}
