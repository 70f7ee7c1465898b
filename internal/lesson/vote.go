package lesson

import (
	"slices"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// Vote is a poll that a teacher may put to the room before the pen shows the result.
// Its choices are every position on the chart, so they give nothing away.
type Vote struct {
	Poll
	Rung int // the [Reveal.Rungs] at which the pen shows the result
}

// ChartedPositions is the positions of an act's chart, in its own order, from which votes are made.
type ChartedPositions struct {
	Rules     Rules
	Positions []Position
	Columns   int // in a row of buttons
}

// StripPositions returns the piles from start down to last, in the order of a strip whose traps repeat every period.
func StripPositions(r Rules, start, last, period int) ChartedPositions {
	strip := ChartedPositions{Rules: r, Columns: 5}
	if period%strip.Columns == 0 { // the traps would stand in the same columns
		strip.Columns++
	}
	for pile := start; pile >= last; pile-- {
		strip.Positions = append(strip.Positions, Piles(pile))
	}
	return strip
}

// Sank asks for every trap.
func (c ChartedPositions) Sank(ask words.Phrase, rung int) *Vote {
	return c.vote(Poll{ID: "sank", Several: true, Knows: seesTrap}, ask, rung, func(p Position) (bool, i18n.Message) {
		return c.Rules.IsTrap(p), i18n.Message{} // any reason would give away what the pen is yet to find
	})
}

// Leave asks for every position from which one move leaves trap.
func (c ChartedPositions) Leave(trap Position, ask words.Phrase, rung int) *Vote {
	sees := func(l Learner, right Choice) bool { return l.Sees(right.Position) }
	return c.vote(Poll{ID: "leave", Several: true, Knows: sees}, ask, rung, func(p Position) (bool, i18n.Message) {
		if slices.ContainsFunc(slices.Collect(Moves(c.Rules, p)), func(m Move) bool { return m.From(p) == trap }) {
			return true, i18n.M("From {position}, one move leaves {trap}.", p, trap)
		}
		return false, i18n.M("No move from {position} leaves {trap}.", p, trap)
	})
}

// Next asks for the smallest trap above trap.
func (c ChartedPositions) Next(trap Position, ask words.Phrase, rung int) *Vote {
	above := slices.DeleteFunc(slices.Clone(c.Positions), func(p Position) bool { return !c.Rules.IsTrap(p) || p.Total() <= trap.Total() })
	next := slices.MinFunc(above, func(a, b Position) int { return a.Total() - b.Total() })
	return c.vote(Poll{ID: "next", Knows: seesTrap}, ask, rung, func(p Position) (bool, i18n.Message) {
		if m, found := WinningMove(c.Rules, p); found {
			return false, i18n.M("From {position}, one move leaves the trap {trap}, so it wins.", p, m.From(p))
		}
		if p != next {
			return false, i18n.M("{position} is a trap, but not the next one.", p)
		}
		return true, i18n.Message{}
	})
}

func (c ChartedPositions) vote(poll Poll, ask words.Phrase, rung int, mark func(Position) (right bool, why i18n.Message)) *Vote {
	version := Version{Ask: ask}
	for _, p := range c.Positions {
		right, why := mark(p)
		choice := PositionChoice(p, right)
		choice.Why = why
		version.Choices = append(version.Choices, choice)
	}
	poll.Columns, poll.Versions = c.Columns, []Version{version}
	return &Vote{poll, rung}
}

// PositionChoice returns the choice that is a position, and that sends it as "5" or "2 2".
func PositionChoice(p Position, right bool) Choice {
	return Choice{Value: strings.ReplaceAll(p.String(), ",", ""), Position: p, Right: right}
}

// seesTrap is true of a learner who would leave the trap, given one coin more.
func seesTrap(l Learner, trap Choice) bool {
	return l.Sees(trap.Position.With(0, trap.Position.Pile(0)+1))
}
