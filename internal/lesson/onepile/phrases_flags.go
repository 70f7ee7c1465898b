package onepile

import "lastcoin/internal/words"

// The phrases that speak of coins, as they read when the pile is of flags, of which the last one wins.
func init() {
	for key, text := range map[words.Key]string{
		words.LobbyTitle:   "Last Flag",
		words.RulesPile:    "Two players share one pile of {pile} flags.",
		words.ActOneTitle:  "Act one: {pile} flags",
		words.Left:         "{pile|flag|flags} left",
		words.YouTookLast:  "You took the last flag",
		words.PartnerLast:  "Your partner took the last flag",
		words.HouseLast:    "The computer took the last flag",
		words.TraysCount:   "{games} finished {games|game|games} from {pile} flags.",
		words.StripPile:    "flags",
		words.SideTookLast: "{name} took the last flag",
		words.SlipsMark:    "Cross out your flags with one line, from the left, and write how many in your next box.",
		rulesLast:          "Whoever takes the last flag wins.",
		actTwoTitle:        "Act two: {pile} flags",
		rung1Note:          "With no flags left, you have lost. 0 is a trap.",
		checkTake:          "You face {pile} flags. How many do you take to win?",
		checkSeat:          "A game starts from {pile} flags. Which seat can force a win?",
	} {
		key.IfFlags(text)
	}
}
