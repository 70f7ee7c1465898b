package anyrule

import (
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// VotedValues is how many values the vote offers. Four takes can give none above 4.
const VotedValues = 5

const (
	checkVersions = 12
	checkValues   = 4 // the check offers the values from 0 to 3
	// A phone has room for this much of a grid, and an answer holds fewer than 64 picks.
	votedRows, votedColumns = 9, 7
)

func (v *Variant) votes() map[string]*lesson.Vote {
	return map[string]*lesson.Vote{
		"strip1":  v.strip().Sank(words.VoteSank.With(), SieveRungs),
		"sieve2":  v.nextTrap(1),
		"grid2":   v.grid(),
		"values2": v.value(),
	}
}

func (v *Variant) strip() lesson.ChartedPositions {
	return lesson.StripPositions(v, v.Starts[ActOne].Total(), 0, v.Period)
}

// nextTrap asks for the trap that follows the nth, counting from 0.
func (v *Variant) nextTrap(nth int) *lesson.Vote {
	trap := v.Traps(v.Starts[ActOne].Total())[nth]
	return v.strip().Next(lesson.Piles(trap), words.VoteNext.With(trap), nth+2)
}

// nextTrapChoices offers the first few piles above 0. No set of takes crosses off more than four in a row.
func (v *Variant) nextTrapChoices() []lesson.Choice {
	choices := v.nextTrap(0).Versions[0].Choices
	slices.Reverse(choices)
	return choices[1 : mostTakes+2]
}

// grid asks which cells sank. Of a large grid it offers the part that holds the [Variant.Matched].
func (v *Variant) grid() *lesson.Vote {
	start := v.Starts[ActTwo]
	rows, columns := min(start.Pile(0)+1, votedRows), min(start.Pile(1)+1, votedColumns)
	top, left := max(v.Matched.Pile(0)+1-rows, 0), max(v.Matched.Pile(1)+1-columns, 0)
	grid := lesson.ChartedPositions{Rules: v, Columns: columns}
	for p := range lesson.Within(lesson.Piles(rows-1, columns-1)) {
		grid.Positions = append(grid.Positions, lesson.Piles(top+p.Pile(0), left+p.Pile(1)))
	}
	vote := grid.Sank(words.PilesVoteSank.With(), ValuesRung)
	vote.ID = "cells" // the strip's vote already has the usual ID
	return vote
}

func (v *Variant) value() *lesson.Vote {
	version := lesson.Version{Ask: voteValue.With(v.Asked()), Choices: v.valueChoices(v.Asked(), VotedValues)}
	poll := lesson.Poll{ID: "value", Columns: VotedValues, Versions: []lesson.Version{version}, Knows: lesson.KnownFrom(lesson.Piles(v.Asked()))}
	return &lesson.Vote{Poll: poll, Rung: ValuesRung}
}

// valueChoices offers values from 0 for a pile. Each value is shown as a Nim pile of that size.
func (r Rules) valueChoices(pile, count int) (choices []lesson.Choice) {
	for value := range count {
		choice := lesson.PositionChoice(lesson.Piles(value), value == r.Value(pile))
		if slices.Contains(r.Reached(pile), value) {
			choice.Why = i18n.M("A move from {pile} reaches the value {value}, so that is not missing.", pile, value)
		} else if !choice.Right {
			choice.Why = i18n.M("{value} is missing, but so is a smaller value.", value)
		}
		choices = append(choices, choice)
	}
	return choices
}

// firstMoves offers a winning move from act two's start, and a losing one from each pile. A phone has room for no more.
func (v *Variant) firstMoves() (choices []lesson.Choice) {
	start := v.Starts[ActTwo]
	best, _ := lesson.WinningMove(v, start)
	offered := map[int]bool{} // by pile
	for m := range lesson.Moves(v, start) {
		left := m.From(start)
		unbroken := strings.ReplaceAll(left.String(), " ", "\u00a0") // so that a narrow button keeps the piles on one line
		choice := lesson.Choice{Value: m.String(), Says: i18n.M("Leave {position}", unbroken), Right: m == best}
		if !choice.Right {
			if v.IsTrap(left) || offered[m.Pile] {
				continue
			}
			offered[m.Pile] = true
			choice.Why = i18n.M("The values of {position} are {values}, so your partner can make them equal.", left, i18n.And(v.Values(left.Piles())))
		}
		choices = append(choices, choice)
	}
	return choices
}

// askMove asks for the winning take from a pile beyond the strip. Each take
// is the right one in turn, and no other take on offer wins too.
func (v *Variant) askMove() *lesson.Poll {
	start := v.Starts[ActOne].Total()
	poll := &lesson.Poll{ID: "check.move", Topic: words.CheckTakeTopic.With(), Knows: lesson.KnownFrom(lesson.Piles(start + 1))}
	for i := range checkVersions {
		best, from := v.Takes[i%len(v.Takes)], start+1+i/len(v.Takes)*v.Period
		var fullest lesson.Version
		for pile := from; pile < from+v.Period; pile++ {
			version := lesson.Version{Ask: checkMove.With(pile), Reason: words.CheckTakeWhy.With(best, pile-best)}
			for _, take := range v.Takes {
				if take == best || v.Value(pile-take) != 0 {
					version.Choices = append(version.Choices, lesson.Choice{Value: strconv.Itoa(take), Right: take == best})
				}
			}
			if v.Value(pile-best) == 0 && len(version.Choices) > len(fullest.Choices) {
				fullest = version
			}
		}
		poll.Versions = append(poll.Versions, fullest)
	}
	return poll
}

// askSeat asks about unequal piles that each win alone, and are beyond the grid. Half of them are traps.
func (v *Variant) askSeat() *lesson.Poll {
	var traps, wins []lesson.Version
	for a := v.Starts[ActTwo].Pile(0) + 1; min(len(traps), len(wins)) < checkVersions/2; a++ {
		for b := 1; b < a && v.Value(a) != 0; b++ {
			p := lesson.Piles(a, b)
			if best, found := lesson.WinningMove(v, p); !found {
				traps = append(traps, lesson.SeatVersion(v, p, words.PilesCheckSeat.With(p), checkTrap.With(v.Value(a))))
			} else if v.Value(b) != 0 && len(wins) <= len(traps) { // so that both kinds have piles of a like size
				wins = append(wins, lesson.SeatVersion(v, p, words.PilesCheckSeat.With(p), checkFirst.With(best.From(p))))
			}
		}
	}
	poll := &lesson.Poll{ID: "check.seat", Topic: words.CheckSeatTopic.With(), Knows: lesson.KnownFrom(v.Starts[ActTwo])}
	for i := range checkVersions / 2 {
		poll.Versions = append(poll.Versions, traps[i], wins[i])
	}
	return poll
}

// askValue asks for a pile's value under a different set of takes. It uses the
// smallest piles whose value then changes, and each value is right equally often.
func (v *Variant) askValue() *lesson.Poll {
	var others []Rules
	for _, takes := range TakeSets() {
		others = append(others, solve(takes))
	}
	var byValue [checkValues][]lesson.Version
	for pile := 3; pile <= 2*largestTake; pile++ {
		for _, other := range others {
			if value := other.Value(pile); value < checkValues && value != v.Value(pile) {
				byValue[value] = append(byValue[value], lesson.Version{
					Ask:     checkValue.With(words.OneOf(other.Takes), pile),
					Choices: other.valueChoices(pile, checkValues),
					Reason:  checkWhy.With(words.OneOf(other.Reached(pile)), value),
				})
			}
		}
	}
	poll := &lesson.Poll{ID: "check.rule", Topic: checkTopic.With(), Knows: lesson.KnownFrom(v.Starts[ActTwo])}
	for i := range checkVersions {
		poll.Versions = append(poll.Versions, byValue[i%checkValues][i/checkValues])
	}
	return poll
}
