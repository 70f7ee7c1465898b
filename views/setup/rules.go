package setup

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
)

// ruleSet is one choice of rules.
type ruleSet struct{ name, label, gist string }

var ruleSets = []ruleSet{readyMade(nim.Coins), readyMade(nim.Flags), {nim.Custom, "Your own", "Set the take, ending and pile."}}

func readyMade(v nim.Variant) ruleSet {
	return ruleSet{v.Name(), v.Title(), fmt.Sprintf("Take 1 to %d. The last %s %s.", v.MaxTake, v.Piece(), v.Ending())}
}

var endings = []nim.Rules{{LastWins: false}, {LastWins: true}}

// piles says where the acts start.
func (f *Form) piles() string {
	v := f.Settings.Variant
	return fmt.Sprintf("Act one starts from %d, and act two from %d.", lesson.StartOf(v, lesson.ActOne), lesson.StartOf(v, lesson.ActTwo))
}

func largestTakes() []int {
	var takes []int
	for take := nim.MinMaxTake; take <= nim.MaxMaxTake; take++ {
		takes = append(takes, take)
	}
	return takes
}
