package onepile

import (
	"slices"
	"strconv"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// checkVersions is the least number of versions of each question. Among them,
// every place in the row of choices is right equally often.
const checkVersions = 12

// votes offer act one's piles, in the order of its strip.
func (v Variant) votes() map[string]*lesson.Vote {
	traps := v.Traps(v.Start)
	strip := lesson.StripPositions(v, v.Start, traps[0], v.Gap())
	return map[string]*lesson.Vote{
		"strip1": strip.Sank(words.VoteSank.With(), Rungs),
		"rung1":  strip.Leave(lesson.Piles(traps[0]), voteLeave.With(traps[0]), 2),
		"rung3":  strip.Next(lesson.Piles(traps[1]), words.VoteNext.With(traps[1]), Rungs),
	}
}

// check asks only about piles that neither strip has shown, or rules that nobody has played.
func (v Variant) check() [lesson.CheckLength]*lesson.Poll {
	take, largest := v.askTake()
	return [...]*lesson.Poll{take, v.askSeat(largest), v.askTrap()}
}

// askTake also returns the largest pile that it asks about.
func (v Variant) askTake() (poll *lesson.Poll, pile int) {
	poll = &lesson.Poll{ID: "check.move", Topic: words.CheckTakeTopic.With(), Knows: lesson.KnownFrom(lesson.Piles(v.Start - 1))}
	for pile = v.Pile(ActTwo); len(poll.Versions) < checkVersions || len(poll.Versions)%v.MaxTake != 0; {
		pile++
		best := v.WinningTake(pile)
		if best == 0 {
			continue
		}
		version := lesson.Version{Ask: checkTake.With(pile), Reason: words.CheckTakeWhy.With(best, pile-best)}
		for _, take := range v.Takes() {
			version.Choices = append(version.Choices, lesson.Choice{Value: strconv.Itoa(take), Right: take == best})
		}
		poll.Versions = append(poll.Versions, version)
	}
	return poll, pile
}

// askSeat asks about traps beyond a pile, and about as many piles between them.
func (v Variant) askSeat(beyond int) *lesson.Poll {
	poll := &lesson.Poll{ID: "check.seat", Topic: words.CheckSeatTopic.With(), Knows: lesson.KnownFrom(lesson.Piles(v.Pile(ActTwo)))}
	traps := v.Traps(largestSolved)
	for i, trap := range traps[len(v.Traps(beyond)):][:checkVersions/2] {
		between := trap + 1 + i%v.MaxTake
		best := v.WinningTake(between)
		poll.Versions = append(poll.Versions,
			lesson.SeatVersion(v, lesson.Piles(trap), checkSeat.With(trap), checkSecond.With(trap, traps[0], v.Gap())),
			lesson.SeatVersion(v, lesson.Piles(between), checkSeat.With(between), checkFirst.With(best, between-best)))
	}
	return poll
}

// askTrap offers four piles in a row, under another largest take. One
// of them is a trap, and was not under the lesson's rules.
func (v Variant) askTrap() *lesson.Poll {
	const choices, trapsPerRule = 4, 3
	poll := &lesson.Poll{ID: "check.rule", Topic: words.CheckRuleTopic.With(), Knows: lesson.KnownFrom(lesson.Piles(v.Start + v.Gap() + 1))}
	maxTakes := slices.DeleteFunc([]int{3, 4, 5}, func(take int) bool { return take == v.MaxTake })
	for i := range checkVersions {
		changed := Rules{MaxTake: maxTakes[i/trapsPerRule%2], LastWins: v.LastWins}
		traps := changed.Traps(largestSolved)
		lowest := traps[0]
		traps = slices.DeleteFunc(traps[1:], func(pile int) bool { return v.IsTrap(lesson.Piles(pile)) })
		trap := traps[i%trapsPerRule]
		version := lesson.Version{
			Ask:    checkRule.With(words.OneOf(changed.Takes())),
			Reason: checkRuleWhy.With(changed.Gap(), trap, lowest),
		}
		for place := range choices {
			pile := lesson.Piles(trap - i%choices + place)
			version.Choices = append(version.Choices, lesson.PositionChoice(pile, changed.IsTrap(pile)))
		}
		poll.Versions = append(poll.Versions, version)
	}
	return poll
}
