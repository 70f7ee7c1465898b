package graphgame

import (
	"iter"

	"lastcoin/internal/grundy"
)

// Answer is the kind of result that solving a game gives.
type Answer int

// The kinds of result.
const (
	Grundy Answer = iota // a Sprague-Grundy value
	Result               // win, lose or draw, and how soon
	Length               // how many moves the whole game lasts
	Winner               // which of two sides wins
)

// Outcome is how a game ends for the player who is to move.
type Outcome int

// The outcomes. Each is the negative of the other player's.
const (
	Lose Outcome = iota - 1
	Draw
	Win
)

// Verdict is how a position ends under perfect play.
type Verdict struct {
	Outcome Outcome
	Value   int // a Sprague-Grundy value, or a length
	Moves   int // until the end, if the winner hurries and the loser holds out
}

// before returns what next's verdict means one move earlier, at p.
func (g *Game) before(p, next Position, v Verdict) Verdict {
	if !g.sided() || p.second != next.second {
		v.Outcome = -v.Outcome
	}
	v.Moves++
	return v
}

// rank orders verdicts as the player to move at p prefers them.
func (g *Game) rank(p Position, v Verdict) int {
	const longerThanAnyGame = 1000
	switch {
	case g.Answer != Length:
		return int(v.Outcome) * (longerThanAnyGame - v.Moves)
	case p.second:
		return v.Value
	default:
		return -v.Value
	}
}

// best returns p's verdict, given a judge of the positions one move away.
func (g *Game) best(p Position, options moves, judge func(Position) Verdict) Verdict {
	var best Verdict
	found := false
	for _, next := range options {
		if v := g.before(p, next, judge(next)); !found || g.rank(p, v) > g.rank(p, best) {
			best, found = v, true
		}
	}
	switch {
	case found:
		return best
	case g.ending != nil:
		return g.ending(g, p)
	default:
		return Verdict{Outcome: Lose}
	}
}

// The most that solving one game may take. They bound a request's time and memory.
const (
	MaxPositions = 20_000
	MaxMoves     = 130_000
)

// A search lists a game's moves until it has looked at too many. It then lists none,
// so that the solver returns at once, with a result that is thrown away.
type search struct {
	game             *Game
	positions, moves int
}

func (s *search) tooLarge() bool { return s.positions > MaxPositions || s.moves > MaxMoves }

func (s *search) from(p Position) moves {
	return func(yield func(Move, Position) bool) {
		s.positions++
		s.game.moves(s.game, p)(func(m Move, next Position) bool {
			s.moves++
			return !s.tooLarge() && yield(m, next)
		})
	}
}

// byMex judges a game that always ends, and that whoever cannot move loses.
func byMex(s *search) func(Position) Verdict {
	game := grundy.Game[Position]{Moves: func(p Position) iter.Seq[Position] {
		return func(yield func(Position) bool) {
			s.from(p)(func(_ Move, next Position) bool { return yield(next) })
		}
	}}
	if s.game.fallsApart {
		game.Parts = s.game.split
	}
	solver := grundy.NewSolver(game)
	return func(p Position) Verdict {
		if value := solver.Value(p); value > 0 {
			return Verdict{Outcome: Win, Value: value}
		}
		return Verdict{Outcome: Lose}
	}
}

// byMinimax judges any game that always ends.
func byMinimax(s *search) func(Position) Verdict {
	known := map[Position]Verdict{}
	var judge func(Position) Verdict
	judge = func(p Position) Verdict {
		v, ok := known[p]
		if !ok {
			v = s.game.best(p, s.from(p), judge)
			known[p] = v
		}
		return v
	}
	return judge
}

// byRounds judges a game in which only the token moves, perhaps for ever. Each round works
// back one move further from the dead ends. A vertex that no round reaches is a draw.
func byRounds(s *search) func(Position) Verdict {
	g := s.game
	verdicts := make([]Verdict, g.Graph.Len())
	judge := func(p Position) Verdict { return verdicts[p.token] }
	for range g.Graph.Len() {
		next := make([]Verdict, len(verdicts))
		for v := range next {
			p := Position{token: uint8(v)}
			next[v] = g.best(p, g.moves(g, p), judge)
		}
		verdicts = next
	}
	return judge
}
