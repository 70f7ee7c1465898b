package onepile

import "lastcoin/internal/words"

// The phrases as they read for ages 7 to 9, who take 1 or 2 coins, of which the last loses.
// The others are short and plain already.
func init() {
	for key, text := range map[words.Key]string{
		words.LobbyLead:   "Scan the code to play.",
		words.JoinLead:    "Play a quick game with someone in your class.",
		words.RulesPile:   "Two players. {pile} coins.",
		rulesLast:         "Take the last coin, and you lose.",
		words.ActOneTitle: "Round 1: {pile} coins",
		actTwoTitle:       "Round 2: {pile} coins",
		words.YouLost:     "Not this time",
		words.HouseOdd:    "You get to play the computer.",
		words.HouseLate:   "The games have started, so you play the computer.",

		words.FirstWon:    "Went first and won",
		words.SecondWon:   "Went second and won",
		words.TraysFirst:  "Going first won more",
		words.TraysSecond: "Going second won more",
		words.TraysLevel:  "It’s a tie",
		words.TraysCount:  "We played {games} {games|game|games} with {pile} coins.",
		words.RecordKey:   "Each box shows the coins you had, and what you took.",

		words.StripTitle: "Which numbers lose?",
		words.StripCount: "{turns} {turns|turn|turns} in {games} {games|game|games}",
		words.StripWon:   "won",
		words.StripLost:  "lost",
		words.VoteSank:   "Which numbers lose?",

		rung2Note:  "Leave {trap}. Now your partner is stuck!",
		rung3Title: "No way out of {trap}",
		rung3Note:  "Take 1 or 2: your partner can still win. {trap} is a trap too.",
		rung4Title: "The traps go up by {gap}",
		rung4Note:  "They take 1, you take 2. They take 2, you take 1.",
		rung4Name:  "This is called working backwards.",
		twistNote:  "From {pile}, take {take}. Leave a trap!",

		words.TurnsLostAt:   "At {pile} you took {take}. Next time take {best}, to leave {trap}.",
		words.TurnsNoChance: "You were on a trap every turn. Bad luck!",

		words.PredictAsk:     "Do you want to go first or second?",
		words.PredictFirst:   "Go first",
		words.PredictSecond:  "Go second",
		predictedTitle:       "With {pile} coins, we want to…",
		words.PredictedLabel: "Your guess",
		words.PredictedLead:  "You will get to try both.",

		debriefSeats:              "With {first} coins, is it best to go first or second? And with {second}?",
		debriefEscape:             "There are {trap} coins, and it is your turn. Can you get out?",
		debriefClimb:              "Count the traps up to {pile}. Which one comes next?",
		debriefChoose:             "You pick how many coins. Your partner picks who starts. How many do you pick?",
		debriefTransfer:           "When else does it help to start at the end?",
		words.AnalogyChess:        "A game of chess",
		words.AnalogyChessLine:    "Think of the last move first.",
		words.AnalogyDeadline:     "A party",
		words.AnalogyDeadlineLine: "Is it on Friday? Then bake on Thursday.",
		words.AnalogyBargain:      "A swap",
		words.AnalogyBargainLine:  "What do you want to end up with?",
		endedLead:                 "Leave your partner a trap, and you can win.",
		endedName:                 "working backwards",

		words.CheckSeatTopic: "First or second?",
		checkTake:            "There are {pile} coins. How many do you take?",
		checkSeat:            "There are {pile} coins. To win, do you go first or second?",
		checkFirst:           "Go first, take {take} and leave {trap}. That is a trap.",
		checkSecond:          "{trap} is a trap. Start at {lowest} and keep adding {gap}.",
		checkRuleWhy:         "Now start at {lowest} and keep adding {gap}. You get to {trap}.",
	} {
		key.IfYoung(text)
	}
}
