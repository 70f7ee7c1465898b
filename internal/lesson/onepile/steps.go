package onepile

import (
	"slices"
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// steps is the lesson's script: what the board says, and what the teacher asks.
func (v Variant) steps(acts []lesson.ActPlan) []lesson.Step {
	one, two := v.Pile(ActOne), v.Pile(ActTwo)
	return slices.Concat(
		lesson.Opening(),
		v.actOne(acts[ActOne]),
		v.pen(),
		lesson.PredictionSteps(ActTwo, predictTitle.With(two), predictedTitle.With(two),
			i18n.M("First. From {start}, take {take} and leave {trap}.", two, v.WinningTake(two), one)),
		v.actTwo(acts[ActTwo]),
		v.closing(),
	)
}

func (v Variant) actOne(act lesson.ActPlan) []lesson.Step {
	traps := v.Traps(v.Start)
	whatIf := i18n.M("Then ask: what if {coins} {coins|coin is|coins are} left on your turn?", traps[0])
	thenLost := i18n.M("With {coins} {coins|coin|coins}, you have lost.", traps[0])
	if v.Flags {
		whatIf = i18n.M("Then ask: what if {flags} {flags|flag is|flags are} left on your turn?", traps[0])
		thenLost = i18n.M("With {flags} {flags|flag|flags}, you have lost.", traps[0])
	}
	return []lesson.Step{
		lesson.PlayStep(act, 5*time.Minute, i18n.M("Pairs play game after game until the bell. The first move changes hands each time.")),
		lesson.TraysStep(ActOne, words.TraysCount.With(v.Start), lesson.Prompt{
			Ask:    i18n.M("Which seat won more? Was it luck?"),
			Advice: i18n.M("Take a show of hands, and leave the question open."),
			Answer: i18n.M("Nothing here is chance. From {start} the second mover can always win, "+
				"but beginners slip so often that the trays tend to come out close.", v.Start),
		}),
		{
			ID: "strip1", Kind: lesson.Chart, Name: i18n.M("Act one’s strip"), Entry: i18n.M("Show every turn as a strip"),
			Caption: lesson.Caption{Title: words.StripTitle.With(), Lead: words.StripCount.With()},
			Prompt: lesson.Prompt{
				Ask:    i18n.M("Which columns sank?"),
				Advice: i18n.Sentences(i18n.M("Each layer is one turn: above the line if that player went on to win, below if they lost."), whatIf),
				Answer: i18n.Sentences(i18n.M("The traps are {traps}.", i18n.And(traps)), thenLost),
			},
			Checks: []lesson.Check{lesson.ShallowColumns(ActOne)},
		},
	}
}

func (v Variant) pen() []lesson.Step {
	traps, gap := v.Traps(v.Start), v.Gap()
	rungs := []lesson.Step{{
		Caption: lesson.Caption{Title: words.Rung1Title.With(), Note: rung1Note.With()},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("From which piles can you leave {trap}?", traps[0]),
			Advice: i18n.M("Let them answer before the pen does."),
			Answer: i18n.M("From {piles}.", i18n.And(v.Above(traps[0]))),
		},
	}, {
		Caption: lesson.Caption{Title: rung2Title.With(words.OneOf(v.Above(traps[0]))), Note: rung2Note.With(traps[0])},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("What can you do from {position}?", traps[1]),
			Choices: lesson.WinOrLose(v, lesson.Piles(traps[1])),
			Advice:  i18n.M("Have them try every take aloud."),
			Answer:  v.noEscape(),
		},
	}, {
		Caption: lesson.Caption{Title: rung3Title.With(traps[1]), Note: rung3Note.With(traps[1])},
		Prompt: lesson.Prompt{
			Ask:    i18n.M("If {trap} is a trap, which is next?", traps[1]),
			Advice: i18n.M("Ask for the reason as well as the number."),
			Answer: i18n.M("{next}. From {piles} you can leave {trap}, and every take from {next} lands on one of those.",
				traps[2], i18n.Or(v.Above(traps[1])), traps[1]),
		},
	}, {
		Explains: 2, // act two has the same traps
		Caption:  lesson.Caption{Title: rung4Title.With(gap), Note: rung4Note.With(gap), Method: rung4Name.With()},
		Prompt: lesson.Prompt{
			Ask:     i18n.M("So who wins from {start}?", v.Start),
			Choices: lesson.WhoWins(v, lesson.Piles(v.Start)),
			Answer:  i18n.M("The second mover, if they never miss: whatever the first mover takes, they take the rest of {total}.", gap),
		},
		Checks: []lesson.Check{lesson.ShallowColumns(ActOne)},
	}}
	return lesson.PenSteps(ActOne, "rung", i18n.M("The pen"), words.StripCount.With(), rungs)
}

