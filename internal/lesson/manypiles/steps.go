package manypiles

import (
	"slices"
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// steps is the lesson's script: what the board says, and what the teacher asks.
func steps(acts []lesson.ActPlan) []lesson.Step {
	last := starts[ActThree]
	return slices.Concat(
		lesson.Opening(),
		actOne(acts[ActOne]),
		gridPen(),
		actTwo(acts[ActTwo]),
		twinsPen(),
		lesson.PredictionSteps(ActThree, words.PilesPredict.With(last), words.PilesPredicted.With(last),
			i18n.M("First. {reason}", howToWinActThree())),
		actThree(acts[ActThree]),
		closing(),
	)
}

func actOne(act lesson.ActPlan) []lesson.Step {
	return []lesson.Step{
		lesson.PlayStep(act, 4*time.Minute, i18n.M("Pairs play game after game until the bell. The first move changes hands each time.")),
		lesson.TraysStep(ActOne, words.PilesTrays.With(act.Start), lesson.Prompt{
			Ask:    i18n.M("Which seat won more?"),
			Advice: i18n.M("Take a show of hands, and leave the reason open."),
			Answer: i18n.M("From {start} the second mover can always win, but beginners slip so often that the trays tend to come out close.", act.Start),
		}),
		{
			ID: "grid1", Kind: lesson.Chart, Name: i18n.M("Act one’s grid"), Entry: i18n.M("Show every turn as a grid"),
			Caption: lesson.Caption{Title: words.GridTitle.With(), Lead: words.GridCount.With()},
			Prompt: lesson.Prompt{
				Ask:    i18n.M("Which cells sank?"),
				Advice: i18n.M("Each cell is a position. The darker it is, the more often its mover went on to lose."),
				Answer: i18n.M("The traps are the cells in which both piles are equal."),
			},
			Checks: []lesson.Check{lesson.ShallowPositions(ActOne)},
		},
	}
}

func gridPen() []lesson.Step {
	rings := GridInk(GridRungs).Rings
	return lesson.PenSteps(ActOne, "rung", i18n.M("The pen"), words.GridCount.With(), []lesson.Step{{
		Caption: lesson.Caption{Title: words.Rung1Title.With(), Note: grid1Note.With(rings[0])},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("What can you do from {position}?", rings[1]),
			Choices: lesson.WinOrLose(Rules{}, rings[1]),
			Advice:  i18n.M("Have them try both moves aloud."),
			Answer:  i18n.M("Only take one of the two coins. Your partner takes the other, and wins."),
		},
	}, {
		Caption: lesson.Caption{Title: grid2Title.With(rings[1]), Note: grid2Note.With(rings[1])},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("From which positions can you leave {trap}?", rings[1]),
			Advice: i18n.M("A move goes along a row or a column."),
			Answer: i18n.M("From every larger position in its row or its column: cut the other pile down to one coin."),
		},
	}, {
		Caption: lesson.Caption{Title: grid3Title.With(rings[1]), Note: grid3Note.With(rings[2])},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("If {trap} is a trap, where is the next?", rings[2]),
			Advice: i18n.M("Ask for the reason as well as the cell."),
			Answer: i18n.M("{next}. The row and the column of {trap} win, and every move from {next} lands on a winner.", rings[3], rings[2]),
		},
	}, {
		Explains: 1,
		Caption:  lesson.Caption{Title: grid4Title.With(), Note: grid4Note.With()},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("So who wins from {start}?", starts[ActOne]),
			Choices: lesson.WhoWins(Rules{}, starts[ActOne]),
			Answer:  i18n.M("The second mover, if they never miss: whatever the first mover takes from one pile, they take from the other."),
		},
		Checks: []lesson.Check{lesson.ShallowPositions(ActOne)},
	}})
}

func actTwo(act lesson.ActPlan) []lesson.Step {
	return []lesson.Step{
		lesson.PlayStep(act, 5*time.Minute, i18n.M("There is a third pile now. Give no hints.")),
		lesson.TraysStep(ActTwo, words.PilesTrays.With(act.Start), lesson.Prompt{
			Ask:    i18n.M("Does copying still work?"),
			Advice: i18n.M("Hear from someone who tried it."),
			Answer: i18n.M("Only once two equal piles are left. The first mover can always win from {start}, but only taking {moves} does it, "+
				"so expect the second mover to be ahead: a beginner’s first move usually throws the game away.", act.Start, lesson.WinningMoves(Rules{}, act.Start)),
		}),
		{
			ID: "table2", Kind: lesson.Chart, Name: i18n.M("Act two’s positions"), Entry: i18n.M("Show the positions that sank"),
			Caption: lesson.Caption{Title: sunkTitle.With(), Lead: words.GridCount.With()},
			Prompt: lesson.Prompt{
				Ask:     i18n.M("What do the three-pile positions share?"),
				Choices: lesson.Either(i18n.M("Two piles are equal"), i18n.M("Two piles add up to the third"), false),
				Advice:  i18n.M("The two-pile ones are old friends. Let them guess at the others, and test each guess against the board."),
				Answer: i18n.M("The traps are {trap} and {other}. In both, two piles add up to the third, "+
					"but so do those of 1, 1, 2, which is no trap.", Twinned[1], Twinned[2]),
			},
			Checks: []lesson.Check{lesson.ShallowPositions(ActTwo), lesson.FalseTraps(ActTwo)},
		},
	}
}

