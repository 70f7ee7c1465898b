package session

import (
	"time"

	"lastcoin/internal/lesson"
)

// Cue names the turn that a move is for, so that a tap which is repeated or
// late does nothing. Games are numbered for each student alone, from 1.
type Cue struct{ Game, Turn int }

// Take makes a student's move.
func (s *Session) Take(id StudentID, cue Cue, move lesson.Move, m Moment) error {
	g, err := s.cuedGame(id, cue, m)
	if err != nil {
		return err
	}
	if g.mover() != id || g.changingOver() {
		return ErrNotNow
	}
	if !g.play.Allows(move) {
		return lesson.ErrIllegalMove
	}
	s.move(g, move, s.info.playTime(m.Now))
	return nil
}

// AcceptHouse leaves a stalled partner. Both then play the house.
func (s *Session) AcceptHouse(id StudentID, cue Cue, m Moment) error {
	g, err := s.cuedGame(id, cue, m)
	if err != nil {
		return err
	}
	if !g.offersHouse(id) {
		return ErrNotNow
	}
	s.match(id, House, Accepted, m)
	s.match(g.mover(), House, Deserted, m)
	return nil
}

// cuedGame returns the game in play that cue names.
func (s *Session) cuedGame(id StudentID, cue Cue, m Moment) (*game, error) {
	s.Settle(m)
	st, err := s.student(id)
	if err != nil {
		return nil, err
	}
	g := s.current(st.pair)
	if g == nil || g.Outcome != Playing || cue != st.cue() {
		return nil, ErrStale
	}
	if !s.info.Running() {
		return nil, ErrNotNow
	}
	return g, nil
}

func (st *student) cue() Cue { return Cue{Game: len(st.games), Turn: st.pair.game.play.Played()} }

// current returns the pair's latest game of the act under way, or nil.
func (s *Session) current(p *pair) *game {
	if p == nil || p.Ended || p.game == nil || !s.info.playing() || p.game.Act != s.info.Reached.Act {
		return nil
	}
	return p.game
}

// deal starts a pair's next game. The first move changes hands with each finished game.
func (s *Session) deal(p *pair, at time.Duration) {
	act := s.info.Reached.Act
	s.write(Game{
		ID:      len(s.games),
		PairID:  p.ID,
		Act:     act,
		Opener:  p.finished % 2,
		Dealt:   at,
		Outcome: Playing,
		LeftOut: p.game != nil && p.game.Act == act && p.game.LeftOut,
	})
}

// move is the one way a take is made, by a student, the house or the server.
func (s *Session) move(g *game, move lesson.Move, at time.Duration) {
	s.write(Turn{GameID: g.ID, Number: g.play.Played(), Faced: g.play.Position(), Move: move, At: at})
	if g.play.Over() {
		s.conclude(g, Finished)
	}
}

func (s *Session) conclude(g *game, outcome Outcome) {
	row := g.Game
	row.Outcome = outcome
	s.write(row)
}

func (g *game) student(p lesson.Player) StudentID { return g.pair.Students[(g.Opener+int(p))%2] }

func (g *game) mover() StudentID { return g.student(g.play.Mover()) }

func (g *game) playerOf(id StudentID) lesson.Player {
	if g.student(lesson.First) == id {
		return lesson.First
	}
	return lesson.Second
}

func (g *game) hasMoved(id StudentID) bool { return g.play.Played() > int(g.playerOf(id)) }

func (g *game) forced() bool { return lesson.Forced(g.play.Rules, g.play.Position()) }

func (g *game) houseMove() lesson.Move { return lesson.HouseMove(g.play.Rules, g.play.Position()) }

func (g *game) offersHouse(id StudentID) bool {
	return g.pair.stalled && !g.pair.sharing() && g.mover() != id
}
