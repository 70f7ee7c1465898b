package anyrule

import (
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

func (v *Variant) guide() lesson.Guide {
	return lesson.Guide{
		Teaches: i18n.M("The class finds the pattern of a new rule with a sieve, sees that win and lose are not enough for two piles, " +
			"and is led to the theorem of Roland Sprague (1935) and Patrick Grundy (1939)."),
		SuitedTo: i18n.M("For the week after the second lesson, a maths circle or a university course."),
		Strategy: i18n.Sentences(
			i18n.M("A pile’s value is the least number that is not the value of a pile one move away. "+
				"A position is a trap, which loses for the player to move, when the nim-sum of its values is 0."),
			v.valuesInOrder()),
		Parts: parts,
		Surprises: []lesson.Surprise{{
			Seen:   i18n.M("Level trays, or the “wrong” seat ahead"),
			Cause:  i18n.M("The seat wins only if it never misses."),
			Remedy: i18n.M("Ask: if that seat can always win, why didn’t it?"),
		}, {
			Seen:   i18n.M("{traps} did not sink", i18n.Or([]lesson.Position{v.Starts[ActOne], v.Matched})),
			Cause:  i18n.M("Far from the end, many turns remain for a slip."),
			Remedy: i18n.M("Start from the deep columns. Ask: what must have happened in every game won from a trap?"),
		}, {
			Seen:   i18n.M("A position that is no trap among those that sank"),
			Cause:  i18n.M("It had few turns, or its winning move is hard to see."),
			Remedy: i18n.M("After the pen, have the class find the move that makes its values equal."),
		}, {
			Seen:   i18n.M("Pale or empty cells"),
			Cause:  i18n.M("Few turns were played there."),
			Remedy: i18n.M("Use “One more minute” before the pen, or “Pool with my earlier classes”."),
		}},
	}
}

var parts = []lesson.Part{
	{Name: i18n.M("Joining, and the rules"), From: "lobby", Time: 90 * time.Second},
	{Name: i18n.M("Act one"), From: "act1", Time: 3 * time.Minute},
	{Name: i18n.M("The trays"), From: "trays1", Time: 30 * time.Second},
	{Name: i18n.M("The strip"), From: "strip1", Time: 90 * time.Second},
	{Name: i18n.M("The sieve"), From: "sieve1", Time: 270 * time.Second},
	{Name: i18n.M("Act two"), From: "act2", Time: 4 * time.Minute},
	{Name: i18n.M("The grid"), From: "trays2", Time: 3 * time.Minute},
	{Name: i18n.M("The pen again"), From: "values1", Time: 9 * time.Minute},
	{Name: i18n.M("The prediction"), From: "predict", Time: 90 * time.Second},
	{Name: i18n.M("Act three"), From: "act3", Time: 4 * time.Minute},
	{Name: i18n.M("What changed"), From: "trays3", Time: 90 * time.Second},
	{Name: i18n.M("The debrief"), From: "debrief", Time: 6 * time.Minute},
}
