package words

const (
	Votes Group = "Ask the room"
	Check Group = "The check"
)

// Votes before the pen.
var (
	VoteSank = Votes.defineIn(OnePile, "vote.sank", "Which piles sank?")
	VoteNext = Votes.defineIn(OnePile, "vote.next", "If {trap} is a trap, which is next?", planned("trap"))

	PilesVoteSank = Votes.defineIn(ManyPiles, "piles.vote.sank", "Which cells sank?")

	VoteOne        = Votes.define("vote.one", "Tap your answer on your own screen.")
	VoteSeveral    = Votes.define("vote.several", "Tap as many as you like on your own screen.")
	VoteTapOne     = Votes.define("vote.tap-one", "Tap one.")
	VoteTapSeveral = Votes.define("vote.tap-several", "Tap all that fit. Tap again to take one back.")
	VoteChange     = Votes.define("vote.change", "You can still change your mind.")
	VoteRow        = Votes.define("vote.row", "votes")
	VoteRight      = Votes.define("vote.right", "{right} of {votes} {votes|vote|votes} got it right.", count("right", 19), count("votes", 24))
)

// The check.
var (
	CheckTitle = Check.define("check.title", "Three questions")
	CheckLead  = Check.define("check.lead", "Answer on your own screen. Your neighbour has different numbers.")
	CheckDone  = Check.define("check.done", "{done} of {students} finished", count("done", 20), count("students", 24))

	CheckTakeTopic = Check.define("check.move.topic", "The winning move")
	CheckSeatTopic = Check.define("check.seat.topic", "The winning seat")
	CheckRuleTopic = Check.define("check.rule.topic", "A trap under a new rule")

	CheckTakeWhy = Check.defineIn(OnePile, "check.move.why", "Taking {take} leaves {trap}, which is a trap.", count("take", 2), fixed("trap", 25))

	PilesCheckSeat = Check.defineIn(ManyPiles, "piles.check.seat", "A game starts from {piles}. Which seat can force a win?", fixed("piles", "2, 5, 7"))

	CheckScore   = Check.define("check.score", "You got {right} of {questions}", count("right", 2), fixed("questions", 3))
	CheckRight   = Check.define("check.right", "Right: {answer}", fixed("answer", 2))
	CheckWrong   = Check.define("check.wrong", "You chose: {chosen}. The answer: {answer}", fixed("chosen", 3), fixed("answer", 2))
	CheckSkipped = Check.define("check.skipped", "Not answered. The answer: {answer}", fixed("answer", 2))

	CheckResults  = Check.define("check.results", "How the room did")
	CheckTooFew   = Check.define("check.too-few", "Fewer than three answered, so only they see their marks.")
	CheckByTopic  = Check.define("check.by-question", "Right answers")
	CheckOutOf    = Check.define("check.out-of", "{right} of {answers}", count("right", 19), count("answers", 24))
	CheckByScore  = Check.define("check.by-score", "Students, by their score")
	CheckGuessing = Check.define("check.guessing", "by guessing")
)
