package lesson

import (
	"cmp"
	"maps"
	"slices"
)

// Curve is an act's chances, by when they came.
type Curve map[When]Score

// When places a turn in a pair's experience, and in its game.
type When struct {
	Game  int // the pair's nth game of the act, from 1, or [NoPair]
	Coins int // left in all the piles
}

// NoPair is the game number of a game whose players are unknown, such as one played on paper.
const NoPair = 0

func (c *Curve) add(when When, more Score) {
	if *c == nil {
		*c = Curve{}
	}
	if sum := (*c)[when].Plus(more); sum.Chances == 0 {
		delete(*c, when)
	} else {
		(*c)[when] = sum
	}
}

// Whens lists the curve's keys by game, and within a game from the most coins to the fewest.
func (c Curve) Whens() []When {
	return slices.SortedFunc(maps.Keys(c), func(a, b When) int { return cmp.Or(a.Game-b.Game, b.Coins-a.Coins) })
}

// Span is the whole numbers from Low to High.
type Span struct{ Low, High int }

func (s Span) holds(n int) bool { return s.Low <= n && n <= s.High }

// Sum adds up the chances in a span of games and a span of coins.
func (c Curve) Sum(games, coins Span) (sum Score) {
	for when, score := range c {
		if games.holds(when.Game) && coins.holds(when.Coins) {
			sum = sum.Plus(score)
		}
	}
	return sum
}

// Bands cuts the coins into at most n equal spans, counted from the end of the
// game, and returns them in the order of play. The last reaches the last coin,
// and the first the most coins from which there was a chance.
func (c Curve) Bands(n int) (bands []Span) {
	most := 0
	for when := range c {
		most = max(most, when.Coins)
	}
	width := (most + n - 1) / n
	for low := 1; low <= most; low += width {
		bands = append(bands, Span{low, min(low+width-1, most)})
	}
	slices.Reverse(bands)
	return bands
}
