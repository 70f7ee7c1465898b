package words

// The groups, in the order of the lesson.
const (
	lobby      Group = "Lobby"
	Rules      Group = "Rules"
	Playing    Group = "Playing"
	house      Group = "The computer"
	trays      Group = "Trays"
	Charts     Group = "Charts"
	Pen        Group = "Pen"
	ownTurns   Group = "A student’s own turns"
	Prediction Group = "Prediction"
	Debrief    Group = "Debrief"
	Ending     Group = "Ending"
	everywhere Group = "Every step"
)

// Joining.
var (
	LobbyTitle    = lobby.define("lobby.title", "Last Coin")
	LobbyLead     = lobby.define("lobby.lead", "Scan to join. No name, no account.")
	LobbyGoTo     = lobby.define("lobby.goto", "Or go to")
	LobbyType     = lobby.define("lobby.type", "and type")
	LobbyJoined   = lobby.define("lobby.joined", "{students} joined", count("students", 24))
	LobbyNoURL    = lobby.define("lobby.no-address", "Waiting for the teacher to set the address.")
	LobbyQR       = lobby.define("lobby.qr", "QR code for joining")
	JoinLead      = lobby.define("join.lead", "A quick game against someone in this room. No name, no account.")
	JoinBack      = lobby.define("join.back", "You were away, so your seat was freed. Tap to get back in.")
	JoinButton    = lobby.define("join.button", "Join")
	JoinLocked    = lobby.define("join.locked", "Joining is closed")
	JoinLockedWhy = lobby.define("join.locked-lead", "Ask your teacher to open it again.")
	JoinAgain     = lobby.define("join.again", "Try again")
	JoinFull      = lobby.define("join.full", "This session is full")
	JoinEnded     = lobby.define("join.ended", "This lesson has ended")
	JoinCookies   = lobby.define("join.cookies", "Allow cookies for this site, then tap again.")
	JoinNewTab    = lobby.define("join.new-tab", "Open in a new tab")
	YoureIn       = lobby.define("lobby.in", "You’re in")
	YoureInLead   = lobby.define("lobby.in-lead", "Keep this page open and watch the board.")
)

// The rules.
var (
	RulesTitle = Rules.define("rules.title", "How to play")
	RulesPile  = Rules.defineIn(OnePile, "rules.pile", "Two players share one pile of {pile} coins.", ActOnePile.as("pile"))
)

// The acts.
var (
	ActOneTitle  = Playing.defineIn(OnePile, "act.one", "Act one: {pile} coins", ActOnePile.as("pile"))
	TimeUp       = Playing.define("act.time-up", "Time’s up")
	GameFirst    = Playing.define("game.first", "Game {game} · you move first", count("game", 3))
	GameSecond   = Playing.define("game.second", "Game {game} · you move second", count("game", 3))
	YourTurn     = Playing.define("game.your-turn", "Your turn")
	PartnersTurn = Playing.define("game.partners-turn", "Partner’s turn")
	YouTook      = Playing.define("game.you-took", "You took {take}", LargestTake.as("take").orOne())
	PartnerTook  = Playing.define("game.partner-took", "Your partner took {take}", LargestTake.as("take").orOne())
	Left         = Playing.defineIn(OnePile, "game.left", "{pile|coin|coins} left", ActOnePile.as("pile").orOne())
	Take         = Playing.defineIn(OnePile, "game.take", "Take")
	YouWon       = Playing.define("game.won", "You win!")
	YouLost      = Playing.define("game.lost", "You lost")
	YouTookLast  = Playing.define("game.you-took-last", "You took the last coin")
	PartnerLast  = Playing.define("game.partner-took-last", "Your partner took the last coin")
	NextGame     = Playing.define("game.next", "Next game coming up")
	Score        = Playing.define("game.score", "Won {won} · lost {lost}", count("won", 3), count("lost", 2))
)

