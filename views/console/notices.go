package console

import (
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/paper"
)

// notice tells the teacher of something in the room, beside the control that mends it, if there is one.
type notice struct {
	id     string
	text   i18n.Message
	remedy control
}

func (v View) notices() []notice {
	all := []notice{{id: "state", text: v.state()}}
	switch {
	case v.Board.OnPaper() && paper.LacksHands(v.ConsoleView) && v.deskLink().usable():
		enter := control{id: "to-hands", label: i18n.M("Enter the prediction’s hands"), path: paper.Path(v.ID) + "#late-hands"}
		all = append(all, notice{"suggest-hands", i18n.M("No hands were entered for the prediction."), enter})
	case v.asksHands() || v.Board.Example != nil:
		// These have several controls of their own, so the remedies stay under More.
	case v.inLobby() && v.BoardOpen && v.Board.Students == 0 && v.addressLink().usable():
		all = append(all, notice{"suggest-address", i18n.M("Nobody has joined yet."), v.addressLink()})
	default:
		all = append(all, v.seatsNotice(), v.unpairedNotice(), v.floodNotice())
	}
	return slices.DeleteFunc(all, func(n notice) bool { return n.text.IsZero() })
}

// state says why the lesson is not simply running, if it is not.
func (v View) state() i18n.Message {
	switch {
	case v.Progress.Closed:
		return i18n.M("This session is closed.")
	case v.Board.Clock.Paused() && !v.hasSeats():
		return i18n.M("The clock is paused.")
	case v.Board.Clock.Paused():
		return i18n.M("Paused. Every clock and every phone is waiting.")
	case v.Progress.Shown != v.Progress.Reached:
		return i18n.M("You are looking back. The class has reached: {step}.", v.Progress.Reached.Name)
	case v.Projected().Voting():
		return i18n.M("Students answer on their own screens. Nobody sees the votes until you show them.")
	}
	return i18n.Message{}
}

// seatsNotice makes one suggestion, because dropping also pairs up whoever is waiting.
func (v View) seatsNotice() notice {
	switch {
	case v.Allows(session.Drop) && v.Board.Step.Kind != lesson.End:
		text := i18n.M("{seats} {seats|seat|seats} with no phone connected and no move made. Ask everyone to wake their phone first.", v.Health.Unused)
		return notice{"suggest-drop", text, v.button(session.Drop)}
	case v.Allows(session.PairUp):
		text := i18n.M("{students} {students|student is|students are} playing the computer, and their games do not count.", v.Health.Waiting)
		return notice{"suggest-pair", text, v.button(session.PairUp)}
	}
	return notice{}
}

func (v View) unpairedNotice() notice {
	if v.Health.House < 2 {
		return notice{}
	}
	return notice{id: "unpaired", text: whyUnpaired(v.Health)}
}

// whyUnpaired says why the "Pair them up" button skips some who are
// playing the computer. It is zero if it skips nobody.
func whyUnpaired(h session.Health) i18n.Message {
	var asleep, away i18n.Message
	if h.Asleep > 0 {
		asleep = i18n.M("{students} {students|student|students} playing the computer cannot be paired: no phone is connected.", h.Asleep)
	}
	if h.Away > 0 {
		away = i18n.M("{students} {students|student|students} whose partner gave up waiting cannot be paired until they make a move.", h.Away)
	}
	if asleep.IsZero() && away.IsZero() {
		return i18n.Message{}
	}
	return i18n.Sentences(asleep, away)
}

// floodNotice tells of pairs who played far more than the rest.
func (v View) floodNotice() notice {
	remedy := v.button(session.LeaveOut, session.PutBack)
	if !remedy.usable() {
		return notice{}
	}
	var found, leftOut i18n.Message
	if f := v.Flood; f.Pairs > 0 {
		found = i18n.M("{pairs} {pairs|pair|pairs} played far more than the rest: {games} {games|game|games}, where a typical pair has {usual}.",
			f.Pairs, f.Games, f.Usual)
	}
	if v.Flood.LeftOut > 0 {
		leftOut = i18n.M("You have left {games} {games|game|games} out of the board, the results and the CSV files.", v.Flood.LeftOut)
	}
	return notice{"flood", i18n.Sentences(found, leftOut), remedy}
}
