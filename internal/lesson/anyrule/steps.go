package anyrule

import (
	"slices"
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/typed"
	"lastcoin/internal/words"
)

// steps is the lesson's script: what the board says, and what the teacher asks.
func (v *Variant) steps(acts []lesson.ActPlan) []lesson.Step {
	last := v.Starts[ActThree]
	prediction := lesson.PredictionSteps(ActThree, words.PilesPredict.With(last), words.PilesPredicted.With(last),
		i18n.M("Second. {reason}", v.whyActThreeIsATrap()))
	for i := range prediction {
		prediction[i].Exhibit = lesson.Exhibit{Step: "values2", Focus: last} // the values stay up
	}
	return slices.Concat(lesson.Opening(), v.actOne(acts[ActOne]), v.sieve(), v.actTwo(acts[ActTwo]), v.valuesPen(), prediction, v.actThree(acts[ActThree]), v.closing())
}

func (v *Variant) actOne(act lesson.ActPlan) []lesson.Step {
	start := act.Start.Total()
	return []lesson.Step{
		lesson.PlayStep(act, 3*time.Minute, i18n.M("Pairs play game after game until the bell. The first move changes hands each time.")),
		lesson.TraysStep(ActOne, words.TraysCount.With(start), lesson.Prompt{
			Ask:    i18n.M("Which seat won more?"),
			Advice: i18n.M("Take a show of hands, and leave the reason open."),
			Answer: i18n.M("From {start} the second mover can always win, but beginners slip so often that the trays tend to come out close.", start),
		}),
		{
			ID: "strip1", Kind: lesson.Chart, Name: i18n.M("Act one’s strip"), Entry: i18n.M("Show every turn as a strip"),
			Caption: lesson.Caption{Title: words.StripTitle.With(), Lead: words.StripCount.With()},
			Prompt: lesson.Prompt{
				Ask:    i18n.M("Which piles sank? Is the gap always the same?"),
				Advice: i18n.M("Each layer is one turn: above the line if that player went on to win, below if they lost."),
				Answer: i18n.M("The traps are {traps}.", i18n.And(v.Traps(start))),
			},
			Checks: []lesson.Check{lesson.ShallowColumns(ActOne)},
		},
	}
}

func (v *Variant) sieve() []lesson.Step {
	start := v.Starts[ActOne]
	traps := v.Traps(start.Total())
	unreached := func(trap int) i18n.Message {
		return i18n.M("{trap}. A move from it leaves {piles}, and never a trap.", trap, i18n.Or(v.Below(trap)))
	}
	return lesson.PenSteps(ActOne, "sieve", i18n.M("The sieve"), words.StripCount.With(), []lesson.Step{{
		Caption: lesson.Caption{Title: words.Rung1Title.With(), Note: sieve1Note.With(words.OneOf(v.Above(0)))},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("What is the smallest pile that is not crossed off?"),
			Choices: v.nextTrapChoices(),
			Advice:  i18n.M("Have them try every take aloud."),
			Answer:  unreached(traps[1]),
		},
	}, {
		Caption: lesson.Caption{Title: sieve2Title.With(traps[1]), Note: sieve2Note.With(words.OneOf(v.Above(traps[1])), traps[1])},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("If {trap} is a trap, which is next?", traps[1]),
			Advice: i18n.M("Ask for the reason as well as the number."),
			Answer: unreached(traps[2]),
		},
	}, {
		Explains: 1,
		Caption:  lesson.Caption{Title: sieve3Title.With(v.Period), Note: sieve3Note.With(v.LargestTake())},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("So who wins from {start}?", start),
			Choices: lesson.WhoWins(v, start),
			Answer:  i18n.M("The second mover, if they never miss: {start} is ringed, so they can leave a ringed pile every time.", start),
		},
		Checks: []lesson.Check{lesson.ShallowColumns(ActOne)},
	}})
}

func (v *Variant) actTwo(act lesson.ActPlan) []lesson.Step {
	return []lesson.Step{
		lesson.PlayStep(act, 4*time.Minute, i18n.M("There are two piles now, and either alone is a win for the mover. Give no hints.")),
		lesson.TraysStep(ActTwo, words.PilesTrays.With(act.Start), lesson.Prompt{
			Ask:     i18n.M("Do two wins make a win?"),
			Choices: lesson.Either(i18n.M("Yes, always"), i18n.M("Only sometimes"), false),
			Advice:  i18n.M("Take a show of hands, and leave the reason open."),
			Answer:  i18n.M("Only sometimes. The first mover can win from {start}, but not from 1, 1.", act.Start),
		}),
		{
			ID: "grid2", Kind: lesson.Chart, Name: i18n.M("Act two’s grid"), Entry: i18n.M("Show every turn as a grid"),
			Caption: lesson.Caption{Title: words.GridTitle.With(), Lead: words.GridCount.With()},
			Prompt: lesson.Prompt{
				Ask:    i18n.M("Which cells sank, besides the equal piles?"),
				Advice: i18n.M("Each cell is a position. The darker it is, the more often its mover went on to lose."),
				Answer: i18n.M("Many unequal piles are traps, such as {trap}. Expect a few dark cells that are none: their winning move is hard to see.", v.Matched),
			},
			Checks: []lesson.Check{lesson.ShallowPositions(ActTwo), lesson.FalseTraps(ActTwo)},
		},
	}
}

