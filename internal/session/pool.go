package session

import (
	"math"
	"slices"

	"lastcoin/internal/lesson"
)

// Pool is the counts of a teacher's earlier classes, which a small class's chart
// can be shown together with. It is a copy, taken when the teacher asked for it,
// and is stored as JSON.
type Pool struct {
	Sessions []int64     `json:"sessions"` // erasing any of them erases the pool
	Acts     []PooledAct `json:"acts"`
}

// PooledAct is the earlier classes' finished games in one act.
type PooledAct struct {
	Classes   int              `json:"classes"`         // those that finished a game in it
	Wins      [2]int           `json:"wins"`            // by player
	Positions []PooledPosition `json:"positions"`       // only those that were played
	Curve     []PooledChances  `json:"curve,omitempty"` // older pools lack it
}

// PooledChances is the [lesson.Score] of the turns with so many coins left.
type PooledChances struct {
	Coins    int         `json:"coins"`
	Chances  int         `json:"chances"`
	Taken    int         `json:"taken"`
	Random   lesson.Odds `json:"random"`
	Variance lesson.Odds `json:"variance"`
}

// PooledPosition counts the turns taken from one position, by how the mover's game ended.
type PooledPosition struct {
	Piles []int `json:"piles"`
	Won   int   `json:"won"`
	Lost  int   `json:"lost"`
}

// NewPooledAct returns what a pool keeps of t, which is the sum of so many classes.
func NewPooledAct(t lesson.Tally, classes int) PooledAct {
	act := PooledAct{Classes: classes, Wins: t.Wins}
	for position, count := range t.Faced {
		act.Positions = append(act.Positions, PooledPosition{Piles: position.Piles(), Won: count.Won, Lost: count.Lost})
	}
	slices.SortFunc(act.Positions, func(a, b PooledPosition) int { return slices.Compare(a.Piles, b.Piles) })
	for _, band := range t.Curve.Bands(math.MaxInt16) { // each is one coin wide
		if s := t.Curve.Sum(lesson.Everything, band); s.Chances > 0 {
			act.Curve = append(act.Curve, PooledChances{band.Low, s.Chances, s.Taken, s.Random, s.Variance})
		}
	}
	return act
}

// earlier returns the pool's counts for each act, or none if p is nil.
func (p *Pool) earlier() (acts []lesson.EarlierClasses) {
	if p == nil {
		return nil
	}
	for _, act := range p.Acts {
		tally := lesson.Tally{Wins: act.Wins, Faced: map[lesson.Position]lesson.Count{}, Curve: lesson.Curve{}}
		for _, position := range act.Positions {
			tally.Faced[lesson.Piles(position.Piles...)] = lesson.Count{Won: position.Won, Lost: position.Lost}
		}
		for _, c := range act.Curve {
			tally.Curve[lesson.When{Game: lesson.NoPair, Coins: c.Coins}] = lesson.Score{Chances: c.Chances, Taken: c.Taken, Random: c.Random, Variance: c.Variance}
		}
		acts = append(acts, lesson.EarlierClasses{Classes: act.Classes, Tally: tally})
	}
	return acts
}

// SetPool adds pool to the board's charts, or with nil shows the class alone again.
// The trays and the session's results never include it.
func (s *Session) SetPool(pool *Pool) { s.update(func(info *Info) { info.Pool = pool }) }