func twinsPen() []lesson.Step {
	start := starts[ActTwo]
	mend, _ := Mend(start)
	return lesson.PenSteps(ActTwo, "twins", i18n.M("The pen again"), words.Phrase{}, []lesson.Step{{
		Caption: lesson.Caption{Title: twins1Title.With(), Note: twins1Note.With()},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("What does any move do to the twins?"),
			Choices: lesson.Either(i18n.M("Some moves keep them all"), i18n.M("It always breaks a pair"), false),
			Advice:  i18n.M("Have them try a few moves from {position}.", Twinned[1]),
			Answer:  i18n.M("It changes the groups of one pile and no other, so some group is always left without a twin."),
		},
	}, {
		Caption: lesson.Caption{Title: twins2Title.With(), Note: twins2Note.With()},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("Can you always mend it?"),
			Choices: lesson.Either(i18n.M("Yes, always"), i18n.M("Only sometimes"), true),
			Advice:  i18n.M("Ask which pile they would change, and why that one."),
			Answer:  i18n.M("Yes. Change a pile that holds the largest lone group. Breaking that group up leaves enough coins for a twin of every smaller lone one."),
		},
	}, {
		Explains: 3, // the rule covers act three too
		Caption: lesson.Caption{
			Title:  twins3Title.With(),
			Note:   twins3Note.With(mend.Take, start.Pile(mend.Pile)),
			Method: twins3Name.With(),
		},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("So who wins from {start}?", start),
			Choices: lesson.WhoWins(Rules{}, start),
			Answer:  i18n.M("The first mover, by taking {moves}. That leaves {trap}, and they mend the twins after every move.", lesson.WinningMoves(Rules{}, start), mend.From(start)),
		},
	}})
}

func actThree(act lesson.ActPlan) []lesson.Step {
	return []lesson.Step{
		lesson.PlayStep(act, 4*time.Minute, i18n.M("Phones can now show the groups, but never the move.")),
		lesson.TraysStep(ActThree, words.PilesTrays.With(act.Start), lesson.Prompt{
			Ask:    i18n.M("What changed?"),
			Advice: i18n.M("Hear one voice from each side of the prediction."),
			Answer: i18n.M("First movers now know what to leave: a twin for every group."),
		}),
	}
}

func closing() []lesson.Step {
	return lesson.Closing(
		lesson.Caption{Title: endedTitle.With(), Lead: endedLead.With(), Note: endedName.With()},
		lesson.Question{
			Ask:     debriefCopy.With(),
			Exhibit: lesson.Exhibit{Step: "rung4"},
			Answer: i18n.M("Every move makes the piles unequal, and copying it makes them equal again. " +
				"So the copier always has a move, and it is they who leave no coins at all."),
			Checks: []lesson.Check{lesson.WrongPlayerAhead(ActOne), lesson.ShallowPositions(ActOne)},
		},
		lesson.Question{
			Ask:     debriefTrap.With(Twinned[1]),
			Exhibit: lesson.Exhibit{Step: "table2", Focus: Twinned[1]},
			Answer:  i18n.M("The 3 is a 2 and a 1, so every group has a twin. Whatever you take, your partner can leave two equal piles."),
			Checks:  []lesson.Check{lesson.ShallowPositions(ActTwo)},
		},
		lesson.Question{
			Ask:     debriefGroups.With(),
			Exhibit: lesson.Exhibit{Step: "twins1"},
			Answer: i18n.M("Every pile splits into them in just one way, with no group twice, and each group is larger than all the smaller ones together. " +
				"They are the pile written in binary. Larger piles need 8, 16 and so on."),
		},
		lesson.Question{
			Ask:     debriefMoves.With(starts[ActThree]),
			Exhibit: lesson.Exhibit{Step: "act3"},
			Answer:  howToWinActThree(),
			Checks:  []lesson.Check{lesson.WrongPlayerAhead(ActThree)},
		},
		lesson.Question{
			Ask:     debriefMisere.With(),
			Exhibit: lesson.Exhibit{Step: "ended"},
			Answer:  i18n.M("Nothing, until a move would leave only single coins. Then leave an odd number of them instead of an even one."),
		},
	)
}

func howToWinActThree() i18n.Message {
	start := starts[ActThree]
	return i18n.M("In {start} only a group of {size} has no twin, so taking {moves} wins.", start, i18n.And(Lone(start)), lesson.WinningMoves(Rules{}, start))
}
