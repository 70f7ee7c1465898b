package onepile

import "lastcoin/internal/words"

// phrases are what only this lesson says to the class.
var phrases = words.NewSet()

// The rules.
var (
	rulesTake = phrases.Define(words.Rules, "rules.take", "On your turn, take {takes}.", "takes")
	rulesLast = phrases.Define(words.Rules, "rules.last", "Whoever takes the last coin loses.").
			IfLastWins("Whoever takes the last coin wins.")
)

// The acts.
var (
	actTwoTitle = phrases.Define(words.Playing, "act.two", "Act two: {pile} coins", "pile")
)

// The pen.
var (
	rung1Note = phrases.Define(words.Pen, "rung1.note", "With 1 coin left, you must take it. 1 is a trap.").
			IfLastWins("With no coins left, you have lost. 0 is a trap.")
	rung2Title = phrases.Define(words.Pen, "rung2.title", "From {piles} you can win", "piles")
	rung2Note  = phrases.Define(words.Pen, "rung2.note", "Leave {trap}, and the trap is your partner’s.", "trap")
	rung3Title = phrases.Define(words.Pen, "rung3.title", "There is no escape from {trap}", "trap")
	rung3Note  = phrases.Define(words.Pen, "rung3.note", "Every take lands on a winner. {trap} is a trap too.", "trap")
	rung4Title = phrases.Define(words.Pen, "rung4.title", "Every trap is {gap} above the last", "gap")
	rung4Note  = phrases.Define(words.Pen, "rung4.note", "Whatever they take, you take the rest of {gap}.", "gap")
	rung4Name  = phrases.Define(words.Pen, "rung4.method", "Working back from the end is called backward induction.")
	twistTitle = phrases.Define(words.Pen, "twist.title", "Did the traps move?")
	twistNote  = phrases.Define(words.Pen, "twist.note", "From {pile}, take {take}. Not “go second”, but “leave a trap”.", "pile", "take")
)

// The prediction.
var (
	predictTitle   = phrases.Define(words.Prediction, "predict.title", "Next, the pile is {pile}", "pile")
	predictedTitle = phrases.Define(words.Prediction, "predicted.title", "From {pile}, the room would rather…", "pile")
)

// The debrief.
var (
	debriefSeats = phrases.Define(words.Debrief, "debrief.seats",
		"Which seat won your games from {first}? What about from {second}, and why?", "first", "second")
	debriefEscape = phrases.Define(words.Debrief, "debrief.escape", "What happened when you faced {trap}? Was there any way out?", "trap")
	debriefClimb  = phrases.Define(words.Debrief, "debrief.climb",
		"How far ahead could you see? How did the pen reach {pile}, and what is the next trap up?", "pile")
	debriefChoose   = phrases.Define(words.Debrief, "debrief.choose", "You choose the pile, then your partner chooses the seats. Which pile?")
	debriefTransfer = phrases.Define(words.Debrief, "debrief.transfer", "Where else have you had to reason back from the end?")
)

// The ending.
var (
	endedTitle = phrases.Define(words.Ending, "ended.title", "Start at the end, and work back")
	endedLead  = phrases.Define(words.Ending, "ended.lead", "It was never the seat. Leave your partner a trap.")
	endedName  = phrases.Define(words.Ending, "ended.method", "backward induction")
	PlaySolo   = phrases.Define(words.Ending, "ended.solo", "Play the computer")
)

// The votes.
var (
	voteLeave = phrases.Define(words.Votes, "vote.leave", "From which piles can you leave {trap}?", "trap")
)

// The check.
var (
	checkTake    = phrases.Define(words.Check, "check.move", "You face {pile} coins. How many do you take to win?", "pile")
	checkSeat    = phrases.Define(words.Check, "check.seat", "A game starts from {pile} coins. Which seat can force a win?", "pile")
	checkFirst   = phrases.Define(words.Check, "check.seat.first", "The first mover takes {take} and leaves {trap}, which is a trap.", "take", "trap")
	checkSecond  = phrases.Define(words.Check, "check.seat.second", "{trap} is a trap: it is {lowest} plus a multiple of {gap}.", "trap", "lowest", "gap")
	checkRule    = phrases.Define(words.Check, "check.rule", "New rule: you may take {takes}. Which pile is a trap now?", "takes")
	checkRuleWhy = phrases.Define(words.Check, "check.rule.why",
		"Traps are now {gap} apart, and {trap} is {lowest} plus a multiple of {gap}.", "gap", "trap", "lowest")
)
