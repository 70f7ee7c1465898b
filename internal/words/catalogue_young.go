package words

// The phrases as they read for ages 7 to 9, who take 1 or 2 coins, of which the last loses.
// The others are short and plain already.
func init() {
	for key, text := range map[Key]string{
		LobbyLead:   "Scan the code to play.",
		JoinLead:    "Play a quick game with someone in your class.",
		RulesPile:   "Two players. {pile} coins.",
		RulesLast:   "Take the last coin, and you lose.",
		ActOneTitle: "Round 1: {pile} coins",
		ActTwoTitle: "Round 2: {pile} coins",
		YouLost:     "Not this time",
		HouseOdd:    "You get to play the computer.",
		HouseLate:   "The games have started, so you play the computer.",

		FirstWon:    "Went first and won",
		SecondWon:   "Went second and won",
		TraysFirst:  "Going first won more",
		TraysSecond: "Going second won more",
		TraysLevel:  "It’s a tie",
		TraysCount:  "We played {games} {games|game|games} with {pile} coins.",
		RecordKey:   "Each box shows the coins you had, and what you took.",

		StripTitle: "Which numbers lose?",
		StripCount: "{turns} {turns|turn|turns} in {games} {games|game|games}",
		StripWon:   "won",
		StripLost:  "lost",
		VoteSank:   "Which numbers lose?",

		Rung2Note:  "Leave {trap}. Now your partner is stuck!",
		Rung3Title: "No way out of {trap}",
		Rung3Note:  "Take 1 or 2: your partner can still win. {trap} is a trap too.",
		Rung4Title: "The traps go up by {gap}",
		Rung4Note:  "They take 1, you take 2. They take 2, you take 1.",
		Rung4Name:  "This is called working backwards.",
		TwistNote:  "From {pile}, take {take}. Leave a trap!",

		TurnsLostAt:   "At {pile} you took {take}. Next time take {best}, to leave {trap}.",
		TurnsNoChance: "You were on a trap every turn. Bad luck!",

		PredictAsk:     "Do you want to go first or second?",
		PredictFirst:   "Go first",
		PredictSecond:  "Go second",
		PredictedTitle: "With {pile} coins, we want to…",
		PredictedLabel: "Your guess",
		PredictedLead:  "You will get to try both.",

		DebriefSeats:        "With {first} coins, is it best to go first or second? And with {second}?",
		DebriefEscape:       "There are {trap} coins, and it is your turn. Can you get out?",
		DebriefClimb:        "Count the traps up to {pile}. Which one comes next?",
		DebriefChoose:       "You pick how many coins. Your partner picks who starts. How many do you pick?",
		DebriefTransfer:     "When else does it help to start at the end?",
		AnalogyChess:        "A game of chess",
		AnalogyChessLine:    "Think of the last move first.",
		AnalogyDeadline:     "A party",
		AnalogyDeadlineLine: "Is it on Friday? Then bake on Thursday.",
		AnalogyBargain:      "A swap",
		AnalogyBargainLine:  "What do you want to end up with?",
		EndedLead:           "Leave your partner a trap, and you can win.",
		EndedName:           "working backwards",

		CheckSeatTopic: "First or second?",
		CheckTake:      "There are {pile} coins. How many do you take?",
		CheckSeat:      "There are {pile} coins. To win, do you go first or second?",
		CheckFirst:     "Go first, take {take} and leave {trap}. That is a trap.",
		CheckSecond:    "{trap} is a trap. Start at {lowest} and keep adding {gap}.",
		CheckRuleWhy:   "Now start at {lowest} and keep adding {gap}. You get to {trap}.",
	} {
		catalogue[key].ifYoung = text
	}
}
