package console

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// label returns what a control's button says. The one button of a vote opens and closes it.
func (v View) label(action session.Action) i18n.Message {
	switch {
	case action == session.Check && v.Progress.CheckStage().Closed():
		return i18n.M("Show the check")
	case action == session.Ask && v.Progress.VoteStage() == session.Open:
		return i18n.M("Show the votes")
	case action == session.Ask && v.Progress.VoteStage().Closed():
		return i18n.M("Ask again")
	}
	return labels[action]
}

// prompt returns the teacher's part in whatever is on the board.
func (v View) prompt() lesson.Prompt {
	p := v.Board.Prompt()
	switch check := v.Board.Check; {
	case check != nil && check.Open:
		p = lesson.Prompt{
			Ask:    i18n.M("Let them work alone."),
			Advice: i18n.M("Stop the check once most have finished. Nobody sees a mark until then."),
		}
		if v.Board.Devices == session.SharedDevices {
			p.Advice = i18n.M("Two on a device answer one at a time, so add time until most have finished. Nobody sees a mark before the bell.")
		}
	case check != nil && check.HeldBack:
		return lesson.Prompt{
			Ask:    i18n.M("Which question was hardest?"),
			Advice: i18n.M("Where fewer than three in a class answered, only they see their marks."),
		}
	case check != nil:
		return lesson.Prompt{
			Ask:    i18n.M("Which question was hardest?"),
			Advice: i18n.M("Each student has their own marks, with the reasons. The dashed bars are what guessing would give."),
		}
	}
	return p
}

// whatNextCloses says what Next does while a vote or an aside stands in front of the step.
func (v View) whatNextCloses() i18n.Message {
	switch check := v.Board.Check; {
	case check != nil && check.Open:
		return i18n.M("Stop the check early")
	case check != nil:
		return i18n.M("Put the check away")
	case v.Board.Page != nil && v.Board.Page.Number+1 < len(v.Board.Plan.Pages(v.Board.Page.Aside)):
		return i18n.M("{name} ({n})", v.Board.Page.Aside.Name(), v.Board.Page.Number+2)
	case v.Progress.Paging():
		return labels[session.Return]
	case v.Projected().Voting():
		return i18n.M("Show the votes")
	case v.Board.Vote != nil && v.Board.Vote.MakesWay:
		return i18n.M("Mark the earlier vote")
	}
	return i18n.Message{}
}
