package manypiles

import (
	"iter"
	"slices"

	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// Each question of the check, except the one about seats, has four
// choices. Across its versions, each is right equally often.
const (
	checkChoices  = 4
	checkVersions = 3 * checkChoices
)

// votes offer act one's positions, in the order of its grid.
func votes() map[string]*lesson.Vote {
	start, rings := starts[ActOne], GridInk(GridRungs).Rings
	grid := lesson.ChartedPositions{Rules: Rules{}, Positions: slices.Collect(lesson.Within(start)), Columns: start.Pile(1) + 1}
	return map[string]*lesson.Vote{
		"grid1": grid.Sank(words.PilesVoteSank.With(), GridRungs),
		"rung2": grid.Leave(rings[1], voteLeave.With(rings[1]), 3),
		"rung3": grid.Next(rings[2], voteNext.With(rings[2]), GridRungs),
	}
}

// check asks only about piles that the board has not shown, or rules that nobody has played.
func check() [lesson.CheckLength]*lesson.Poll {
	var losing, winning []lesson.Position
	charted := slices.Collect(lesson.Within(starts[ActTwo]))
	for p := range lesson.Within(lesson.Piles(MaxPile, MaxPile, MaxPile)) {
		rising := 0 < p.Pile(0) && p.Pile(0) < p.Pile(1) && p.Pile(1) < p.Pile(2)
		switch {
		case !rising || p == starts[ActThree] || slices.Contains(charted, p):
		case traps[p]:
			losing = append(losing, p)
		default:
			winning = append(winning, p)
		}
	}
	move, unused := askMove(winning)
	return [...]*lesson.Poll{move, askSeat(losing, unused), askTrap()}
}

// askMove offers a run of moves, in their usual order, of which one wins. It returns the positions that it has not used.
func askMove(winning []lesson.Position) (poll *lesson.Poll, unused []lesson.Position) {
	poll = &lesson.Poll{ID: "check.move", Topic: words.CheckTakeTopic.With(), Knows: lesson.KnownFrom(starts[ActThree])}
	for len(poll.Versions) < checkVersions {
		place := len(poll.Versions) % checkChoices
		i := slices.IndexFunc(winning, func(p lesson.Position) bool { return movesAround(p, place) != nil })
		p, moves := winning[i], movesAround(winning[i], place)
		version := lesson.Version{Ask: checkTake.With(p), Reason: whyWins(p, moves[place])}
		for _, m := range moves {
			label := checkChoice.With(m.Take, p.Pile(m.Pile))
			version.Choices = append(version.Choices, lesson.Choice{Value: m.String(), Label: label, Right: traps[m.From(p)]})
		}
		poll.Versions, winning = append(poll.Versions, version), slices.Delete(winning, i, i+1)
	}
	return poll, winning
}

// movesAround returns a run of moves from p in which only the one at place wins, or nil.
func movesAround(p lesson.Position, place int) []lesson.Move {
	wins := func(m lesson.Move) bool { return traps[m.From(p)] }
	for moves := slices.Collect(lesson.Moves(Rules{}, p)); len(moves) >= checkChoices; moves = moves[1:] {
		if run := moves[:checkChoices]; slices.IndexFunc(run, wins) == place && !slices.ContainsFunc(run[place+1:], wins) {
			return run
		}
	}
	return nil
}

func whyWins(p lesson.Position, m lesson.Move) words.Phrase {
	return checkTakeWhy.With(m.Take, p.Pile(m.Pile), m.From(p))
}

// askSeat asks about every losing position, and as many winning ones.
func askSeat(losing, winning []lesson.Position) *lesson.Poll {
	poll := &lesson.Poll{ID: "check.seat", Topic: words.CheckSeatTopic.With(), Knows: lesson.KnownFrom(starts[ActThree])}
	for i, trap := range losing {
		best, _ := Mend(winning[i])
		poll.Versions = append(poll.Versions,
			lesson.SeatVersion(Rules{}, trap, words.PilesCheckSeat.With(trap), checkSecond.With(trap)),
			lesson.SeatVersion(Rules{}, winning[i], words.PilesCheckSeat.With(winning[i]), whyWins(winning[i], best)))
	}
	return poll
}

// askTrap limits the take, and offers only unequal piles, so that copying alone does not find the trap.
func askTrap() *lesson.Poll {
	const mostTaken = checkChoices - 1
	solver := grundy.NewSolver(grundy.Game[lesson.Position]{Moves: func(p lesson.Position) iter.Seq[lesson.Position] {
		tooFar := func(left lesson.Position) bool { return p.Total()-left.Total() > mostTaken }
		return slices.Values(slices.DeleteFunc(slices.Collect(following(p)), tooFar))
	}})
	poll := &lesson.Poll{ID: "check.rule", Topic: words.CheckRuleTopic.With(), Knows: lesson.KnownFrom(starts[ActThree])}
	for i := range checkVersions {
		small := 1 + i%(checkVersions/checkChoices)
		version := lesson.Version{Ask: checkRule.With(mostTaken)}
		for place := range checkChoices {
			p := lesson.Piles(small, small+1+i%checkChoices+place)
			isTrap := solver.Value(p) == 0
			if isTrap {
				version.Reason = checkRuleWhy.With(p.Pile(1) - small)
			}
			version.Choices = append(version.Choices, lesson.PositionChoice(p, isTrap))
		}
		poll.Versions = append(poll.Versions, version)
	}
	return poll
}
