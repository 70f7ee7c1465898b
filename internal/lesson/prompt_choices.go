package lesson

import "lastcoin/internal/i18n"

// Either returns two [Prompt.Choices], of which one is right.
func Either(first, second i18n.Message, firstIsRight bool) []Choice {
	return []Choice{{Value: "first", Says: first, Right: firstIsRight}, {Value: "second", Says: second, Right: !firstIsRight}}
}

// WinOrLose returns the answers to "What can you do from p?"
func WinOrLose(r Rules, p Position) []Choice {
	return Either(i18n.M("Win, with the right move"), i18n.M("Nothing: every move loses"), !r.IsTrap(p))
}

// WhoWins returns the answers to "Who wins from start?"
func WhoWins(r Rules, start Position) []Choice {
	return Either(i18n.M("The first mover"), i18n.M("The second mover"), Favourite(r, start) == First)
}