func (v *Variant) valuesPen() []lesson.Step {
	start, asked := v.Starts[ActTwo], v.Asked()
	shared, matching, other := v.Matched.Pile(0), v.Matched.Pile(1), v.Unmatched.Pile(1)
	differences := lesson.Either(i18n.M("Only one of them wins alone"), i18n.M("Their moves lead to different kinds of pile"), false)
	differences[0].Why = i18n.M("Both win alone: from each, one move leaves a trap.")
	steps := lesson.PenSteps(ActTwo, "values", i18n.M("The pen again"), words.GridCount.With(), []lesson.Step{{
		Caption: lesson.Caption{Title: values1Title.With(), Note: values1Note.With(v.Matched, v.Unmatched)},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("How do {first} and {second} differ?", min(matching, other), max(matching, other)),
			Choices: differences,
			Advice:  i18n.M("Have them try every take aloud."),
			Answer: i18n.M("In where they can go. From {first} you can leave {these}, and from {second} you can leave {those}. Only {first} behaves like {shared}.",
				matching, i18n.Or(v.Below(matching)), other, i18n.Or(v.Below(other)), shared),
		},
	}, {
		Caption: lesson.Caption{Title: values2Title.With(), Note: values2Note.With()},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("What is the value of {pile}?", asked),
			Advice: i18n.M("Ask for the reason as well as the number."),
			Answer: i18n.M("{value}. A move leaves {piles}, with the value {values}, and {value} is the least that is missing.",
				v.Value(asked), i18n.Or(v.Below(asked)), i18n.Or(v.Reached(asked))),
		},
	}, {
		Explains: 3, // the values cover act three too
		Caption:  lesson.Caption{Title: values3Title.With(), Note: values3Note.With(), Method: values3Name.With()},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("So how do you win from {start}?", start),
			Choices: v.firstMoves(),
			Answer:  v.howToWinActTwo(),
		},
	}})
	steps[1].Caption.Lead = words.Phrase{} // the pen works on a clean sheet, with no turns to count
	return steps
}

func (v *Variant) actThree(act lesson.ActPlan) []lesson.Step {
	return []lesson.Step{
		lesson.PlayStep(act, 4*time.Minute, i18n.M("Phones can now show each pile’s value, but never the move.")),
		lesson.TraysStep(ActThree, words.PilesTrays.With(act.Start), lesson.Prompt{
			Ask:    i18n.M("What changed?"),
			Advice: i18n.M("Hear one voice from each side of the prediction."),
			Answer: v.whyActThreeIsATrap(),
		}),
	}
}

func (v *Variant) closing() []lesson.Step {
	other := solve([]int{1, 2, 3})
	if slices.Equal(other.Takes, v.Takes) {
		other = solve([]int{1, 2})
	}
	return lesson.Closing(
		lesson.Caption{Title: endedTitle.With(), Lead: endedLead.With(), Note: endedName.With()},
		lesson.Question{
			Ask:     debriefRepeat.With(),
			Exhibit: lesson.Exhibit{Step: "sieve3"},
			Answer:  i18n.M("A pile depends only on the {run} below it. Once {run} in a row repeat, so does the next, and the next.", v.LargestTake()),
			Checks:  []lesson.Check{lesson.WrongPlayerAhead(ActOne), lesson.ShallowColumns(ActOne)},
		},
		lesson.Question{
			Ask:     debriefTrap.With(v.Matched),
			Exhibit: lesson.Exhibit{Step: "values3", Focus: v.Matched},
			Answer:  i18n.M("Both have the value {value}. Any move changes one value, and the answer makes them equal again.", v.Value(v.Asked())),
			Checks:  []lesson.Check{lesson.ShallowPositions(ActTwo)},
		},
		lesson.Question{
			Ask:     debriefMoves.With(v.Starts[ActTwo]),
			Exhibit: lesson.Exhibit{Step: "values3"},
			Answer:  v.howToWinActTwo(),
			Checks:  []lesson.Check{lesson.WrongPlayerAhead(ActTwo)},
		},
		lesson.Question{
			Ask:     debriefHigher.With(),
			Exhibit: lesson.Exhibit{Step: "ended"},
			Answer:  i18n.M("Move it back to the value that it had. A pile can reach every value below its own."),
			Checks:  []lesson.Check{lesson.WrongPlayerAhead(ActThree)},
		},
		lesson.Question{
			Ask:     debriefOther.With(words.OneOf(other.Takes)),
			Exhibit: lesson.Exhibit{Step: "act1"},
			Answer:  other.valuesInOrder(),
		},
	)
}

func (r Rules) valuesInOrder() i18n.Message {
	return i18n.M("From the empty pile up, the values are {values}, again and again.", typed.Join(r.values[:r.Period]))
}

func (v *Variant) howToWinActTwo() i18n.Message {
	start := v.Starts[ActTwo]
	return i18n.M("The values are {values}. Make them equal, by taking {moves}.", i18n.And(v.Values(start.Piles())), lesson.WinningMoves(v, start))
}

func (v *Variant) whyActThreeIsATrap() i18n.Message {
	start := v.Starts[ActThree]
	return i18n.M("The values of {start} are {values}, which is a trap in Nim: its nim-sum is 0. So the second mover can always win.",
		start, lesson.Piles(v.Values(start.Piles())...))
}
