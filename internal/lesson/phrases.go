package lesson

import "lastcoin/internal/words"

// These phrases stand on more than one screen.

// ActTitle names an act and its pile.
func (f Frame) ActTitle(act Act) string {
	return f.Words.Say([2]words.Key{words.ActOneTitle, words.ActTwoTitle}[act], StartOf(f.Variant, act))
}

// Takes lists how many may be taken.
func (f Frame) Takes() string {
	takes := make([]int, f.Variant.MaxTake)
	for i := range takes {
		takes[i] = i + 1
	}
	return f.Words.List(takes, words.Or)
}

// Rules states the game in three sentences: the pile, a move and the end.
func (f Frame) Rules() [3]string {
	say := f.Words.Say
	return [3]string{say(words.RulesPile, f.Variant.Start), say(words.RulesTake, f.Takes()), say(words.RulesLast)}
}

// Debrief returns the closing questions.
func (f Frame) Debrief() [Questions]string {
	say, start := f.Words.Say, f.Variant.Start
	return [Questions]string{
		say(words.DebriefSeats, start, start+1),
		say(words.DebriefEscape, f.Variant.Traps(start)[1]),
		say(words.DebriefClimb, start),
		say(words.DebriefChoose),
		say(words.DebriefTransfer),
	}
}
