package anyrule

import "lastcoin/internal/words"

// phrases are what only this lesson says to the class.
var phrases = words.NewSet()

// The rules, and the table on a phone.
var (
	rulesTake  = phrases.Define(words.Rules, "any.rules.take", "Take {takes} coins from one pile.", "takes")
	ShowValues = phrases.Define(words.Playing, "any.game.values", "Show the values")
)

// The pen's captions.
var (
	sieve1Note   = phrases.Define(words.Pen, "any.sieve1.note", "0 is a trap. From {piles} you can leave it: cross those off.", "piles")
	sieve2Title  = phrases.Define(words.Pen, "any.sieve2.title", "{trap} cannot reach a trap, so it is one", "trap")
	sieve2Note   = phrases.Define(words.Pen, "any.sieve2.note", "From {piles} you can leave {trap}: cross those off too.", "piles", "trap")
	sieve3Title  = phrases.Define(words.Pen, "any.sieve3.title", "The pattern repeats every {period}", "period")
	sieve3Note   = phrases.Define(words.Pen, "any.sieve3.note", "Once {run} piles in a row repeat, all the rest must.", "run")
	values1Title = phrases.Define(words.Pen, "any.values1.title", "Win or lose is not enough")
	values1Note  = phrases.Define(words.Pen, "any.values1.note", "Each pile wins alone, yet {trap} is a trap and {other} is not.", "trap", "other")
	values2Title = phrases.Define(words.Pen, "any.values2.title", "Give each pile a value")
	values2Note  = phrases.Define(words.Pen, "any.values2.note", "Its value is the least number that no move reaches.")
	values3Title = phrases.Define(words.Pen, "any.values3.title", "Equal values make a trap")
	values3Note  = phrases.Define(words.Pen, "any.values3.note", "Value 2 can go to 0 or 1, as in Nim. A move up can be undone.")
	values3Name  = phrases.Define(words.Pen, "any.values3.method", "This number is the pile’s Sprague-Grundy value.")
)

// What the pen writes on its charts.
var (
	PenRun       = phrases.Define(words.Pen, "any.pen.run", "{run} in a row", "run")
	PenAgain     = phrases.Define(words.Pen, "any.pen.again", "again")
	PenWinsAlone = phrases.Define(words.Pen, "any.pen.wins-alone", "wins alone")
	PenReaches   = phrases.Define(words.Pen, "any.pen.reaches", "values reached")
	PenValue     = phrases.Define(words.Pen, "any.pen.value", "value")
)

// The debrief, and the last board.
var (
	debriefRepeat = phrases.Define(words.Debrief, "any.debrief.repeat", "When did you see the pattern? Why must it go on repeating?")
	debriefTrap   = phrases.Define(words.Debrief, "any.debrief.trap", "Why is {trap} a trap, when the piles are unequal and each wins alone?", "trap")
	debriefMoves  = phrases.Define(words.Debrief, "any.debrief.moves", "Which moves win from {piles}? Did you find one?", "piles")
	debriefHigher = phrases.Define(words.Debrief, "any.debrief.higher", "Your partner moves to a pile of higher value. What do you do?")
	debriefOther  = phrases.Define(words.Debrief, "any.debrief.other", "What are the values if you may take {takes}, and the last coin wins?", "takes")

	endedTitle = phrases.Define(words.Ending, "any.ended.title", "Every pile is Nim in disguise")
	endedLead  = phrases.Define(words.Ending, "any.ended.lead", "Whatever the rule, swap each pile for its value and play Nim.")
	endedName  = phrases.Define(words.Ending, "any.ended.method", "the Sprague-Grundy theorem")
)

// The vote on a value, and the check.
var (
	voteValue = phrases.Define(words.Votes, "any.vote.value", "What is the value of {pile}?", "pile")

	checkMove  = phrases.Define(words.Check, "any.check.move", "You face one pile of {pile}. Which of these takes wins?", "pile")
	checkFirst = phrases.Define(words.Check, "any.check.seat.first", "The values differ. The first mover can leave {trap}, where they are equal.", "trap")
	checkTrap  = phrases.Define(words.Check, "any.check.seat.second", "Both piles have the value {value}, so this is a trap.", "value")
	checkValue = phrases.Define(words.Check, "any.check.rule", "New rule: you may take {takes}. What is the value of {pile} now?", "takes", "pile")
	checkWhy   = phrases.Define(words.Check, "any.check.rule.why", "A move reaches the value {values}. The least missing is {value}.", "values", "value")
	checkTopic = phrases.Define(words.Check, "any.check.rule.topic", "A value under a new rule")
)
