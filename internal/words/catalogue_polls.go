package words

const (
	votes Group = "Ask the room"
	check Group = "The check"
)

// Votes before the pen.
var (
	VoteSank  = votes.defineIn(OnePile, "vote.sank", "Which piles sank?")
	VoteLeave = votes.defineIn(OnePile, "vote.leave", "From which piles can you leave {trap}?", LowestTrap.as("trap"))
	VoteNext  = votes.defineIn(OnePile, "vote.next", "If {trap} is a trap, which is next?", SecondTrap.as("trap"))

	PilesVoteSank  = votes.defineIn(ManyPiles, "piles.vote.sank", "Which cells sank?")
	PilesVoteLeave = votes.defineIn(ManyPiles, "piles.vote.leave", "From which cells can you leave {trap}?", SecondTrap.as("trap"))
	PilesVoteNext  = votes.defineIn(ManyPiles, "piles.vote.next", "If {trap} is a trap, where is the next?", ThirdTrap.as("trap"))

	VoteOne        = votes.define("vote.one", "Tap your answer on your own screen.")
	VoteSeveral    = votes.define("vote.several", "Tap as many as you like on your own screen.")
	VoteTapOne     = votes.define("vote.tap-one", "Tap one.")
	VoteTapSeveral = votes.define("vote.tap-several", "Tap all that fit. Tap again to take one back.")
	VoteChange     = votes.define("vote.change", "You can still change your mind.")
	VoteRow        = votes.define("vote.row", "votes")
	VoteRight      = votes.define("vote.right", "{right} of {votes} {votes|vote|votes} got it right.", count("right", 19), count("votes", 24))
)

// The check.
var (
	CheckTitle = check.define("check.title", "Three questions")
	CheckLead  = check.define("check.lead", "Answer on your own screen. Your neighbour has different numbers.")
	CheckDone  = check.define("check.done", "{done} of {students} finished", count("done", 20), count("students", 24))

	CheckTakeTopic = check.define("check.move.topic", "The winning move")
	CheckSeatTopic = check.define("check.seat.topic", "The winning seat")
	CheckRuleTopic = check.define("check.rule.topic", "A trap under a new rule")

	CheckTake    = check.defineIn(OnePile, "check.move", "You face {pile} coins. How many do you take to win?", fixed("pile", 27))
	CheckTakeWhy = check.defineIn(OnePile, "check.move.why", "Taking {take} leaves {trap}, which is a trap.", count("take", 2), fixed("trap", 25))
	CheckSeat    = check.defineIn(OnePile, "check.seat", "A game starts from {pile} coins. Which seat can force a win?", fixed("pile", 41))
	CheckFirst   = check.defineIn(OnePile, "check.seat.first", "The first mover takes {take} and leaves {trap}, which is a trap.",
		count("take", 2), fixed("trap", 41))
	CheckSecond = check.defineIn(OnePile, "check.seat.second", "{trap} is a trap: it is {lowest} plus a multiple of {gap}.",
		fixed("trap", 41), LowestTrap.as("lowest"), TrapGap.as("gap"))
	CheckRule = check.defineIn(OnePile, "check.rule", "New rule: you may take {takes}. Which pile is a trap now?",
		fixed("takes", OneOf{1, 2, 3, 4}))
	CheckRuleWhy = check.defineIn(OnePile, "check.rule.why", "Traps are now {gap} apart, and {trap} is {lowest} plus a multiple of {gap}.",
		fixed("gap", 5), fixed("trap", 11), LowestTrap.as("lowest"))

	PilesCheckTake    = check.defineIn(ManyPiles, "piles.check.move", "You face piles of {piles}. Which of these moves wins?", fixed("piles", "2, 4, 7"))
	PilesCheckChoice  = check.defineIn(ManyPiles, "piles.check.move.choice", "{take} from the {pile}", count("take", 2), fixed("pile", 7))
	PilesCheckTakeWhy = check.defineIn(ManyPiles, "piles.check.move.why", "Taking {take} from the {pile} leaves {trap}, where every group has a twin.",
		count("take", 2), fixed("pile", 7), fixed("trap", "2, 4, 6"))
	PilesCheckSeat   = check.defineIn(ManyPiles, "piles.check.seat", "A game starts from {piles}. Which seat can force a win?", fixed("piles", "2, 5, 7"))
	PilesCheckSecond = check.defineIn(ManyPiles, "piles.check.seat.second", "In {trap} every group has a twin, so it is a trap.", fixed("trap", "2, 5, 7"))
	PilesCheckRule   = check.defineIn(ManyPiles, "piles.check.rule", "New rule: take at most {most} from a pile. Which of these is a trap now?",
		fixed("most", 3))
	PilesCheckRuleWhy = check.defineIn(ManyPiles, "piles.check.rule.why",
		"The piles differ by {gap}. Copy a take from the smaller, and answer one from the larger with the rest of {gap}.", fixed("gap", 4))

	CheckScore   = check.define("check.score", "You got {right} of {questions}", count("right", 2), fixed("questions", 3))
	CheckRight   = check.define("check.right", "Right: {answer}", fixed("answer", 2))
	CheckWrong   = check.define("check.wrong", "You chose: {chosen}. The answer: {answer}", fixed("chosen", 3), fixed("answer", 2))
	CheckSkipped = check.define("check.skipped", "Not answered. The answer: {answer}", fixed("answer", 2))

	CheckResults  = check.define("check.results", "How the room did")
	CheckTooFew   = check.define("check.too-few", "Fewer than three answered, so only they see their marks.")
	CheckByTopic  = check.define("check.by-question", "Right answers")
	CheckOutOf    = check.define("check.out-of", "{right} of {answers}", count("right", 19), count("answers", 24))
	CheckByScore  = check.define("check.by-score", "Students, by their score")
	CheckGuessing = check.define("check.guessing", "by guessing")
)
