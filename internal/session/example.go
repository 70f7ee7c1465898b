package session

import "lastcoin/internal/lesson"

// Example is the game that the teacher plays on the board with a volunteer, at
// the rules. It is in no count, and is stored as JSON.
type Example struct {
	Open  bool   `json:"open"`
	Takes string `json:"takes"` // as [lesson.Game.Takes] writes them
}

// ExampleAction is a control of the [Example], by the value that its button posts.
type ExampleAction string

// The controls.
const (
	StartExample ExampleAction = "start" // or start again
	UndoExample  ExampleAction = "undo"
	CloseExample ExampleAction = "close"
)

// ExampleView is the [Example] on the board.
type ExampleView struct{ Play lesson.Game }

// OffersExample reports whether a game can be played on the board now.
func (p Progress) OffersExample() bool { return p.Shown.Kind == lesson.Intro }

// ControlExample starts, rewinds or closes the game on the board.
func (s *Session) ControlExample(action ExampleAction) error {
	switch open := s.info.Example.Open; {
	case action == StartExample && s.info.OffersExample():
		s.setExample(Example{Open: true})
	case action == UndoExample && open:
		s.setExample(Example{Open: true, Takes: s.example().Play.Undo().Takes()})
	case action == CloseExample && open:
		s.setExample(Example{})
	default:
		return ErrNotNow
	}
	return nil
}

// TakeInExample makes the next move, for either player.
func (s *Session) TakeInExample(move lesson.Move) error {
	if !s.info.Example.Open {
		return ErrNotNow
	}
	play, err := s.example().Play.Play(move)
	if err == nil {
		s.setExample(Example{Open: true, Takes: play.Takes()})
	}
	return err
}

func (s *Session) setExample(example Example) {
	s.update(func(info *Info) {
		info.Example = example
		info.Revision++
	})
}

// example is nil unless the game is open.
func (s *Session) example() *ExampleView {
	if !s.info.Example.Open {
		return nil
	}
	play, _ := s.info.Plan.NewGame(0).PlayTakes(s.info.Example.Takes) // they were checked before they were written
	return &ExampleView{Play: play}
}
