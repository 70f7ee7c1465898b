package manypiles

import "lastcoin/internal/words"

// phrases are what only this lesson says to the class.
var phrases = words.NewSet()

// The rules.
var (
	rulesShare = phrases.Define(words.Rules, "piles.rules.share", "Two players share a few piles of coins.")
	rulesTake  = phrases.Define(words.Rules, "piles.rules.take", "Take as many as you like from one pile.")
)

// The acts.
var (
	actOneTitle = phrases.Define(words.Playing, "piles.act.one", "Act one: piles of {piles}", "piles")
	ShowGroups  = phrases.Define(words.Playing, "piles.game.groups", "Show the groups")
)

// The charts.
var (
	sunkTitle = phrases.Define(words.Charts, "piles.table.title", "Which positions sank most?")
)

// The pen.
var (
	grid1Note   = phrases.Define(words.Pen, "piles.rung1.note", "{trap} is a trap. From one pile alone, take it all and win.", "trap")
	grid2Title  = phrases.Define(words.Pen, "piles.rung2.title", "There is no escape from {trap}", "trap")
	grid2Note   = phrases.Define(words.Pen, "piles.rung2.note", "Both moves land on a winner. {trap} is a trap too.", "trap")
	grid3Title  = phrases.Define(words.Pen, "piles.rung3.title", "The row and column of {trap} win", "trap")
	grid3Note   = phrases.Define(words.Pen, "piles.rung3.note", "So every move from {trap} lands on a winner.", "trap")
	grid4Title  = phrases.Define(words.Pen, "piles.rung4.title", "Equal piles are traps")
	grid4Note   = phrases.Define(words.Pen, "piles.rung4.note", "Make them equal, then copy your partner.")
	twins1Title = phrases.Define(words.Pen, "piles.twins1.title", "Split each pile into 4, 2 and 1")
	twins1Note  = phrases.Define(words.Pen, "piles.twins1.note", "In a trap, every group has a twin.")
	twins2Title = phrases.Define(words.Pen, "piles.twins2.title", "Any move breaks the twins")
	twins2Note  = phrases.Define(words.Pen, "piles.twins2.note", "Only one pile changes, so a group is left alone.")
	twins3Title = phrases.Define(words.Pen, "piles.twins3.title", "You can always mend them")
	twins3Note  = phrases.Define(words.Pen, "piles.twins3.note", "Change a pile with the largest lone group: take {take} from the {pile}.", "take", "pile")
	TwinsGroups = phrases.Define(words.Pen, "piles.twins.groups", "groups")
	TwinsAlone  = phrases.Define(words.Pen, "piles.twins.alone", "alone")
	TwinsSum    = phrases.Define(words.Pen, "piles.twins.sum", "nim-sum {sum}", "sum")
	twins3Name  = phrases.Define(words.Pen, "piles.twins3.method", "The lone groups add up to the nim-sum. In a trap it is 0.")
)

// The debrief.
var (
	debriefCopy   = phrases.Define(words.Debrief, "piles.debrief.copy", "What happened when your partner copied you? Why does it win?")
	debriefTrap   = phrases.Define(words.Debrief, "piles.debrief.trap", "What happened when you faced {trap}? Why is it a trap without equal piles?", "trap")
	debriefGroups = phrases.Define(words.Debrief, "piles.debrief.groups", "How did you split your piles? Why groups of 1, 2 and 4?")
	debriefMoves  = phrases.Define(words.Debrief, "piles.debrief.moves", "Three first moves win from {piles}. Which did you find?", "piles")
	debriefMisere = phrases.Define(words.Debrief, "piles.debrief.misere", "What would you do differently if the last coin lost?")
)

// The ending.
var (
	endedTitle = phrases.Define(words.Ending, "piles.ended.title", "Give every group a twin")
	endedLead  = phrases.Define(words.Ending, "piles.ended.lead", "Copying was the first case of one rule, which holds for any number of piles.")
	endedName  = phrases.Define(words.Ending, "piles.ended.method", "the nim-sum")
	PlayOn     = phrases.Define(words.Ending, "piles.ended.solo", "Play the computer")
)

// The votes.
var (
	voteLeave = phrases.Define(words.Votes, "piles.vote.leave", "From which cells can you leave {trap}?", "trap")
	voteNext  = phrases.Define(words.Votes, "piles.vote.next", "If {trap} is a trap, where is the next?", "trap")
)

// The check.
var (
	checkTake    = phrases.Define(words.Check, "piles.check.move", "You face piles of {piles}. Which of these moves wins?", "piles")
	checkChoice  = phrases.Define(words.Check, "piles.check.move.choice", "{take} from the {pile}", "take", "pile")
	checkTakeWhy = phrases.Define(words.Check, "piles.check.move.why",
		"Taking {take} from the {pile} leaves {trap}, where every group has a twin.", "take", "pile", "trap")
	checkSecond  = phrases.Define(words.Check, "piles.check.seat.second", "In {trap} every group has a twin, so it is a trap.", "trap")
	checkRule    = phrases.Define(words.Check, "piles.check.rule", "New rule: take at most {most} from a pile. Which of these is a trap now?", "most")
	checkRuleWhy = phrases.Define(words.Check, "piles.check.rule.why",
		"The piles differ by {gap}. Copy a take from the smaller, and answer one from the larger with the rest of {gap}.", "gap")
)
