package onepile

import (
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/onepile"
)

// ruleSet is one choice of rules on the form.
type ruleSet struct {
	name        string // the field's value
	label, hint i18n.Message
}

var ruleSets = []ruleSet{
	{onepile.Coins.Name(), onepile.Coins.Title(), i18n.M("Take 1 to {most}. The last coin loses.", onepile.Coins.MaxTake)},
	{onepile.Flags.Name(), onepile.Flags.Title(), i18n.M("Take 1 to {most}. The last flag wins.", onepile.Flags.MaxTake)},
	{onepile.Young.Name(), i18n.M("Ages 7 to 9"), i18n.M("Ten coins. Take 1 or 2. Short, plain words.")},
	{onepile.Custom, i18n.M("Your own"), i18n.M("Set the take, ending and pile.")},
}

// endings are the choices under the label "The last coin".
var endings = []struct {
	onepile.Rules
	label i18n.Message
}{
	{onepile.Rules{LastWins: false}, i18n.M("loses")},
	{onepile.Rules{LastWins: true}, i18n.M("wins")},
}

func largestTakes() []int {
	var takes []int
	for take := onepile.MinMaxTake; take <= onepile.MaxMaxTake; take++ {
		takes = append(takes, take)
	}
	return takes
}
