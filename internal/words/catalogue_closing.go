package words

// Closing is the group of the tree, the curve and the class's game against the computer.
const Closing Group = "Ways to close"

// The learning curve.
var (
	CurveTitle = Closing.define("curve.title", "How far back did we think?")
	CurveGames = Closing.define("curve.games", "{games} finished {games|game|games}", count("games", 46))
	CurveFound = Closing.define("curve.found", "% of turns on which we found the winning move")
	CurveLuck  = Closing.define("curve.luck", "by luck alone")
	CurveAxis  = Closing.define("curve.axis", "coins left").IfFlags("flags left")

	CurveTooFew  = Closing.define("curve.note.too-few", "Too few games to tell.")
	CurveNowhere = Closing.define("curve.note.nowhere", "Nowhere did we clearly beat luck.")
	CurvePatchy  = Closing.define("curve.note.patchy", "We clearly beat luck only in places.")
	CurveNear    = Closing.define("curve.note.near", "With {left} or fewer left, we beat luck. Further back, not clearly.", fixed("left", 8))
	CurveMixed   = Closing.define("curve.note.mixed", "With {left} or fewer left, we beat luck. Further back, only in places.", fixed("left", 8))
	CurveFar     = Closing.define("curve.note.far", "We beat luck all the way back to {left}.", fixed("left", 20))
)

// The class's game on the board.
var (
	VersusComputer  = Closing.define("versus.computer", "The class against the computer")
	VersusVolunteer = Closing.define("versus.volunteer", "The class against a volunteer")
	ClassTurn       = Closing.define("versus.class-turn", "The class’s turn")
	VolunteerTurn   = Closing.define("versus.volunteer-turn", "The volunteer’s turn")
	ClassWon        = Closing.define("versus.class-won", "The class won!")
	ComputerWon     = Closing.define("versus.computer-won", "The computer won")
	VolunteerWon    = Closing.define("versus.volunteer-won", "The volunteer won")
)