func (v Variant) actTwo(act lesson.ActPlan) []lesson.Step {
	pile := v.Pile(ActTwo)
	return []lesson.Step{
		lesson.PlayStep(act, 4*time.Minute, i18n.M("Listen for the moment when someone sees it.")),
		lesson.TraysStep(ActTwo, words.TraysCount.With(pile), lesson.Prompt{
			Ask:    i18n.M("What changed?"),
			Advice: i18n.M("Hear one voice from each side of the prediction."),
			Answer: v.twist(),
		}),
		{
			ID: "strip2", Kind: lesson.Chart, Name: i18n.M("Act two’s strip"), Entry: i18n.M("Show act two’s strip"),
			Caption: lesson.Caption{Title: twistTitle.With(), Lead: words.StripCount.With(), Note: twistNote.With(pile, v.WinningTake(pile))},
			Prompt: lesson.Prompt{
				Ask:    i18n.M("Did the traps move?"),
				Advice: i18n.M("Set the two rules side by side: “go second” and “leave a trap”."),
				Answer: i18n.M("No. Traps are counted from the end of the game, so the starting pile cannot move them. It only decides who gets to the first one."),
			},
			Checks: []lesson.Check{lesson.ShallowColumns(ActTwo)},
		},
	}
}

func (v Variant) closing() []lesson.Step {
	traps := v.Traps(v.Start)
	return lesson.Closing(
		lesson.Caption{Title: endedTitle.With(), Lead: endedLead.With(), Note: endedName.With()},
		lesson.Question{
			Ask:     debriefSeats.With(v.Pile(ActOne), v.Pile(ActTwo)),
			Exhibit: lesson.Exhibit{Step: "trays2"},
			Answer: i18n.Sentences(
				i18n.M("With perfect play the second mover wins from {start}, because the first mover starts on a trap.", v.Start), v.twist()),
			Checks: []lesson.Check{lesson.WrongPlayerAhead(ActOne), lesson.WrongPlayerAhead(ActTwo)},
		},
		lesson.Question{
			Ask:     debriefEscape.With(traps[1]),
			Exhibit: lesson.Exhibit{Step: "rung3", Focus: lesson.Piles(traps[1])},
			Answer:  i18n.Sentences(v.noEscape(), i18n.M("Columns tend to sink deepest near the end, where fewest slips remain to save you.")),
			Checks:  []lesson.Check{lesson.ShallowColumns(ActOne)},
		},
		lesson.Question{
			Ask:     debriefClimb.With(v.Start),
			Exhibit: lesson.Exhibit{Step: "rung4"},
			Answer: i18n.M("Most see only the last few moves. The pen goes further by repeating one argument: the piles just above a trap win, so the pile {gap} above it is the next trap. "+
				"That gives {traps}, and then {next}.", v.Gap(), i18n.And(traps), v.Start+v.Gap()),
		},
		lesson.Question{
			Ask:     debriefChoose.With(),
			Exhibit: lesson.Exhibit{Step: "act1"},
			Answer: i18n.M("A trick question. Nothing is hidden and nothing is chance, so one seat can always force a win, " +
				"and a partner who knows the rule takes it. " +
				"Against “always second”, choose a pile that is no trap. Against “always first”, choose a trap."),
		},
		lesson.Question{
			Ask: debriefTransfer.With(),
			Exhibit: lesson.Exhibit{Analogies: []lesson.Analogy{
				{Drawing: lesson.Chess, Name: words.AnalogyChess, Line: words.AnalogyChessLine},
				{Drawing: lesson.Calendar, Name: words.AnalogyDeadline, Line: words.AnalogyDeadlineLine},
				{Drawing: lesson.Conversation, Name: words.AnalogyBargain, Line: words.AnalogyBargainLine},
			}},
			Answer: i18n.M("Chess endgames, planning back from a deadline, and negotiations, where the last possible offer shapes the first."),
		},
	)
}

// noEscape explains why the second trap is one.
func (v Variant) noEscape() i18n.Message {
	traps := v.Traps(v.Start)
	return i18n.M("Every take from {trap} leaves {piles}, and from each of those your partner can leave you {lower}.",
		traps[1], i18n.Or(v.Above(traps[0])), traps[0])
}

// twist explains why the other seat wins act two.
func (v Variant) twist() i18n.Message {
	pile := v.Pile(ActTwo)
	return i18n.M("From {start} the first mover can take {take} and hand over {trap}, so the winning seat turns around.", pile, v.WinningTake(pile), v.Start)
}
