package onepile

import (
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
)

func (v Variant) guide() lesson.Guide {
	two := v.Pile(ActTwo)
	return lesson.Guide{
		Teaches:  v.teaches(),
		SuitedTo: i18n.M("For any class that can count to {pile}, from school mathematics to a first course in game theory.", two),
		Strategy: i18n.M("A trap is a pile that loses for the player to move: {traps}. Leave your partner one, and whatever they take, "+
			"take the rest of {total}. So the second mover wins from {start}, and from {pile} the first mover takes {take} and wins.",
			i18n.And(v.Traps(v.Start)), v.Gap(), v.Start, two, v.WinningTake(two)),
		Parts:     parts,
		Surprises: v.surprises(),
	}
}

func (v Variant) teaches() i18n.Message {
	if v.Flags {
		return i18n.M("Pairs play from {flags} {flags|flag|flags} until the bell. The class finds a pattern in its own results, proves it by "+
			"working back from the last flag, and then tests it on a pile that it has not played. The method is backward induction.", v.Start)
	}
	return i18n.M("Pairs play from {coins} {coins|coin|coins} until the bell. The class finds a pattern in its own results, proves it by "+
		"working back from the last coin, and then tests it on a pile that it has not played. The method is backward induction.", v.Start)
}

var parts = []lesson.Part{
	{Name: i18n.M("Joining, and the rules"), From: "lobby", Time: 90 * time.Second},
	{Name: i18n.M("Act one"), From: "act1", Time: 5 * time.Minute},
	{Name: i18n.M("The trays"), From: "trays1", Time: 30 * time.Second},
	{Name: i18n.M("The strip"), From: "strip1", Time: time.Minute},
	{Name: i18n.M("The pen"), From: "rung1", Time: 3 * time.Minute},
	{Name: i18n.M("The prediction"), From: "predict", Time: 45 * time.Second},
	{Name: i18n.M("Act two"), From: "act2", Time: 4 * time.Minute},
	{Name: i18n.M("What changed"), From: "trays2", Time: 75 * time.Second},
	{Name: i18n.M("The debrief"), From: "debrief", Time: 3 * time.Minute},
}

func (v Variant) surprises() []lesson.Surprise {
	traps := v.Traps(v.Start)
	farthest := traps[max(len(traps)-3, 1):] // up to three, and never the one at the end of the game
	return []lesson.Surprise{{
		Seen:   i18n.M("Level trays, or the “wrong” seat ahead"),
		Cause:  i18n.M("The seat wins only if it never misses."),
		Remedy: i18n.M("Ask: if that seat can always win, why didn’t it? After the pen, each phone shows where its games were thrown away."),
	}, {
		Seen:   i18n.M("{traps} did not sink", i18n.Or(farthest)),
		Cause:  i18n.M("Far from the end, many turns remain for a slip."),
		Remedy: i18n.M("Start from the deep columns. Ask: what must have happened in every game won from a trap?"),
	}, {
		Seen:   i18n.M("No games"),
		Cause:  i18n.M("Games against the computer do not count."),
		Remedy: i18n.M("Go on: the pen needs no data. Ask: how can we be sure who wins without playing?"),
	}, {
		Seen:   i18n.M("Very few games"),
		Cause:  i18n.M("The class is small or slow."),
		Remedy: i18n.M("Use “One more minute” before the pen, or “Pool with my earlier classes”."),
	}, {
		Seen:   i18n.M("Most predict “second” from {pile}", v.Pile(ActTwo)),
		Cause:  i18n.M("They learned a rule about seats."),
		Remedy: i18n.M("Say nothing. Act two answers them."),
	}}
}
