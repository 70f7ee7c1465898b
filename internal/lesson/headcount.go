package lesson

import "slices"

// EnoughChances is the fewest chances from which a student's play is judged.
const EnoughChances = 5

// Attempts is one student's chances in one act. It reaches results only as part of a [Headcount].
type Attempts struct {
	games, taken int
	odds         []Odds // of taking each chance at random, sorted
}

// Add counts a player's part in a finished game, or with n of -1 takes it off again.
func (a *Attempts) Add(g Game, p Player, n int) {
	a.games += n
	for turn := range g.Turns() {
		if turn.Player != p {
			continue
		}
		score := scoreOf(g.Rules, turn)
		if score.Chances == 0 {
			continue
		}
		a.taken += n * score.Taken
		if i, _ := slices.BinarySearch(a.odds, score.Random); n > 0 {
			a.odds = slices.Insert(a.odds, i, score.Random)
		} else {
			a.odds = slices.Delete(a.odds, i, i+1)
		}
	}
}

// oddsOfMost returns the odds that random play takes more than half of the chances.
func (a *Attempts) oddsOfMost() Odds {
	// exactly[k] is the probability of having taken exactly k so
	// far. Once k passes half, it is added to most instead.
	exactly := make([]float64, len(a.odds)/2+1)
	exactly[0] = 1
	most := 0.0
	for _, odds := range a.odds {
		p := odds.Float()
		most += exactly[len(exactly)-1] * p
		for k := len(exactly) - 1; k > 0; k-- {
			exactly[k] = exactly[k]*(1-p) + exactly[k-1]*p
		}
		exactly[0] *= 1 - p
	}
	return Odds(most * float64(Certain))
}

// Headcount counts the students who finished a game of an act, by how they used their chances.
type Headcount struct {
	Judged int  // had at least [EnoughChances]
	Most   int  // of those, took more than half
	Random Odds // what Most would average under random play
	TooFew int  // the rest, such as one whose partner never slipped
}

// Headcount counts the student, if they finished a game.
func (a *Attempts) Headcount() Headcount {
	switch {
	case a.games == 0:
		return Headcount{}
	case len(a.odds) < EnoughChances:
		return Headcount{TooFew: 1}
	}
	h := Headcount{Judged: 1, Random: a.oddsOfMost()}
	if 2*a.taken > len(a.odds) {
		h.Most = 1
	}
	return h
}

// Plus returns both headcounts together.
func (h Headcount) Plus(other Headcount) Headcount {
	return Headcount{h.Judged + other.Judged, h.Most + other.Most, h.Random + other.Random, h.TooFew + other.TooFew}
}
