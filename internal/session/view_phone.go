package session

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// DoorView is what a phone without a seat sees.
type DoorView struct {
	Words     *words.Book
	Plan      *lesson.Plan
	Devices   Devices
	Refusal   error // why the phone gets no seat, or nil
	Returning bool  // its seat was dropped as unused
}

// Door returns the view of a newcomer, or of a phone that is returning to a dropped seat.
func (s *Session) Door(returning bool) DoorView {
	return DoorView{Words: s.words, Plan: s.info.Plan, Devices: s.info.Devices, Refusal: s.turnAway(returning), Returning: returning}
}

// PhoneView is what one student sees: their own games and nothing else.
type PhoneView struct {
	Frame
	Table      Table // while the step shown is an act that awaits its bell
	Side       Side
	Duo        *Duo      // only in a shared device's view; see [Session.Device]
	MayRegroup bool      // the device may still change between one student and two
	Won, Lost  int       // in the act shown
	Games      []OwnGame // at any other time, up to the act shown
	NoGames    NoGames
	Asking     []OwnAnswer // the open polls, while their step is shown
	Prediction OwnAnswer
	Marks      []OwnAnswer // to the check, once it has closed
	Homework   Code        // the class's, if the lesson has ended and homework was set
	Receipts   Receipts    // of the device's pages; see [Session.Device]
}

// Table is the game in front of a student.
type Table struct {
	Cue    Cue
	Play   lesson.Game
	Player lesson.Player
	House  bool // the partner is the computer
	Offer  bool // the partner has stalled, and the house is on offer
	// Changeover is the moment after a move in which a shared device takes no other.
	Changeover bool
	// News says how the pair came about, until the student's first move in it.
	News Origin
}

// OwnGame is one of a student's past games.
type OwnGame struct {
	lesson.Review
	Act   lesson.Act
	House bool
}

// MyTurn reports whether the game waits for the student.
func (t Table) MyTurn() bool { return !t.Play.Over() && t.Play.Mover() == t.Player }

// Phone returns a student's view.
func (s *Session) Phone(id StudentID) PhoneView {
	st := s.students[id]
	shown := s.info.Shown
	v := PhoneView{Frame: s.frame(shown, s.info.SeenAt(shown)), Prediction: st.answerTo(lesson.Prediction), Marks: s.marks(st)}
	v.Side = s.side(st)
	if shown.Kind == lesson.End && s.info.Homework.WasSet() {
		v.Homework = s.info.Code
	}
	v.MayRegroup = !s.info.Drawn() && (v.Side != Alone || s.info.Devices == SharedDevices && !s.info.Locked)
	if shown == s.info.Reached {
		v.Asking = st.answersTo(s.info.openPolls())
	}
	act := lesson.Earlier(shown, s.info.Reached).Act
	for _, g := range st.games {
		if g.Act != act || g.Outcome != Finished {
			continue
		}
		if g.student(g.play.Winner()) == id {
			v.Won++
		} else {
			v.Lost++
		}
	}
	if g := s.current(st.pair); g != nil && v.Clock.Open() {
		v.Table = Table{Cue: st.cue(), Play: g.play, Player: g.playerOf(id), House: g.pair.house(), Offer: g.offersHouse(id)}
		v.Table.Changeover = g.changingOver() && v.Clock.Running()
		if g.pair.finished == 0 && !g.hasMoved(id) {
			v.Table.News = g.pair.Origin
		}
		return v
	}
	dealt := slices.DeleteFunc(slices.Clone(st.games), func(g *game) bool { return g.Act > act })
	for _, g := range dealt {
		if g.Outcome != Abandoned && g.hasMoved(id) {
			v.Games = append(v.Games, OwnGame{g.play.Review(g.playerOf(id), v.Judges(g.Act)), g.Act, g.pair.house()})
		}
	}
	if len(v.Games) == 0 && s.info.Drawn() {
		v.NoGames = st.whyNoGames(dealt)
	}
	return v
}

// Judges reports whether the student's turns in an act are shown against the traps.
// While the board is about the trays they are not, so that the class looks at those.
func (v *PhoneView) Judges(act lesson.Act) bool {
	return v.Seen.Explained(act) && v.Step.Kind != lesson.Trays && v.Step.Kind != lesson.Play
}

// Chances counts the judged turns on which the student could leave a trap, and those on which they did.
func (v *PhoneView) Chances() (taken, all int) {
	for _, g := range v.Games {
		left, could := g.Chances()
		taken, all = taken+left, all+could
	}
	return taken, all
}
