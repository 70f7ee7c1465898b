package words

// The board, in an act with several piles.
var (
	PilesLast = Rules.defineIn(ManyPiles, "piles.rules.last", "Whoever takes the last coin wins.")

	PilesActTwo   = Playing.defineIn(ManyPiles, "piles.act.two", "Act two: piles of {piles}", ActTwoPile.as("piles"))
	PilesActThree = Playing.defineIn(ManyPiles, "piles.act.three", "Act three: piles of {piles}", planned("piles"))
	PilesMove     = Playing.defineIn(ManyPiles, "piles.move", "{take} from {pile}", ActTwoCoins.as("take").orOne(), fixed("pile", "A"))
	PilesTrays    = trays.defineIn(ManyPiles, "piles.trays.count", "From {piles}: {games} finished {games|game|games}.",
		count("games", 12), planned("piles"))

	GridTitle = Charts.defineIn(ManyPiles, "piles.grid.title", "Which cells sank?")
	GridCount = Charts.defineIn(ManyPiles, "piles.grid.count",
		"{turns} {turns|turn|turns} from {games} finished {games|game|games}, by the piles the mover faced", count("turns", 120), count("games", 12))
	GridPile  = Charts.defineIn(ManyPiles, "piles.grid.pile", "pile {pile}", fixed("pile", "A"))
	GridPiles = Charts.defineIn(ManyPiles, "piles.grid.piles", "piles")
	GridKey   = Charts.defineIn(ManyPiles, "piles.grid.key", "Mover won / mover lost. Darker lost more often.")
	SunkThree = Charts.defineIn(ManyPiles, "piles.table.three", "three piles")
	SunkTwo   = Charts.defineIn(ManyPiles, "piles.table.two", "two piles")
	SunkNone  = Charts.defineIn(ManyPiles, "piles.table.none", "None lost more often than it won.")

	PilesPredict   = Prediction.defineIn(ManyPiles, "piles.predict.title", "Next, the piles are {piles}", planned("piles"))
	PilesPredicted = Prediction.defineIn(ManyPiles, "piles.predicted.title", "From {piles}, the room would rather…", planned("piles"))
)

// A phone's table of several piles, and a student's record of it.
var (
	PilesTapCoin   = Playing.defineIn(ManyPiles, "piles.game.tap", "Tap a coin to take it and those after it")
	PilesWait      = Playing.defineIn(ManyPiles, "piles.game.wait", "Wait for your turn")
	PilesTakeFrom  = Playing.defineIn(ManyPiles, "piles.game.take", "Take {take} from {pile}", count("take", 2), fixed("pile", "B"))
	PilesLeft      = Playing.defineIn(ManyPiles, "piles.game.left", "The piles are {piles}", ActTwoPile.as("piles"))
	PilesRecordKey = trays.defineIn(ManyPiles, "piles.record.key", "Each box is the piles you faced, A first, and what you took.")
)