// The house player and changes of partner.
var (
	HouseLabel   = house.define("house.label", "Playing the computer")
	HouseTurn    = house.define("house.turn", "Computer’s turn")
	HouseTook    = house.define("house.took", "The computer took {take}", LargestTake.as("take").orOne())
	HouseLast    = house.define("house.took-last", "The computer took the last coin")
	HouseOffer   = house.define("house.offer", "Your partner has gone quiet.")
	HouseAccept  = house.define("house.accept", "Play the computer instead")
	HouseOdd     = house.define("house.odd", "The numbers are odd, so you play the computer.")
	HouseLate    = house.define("house.late", "Pairs are already drawn, so you play the computer.")
	HouseLeft    = house.define("house.left", "Your partner moved on while you were away.")
	HouseAlone   = house.define("house.alone", "Your partner is not here, so you play the computer.")
	NewPartner   = house.define("house.new-partner", "You now have a partner in the room.")
	HouseGame    = house.define("house.game", "against the computer")
	HouseNoCount = house.define("house.no-count", "Games against the computer are not on the board.")
)

// The trays and a student's record.
var (
	FirstWon    = trays.define("trays.first", "First mover won")
	SecondWon   = trays.define("trays.second", "Second mover won")
	TraysFirst  = trays.define("trays.first-ahead", "The first mover won more")
	TraysSecond = trays.define("trays.second-ahead", "The second mover won more")
	TraysLevel  = trays.define("trays.level", "The two seats are level")
	TraysEmpty  = trays.define("trays.empty", "No game finished in time")
	TraysCount  = trays.defineIn(OnePile, "trays.count", "{games} finished {games|game|games} from {pile} coins.",
		count("games", 12), ActOnePile.as("pile"))
	TraysGoing = trays.define("trays.unfinished", "{games} {games|was|were} still going and {games|is|are} not counted.",
		count("games", 12))
	TraysLeftOut = trays.define("trays.left-out", "({games} {games|game|games} left out)", count("games", 12))
	RecordTitle  = trays.define("record.title", "Your games")
	RecordNone   = trays.define("record.none", "You have no games to show.")
	RecordWon    = trays.define("record.won", "Won")
	RecordLost   = trays.define("record.lost", "Lost")
	RecordOpen   = trays.define("record.unfinished", "Unfinished")
	RecordFirst  = trays.define("record.first", "you moved first")
	RecordSecond = trays.define("record.second", "you moved second")
	RecordTake   = trays.define("record.take", "took {take}", LargestTake.as("take").orOne())
	RecordKey    = trays.defineIn(OnePile, "record.key", "Each box is a pile you faced, and what you took.")
)

// Why a student's record is empty. A partner who moved on is [HouseLeft].
var (
	RecordLate        = trays.define("record.late", "You joined after the games were played.")
	RecordParted      = trays.define("record.parted", "Your game was set aside when your partner changed.")
	RecordPartnerIdle = trays.define("record.partner-idle", "Your partner did not move before the bell.")
	RecordIdle        = trays.define("record.idle", "The bell rang before your first move.")
)

// The strip.
var (
	StripTitle = Charts.defineIn(OnePile, "strip.title", "Which piles sank?")
	StripCount = Charts.defineIn(OnePile, "strip.count",
		"{turns} {turns|turn|turns} from {games} finished {games|game|games}, by the pile the mover faced",
		count("turns", 120), count("games", 12))
	StripPooled = Charts.define("strip.pooled", "Pooled with {classes} earlier {classes|class|classes}:", count("classes", 3))
	StripWon    = Charts.define("strip.won", "mover won")
	StripLost   = Charts.define("strip.lost", "mover lost")
	StripPile   = Charts.defineIn(OnePile, "strip.pile", "coins")
	LookUp      = Charts.define("strip.look-up", "Look up")
)

