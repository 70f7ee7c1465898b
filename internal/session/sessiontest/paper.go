package sessiontest

import (
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// byHand returns something that a teacher does for students with no device.
func (w *Walk) byHand(s *session.Session) func() error {
	switch info := s.Info(); {
	case info.Shown.Kind == lesson.Intro || info.OffersExample() && w.oneIn(2) || w.oneIn(20):
		return w.example(s)
	case w.oneIn(5):
		counts := [2]int{w.rng.IntN(20) - 1, w.rng.IntN(20)}
		return func() error { return s.CountHands(counts) }
	case w.oneIn(4):
		return func() error { return s.UndoGame(w.rng.IntN(6) - 1) }
	default:
		return w.slipOfPaper(s)
	}
}

// example plays on the board, whether or not a game is open there.
func (w *Walk) example(s *session.Session) func() error {
	if open := s.Board().Example; open != nil && !w.oneIn(5) {
		return func() error { return s.TakeInExample(w.move(open.Play)) }
	}
	actions := []session.ExampleAction{
		session.StartExample, session.StartExample, session.StartExample, session.UndoExample, session.CloseExample,
		session.MoveFirst, session.MoveSecond, session.AnotherStart, session.PlayVolunteer, session.PlayComputer,
	}
	return func() error { return s.ControlExample(actions[w.rng.IntN(len(actions))]) }
}

// slipOfPaper enters a game that may be unfinished, or of the wrong act.
func (w *Walk) slipOfPaper(s *session.Session) func() error {
	plan := s.Info().Plan
	act := lesson.Act(w.rng.IntN(int(s.Info().Reached.Act) + 1))
	game := plan.NewGame(act)
	if w.oneIn(5) {
		game = plan.NewGame(lesson.Act(w.rng.IntN(len(plan.Acts))))
	}
	for !game.Over() && !w.oneIn(60) {
		game, _ = game.Play(w.move(game)) // an illegal move is tried again
	}
	return func() error { return s.EnterGame(act, game.Takes(), w.Moment()) }
}
