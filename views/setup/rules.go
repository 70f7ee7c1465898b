package setup

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
)

// Custom is the choice of rules that the fields take, last and pile spell out.
const Custom = "custom"

// RuleSet is one choice of rules.
type RuleSet struct {
	Name, Label, Gist string
	Variant           nim.Variant // zero for Custom
}

// RuleSets lists the choices, the default first.
var RuleSets = []RuleSet{
	{"coins", "21 coins", "Take 1 to 3. The last coin loses.", nim.Coins},
	{"flags", "21 flags", "Take 1 to 3. The last flag wins.", nim.Flags},
	{Custom, "Your own", "Set the take, ending and pile.", nim.Variant{}},
}

// Endings are the values of the field last, by whether the last one wins.
var Endings = map[bool]string{false: "loses", true: "wins"}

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
