package words

// The analogies that the debrief's last question offers.
var (
	AnalogyChess        = Debrief.define("debrief.chess", "A chess endgame")
	AnalogyChessLine    = Debrief.define("debrief.chess-line", "Find the mate, then the move before it.")
	AnalogyDeadline     = Debrief.define("debrief.deadline", "A deadline")
	AnalogyDeadlineLine = Debrief.define("debrief.deadline-line", "Due on Friday? Then plan Thursday first.")
	AnalogyBargain      = Debrief.define("debrief.negotiation", "A negotiation")
	AnalogyBargainLine  = Debrief.define("debrief.negotiation-line", "The last possible offer shapes the first.")
)
