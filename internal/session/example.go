package session

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

// Example is the game that is played on the board. At the rules it is act one's, between any two people.
// From the debrief on it is the class's, from a start that is new to them. It is in no count, and is stored as JSON.
type Example struct {
	Takes string `json:"takes"` // as [lesson.Game.Takes] writes them

	// The rest is only for the class's game.
	Start     int           `json:"start,omitempty"`     // which of [lesson.Plan.Unplayed]
	Volunteer bool          `json:"volunteer,omitempty"` // plays in place of the computer
	Seated    bool          `json:"seated,omitempty"`    // the class has chosen its seat
	Seat      lesson.Player `json:"seat,omitempty"`
}

// ExampleAction is a control of the [Example], by the value that its button posts.
type ExampleAction string

// The controls.
const (
	StartExample ExampleAction = "start" // or resume, or start again
	UndoExample  ExampleAction = "undo"
	CloseExample ExampleAction = "close"

	// These are offered until the class has chosen its seat.
	MoveFirst     ExampleAction = "first"
	MoveSecond    ExampleAction = "second"
	AnotherStart  ExampleAction = "another"
	PlayVolunteer ExampleAction = "volunteer"
	PlayComputer  ExampleAction = "computer"
)

// ExampleView is the [Example] on the board.
type ExampleView struct {
	Example
	Play    lesson.Game
	ByClass bool
}

// Choosing reports whether the class has yet to choose its seat.
func (v *ExampleView) Choosing() bool { return v.ByClass && !v.Seated }

// Begun reports whether there is a move or a choice of seat to take back.
func (v *ExampleView) Begun() bool { return v.Seated || v.Play.Played() > 0 }

// ComputerMoved reports whether the latest move was the computer's.
func (v *ExampleView) ComputerMoved() bool {
	return v.againstComputer() && v.Play.Played() > 0 && v.Play.Mover() == v.Seat
}

func (v *ExampleView) againstComputer() bool { return v.Seated && !v.Volunteer }

// undo takes back a person's latest move with the computer's reply, or else the choice of seat.
func (v *ExampleView) undo() {
	if v.ComputerMoved() {
		v.Play = v.Play.Undo()
	}
	if v.Play.Played() == 0 {
		v.Seated, v.Seat = false, lesson.First
	}
	v.Play = v.Play.Undo()
}

// prompt is the teacher's part in the class's game.
func (v *ExampleView) prompt() lesson.Prompt {
	game := v.Play
	p := lesson.Prompt{Ask: i18n.M("What do we take?"), Answer: i18n.M("From {pile}, no move wins.", game.Position())}
	if move, wins := lesson.WinningMove(game.Rules, game.Position()); wins {
		p.Answer = i18n.M("From {pile}, take {take}.", game.Position(), game.Written(move))
	}
	switch {
	case game.Over():
		return lesson.Prompt{Ask: i18n.M("Where was that game decided?")}
	case v.Choosing():
		p.Ask, p.Advice = i18n.M("Shall we move first or second?"), i18n.M("Take a show of hands for the seat, and then for each move.")
	}
	return p
}

// OffersExample reports whether a game can be played on the board now.
func (p Progress) OffersExample() bool { return p.Shown.Kind == lesson.Intro || p.MayClose() }

// ControlExample starts, sets up, rewinds or closes the game on the board.
func (s *Session) ControlExample(action ExampleAction) error {
	v := s.example()
	switch {
	case action == StartExample && v != nil:
		s.setExample(Example{Start: v.Start, Volunteer: v.Volunteer})
		return nil
	case action == StartExample && s.info.OffersExample():
		s.setExample(s.info.unfinishedExample())
		return nil
	case v == nil:
		return ErrNotNow
	case action == CloseExample:
		s.update(func(info *Info) {
			info.putAway()
			info.Revision++
		})
		return nil
	case action == UndoExample:
		v.undo()
	case !v.Choosing():
		return ErrNotNow
	case action == MoveFirst:
		v.Seated = true
	case action == MoveSecond:
		v.Seated, v.Seat = true, lesson.Second
	case action == AnotherStart:
		v.Start = (v.Start + 1) % len(s.info.Plan.Unplayed())
	case action == PlayVolunteer, action == PlayComputer:
		v.Volunteer = action == PlayVolunteer
	default:
		return ErrNotNow
	}
	s.playExample(v)
	return nil
}

// TakeInExample makes the next move, for whichever person's turn it is.
// If the class has not chosen its seat, it has now: it moves first.
func (s *Session) TakeInExample(move lesson.Move) (err error) {
	v := s.example()
	if v == nil {
		return ErrNotNow
	}
	if v.Play, err = v.Play.Play(move); err != nil {
		return err
	}
	v.Seated = v.ByClass
	s.playExample(v)
	return nil
}

// playExample stores the game, after the computer's move if one is due.
func (s *Session) playExample(v *ExampleView) {
	if v.againstComputer() {
		v.Play = v.Play.AgainstHouse(v.Seat)
	}
	v.Takes = v.Play.Takes()
	s.setExample(v.Example)
}

func (s *Session) setExample(example Example) {
	s.update(func(info *Info) {
		info.show(lesson.GameAside, 0)
		info.Example = example
		info.Revision++
	})
}

// unfinishedExample returns the class's game if it was put away half way, and otherwise a new game.
func (info *Info) unfinishedExample() Example {
	if v := info.exampleView(); v.ByClass && !v.Play.Over() {
		return v.Example
	}
	return Example{}
}

// example is nil unless the game is on the board.
func (s *Session) example() *ExampleView {
	if s.info.Aside() != lesson.GameAside {
		return nil
	}
	return s.info.exampleView()
}

func (info *Info) exampleView() *ExampleView {
	v := &ExampleView{Example: info.Example, Play: info.Plan.NewGame(0), ByClass: info.Shown.Kind >= lesson.Debrief}
	if v.ByClass {
		v.Play.Start = info.Plan.Unplayed()[v.Start]
	}
	v.Play, _ = v.Play.PlayTakes(v.Takes) // they were checked before they were written
	return v
}