// The pen.
var (
	Rung1Title = Pen.define("rung1.title", "Start from the end")
	PenTrap    = Pen.define("pen.trap", "trap")
	PenWin     = Pen.define("pen.win", "win")
	PenTake    = Pen.define("pen.take", "take {take}", ActTwoCoins.as("take"))
)

// A student's own turns, once the pen has drawn.
var (
	TurnsTitle   = ownTurns.define("turns.title", "Your turns")
	TurnsSummary = ownTurns.define("turns.summary",
		"You left a trap {left} {left|time|times} in {chances} {chances|chance|chances}.", count("left", 3), count("chances", 5))
	TurnsNoChances = ownTurns.define("turns.no-chances", "You had no chance to leave a trap.")
	TurnsTrapped   = ownTurns.define("turns.trapped", "on a trap")
	TurnsLeft      = ownTurns.define("turns.left", "left a trap")
	TurnsMissed    = ownTurns.define("turns.missed", "missed the chance")
	TurnsWonAt     = ownTurns.define("turns.won-at", "Won at {pile}: you took {take} and left {trap}.",
		ActTwoPile.as("pile"), ActTwoTake.as("take"), ActTwoTrap.as("trap"))
	TurnsLostAt = ownTurns.define("turns.lost-at",
		"Thrown away at {pile}: you took {take}. Taking {best} would have left {trap}.",
		ActTwoPile.as("pile"), LargestTake.as("take"), ActTwoTake.as("best"), ActTwoTrap.as("trap"))
	TurnsNoChance = ownTurns.define("turns.no-chance", "You faced a trap on every turn. No take could have saved you.")
	TurnsGift     = ownTurns.define("turns.gift", "Your partner handed you this one at the very end.")
	TurnsBetter   = ownTurns.define("turns.better", "best: {best}", ActTwoTake.as("best"))
)

// The prediction.
var (
	PredictAsk     = Prediction.define("predict.ask", "Would you rather move first or second?")
	PredictFirst   = Prediction.define("predict.first", "Move first")
	PredictSecond  = Prediction.define("predict.second", "Move second")
	PredictChange  = Prediction.define("predict.change", "You can change your mind until the bell.")
	PredictCount   = Prediction.define("predict.count", "{answers} of {students} answered", count("answers", 20), count("students", 24))
	PredictedLabel = Prediction.define("predicted.label", "Your prediction")
	ChoseFirst     = Prediction.define("predicted.first", "You chose to move first")
	ChoseSecond    = Prediction.define("predicted.second", "You chose to move second")
	ChoseNothing   = Prediction.define("predicted.none", "You did not choose")
	PredictedLead  = Prediction.define("predicted.lead", "Either way, you will play both seats.")
)

// The debrief.
var (
	DebriefTitle = Debrief.define("debrief.title", "Talk it over")
)

// The ending.
var (
	Thanks  = Ending.define("ended.thanks", "Thanks for playing")
	Explore = Ending.define("ended.explore", "Explore other games")
)

// Words that may appear in any step.
var (
	Or          = everywhere.define("list.or", "{most} or {last}", fixed("most", "1, 2"), fixed("last", 3))
	Paused      = everywhere.define("paused", "Paused")
	Offline     = everywhere.define("offline", "Offline. Reconnecting…")
	Undelivered = everywhere.define("undelivered", "That tap did not get through. Try again.")
	NotSaved    = everywhere.define("not-saved", "That was not saved. Try again.")
	Sending     = everywhere.define("sending", "Sending…")
	TooLate     = everywhere.define("too-late", "Your last tap came too late, and did not count.")
	WhilePaused = everywhere.define("while-paused", "Your last tap did not count, because the lesson is paused.")
	BellSound   = everywhere.define("board.sound", "Bell sound")
	FullScreen  = everywhere.define("board.full-screen", "Full screen")
	DemoCode    = everywhere.define("fictional.code", "DEMO ONLY")
	Fictional   = everywhere.define("fictional", "Preview with fictional classmates")
)
