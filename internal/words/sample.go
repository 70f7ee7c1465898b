package words

import (
	"slices"

	"lastcoin/internal/i18n"
)

// Samples is what a lesson puts into its phrases, so that a teacher who rewords
// one sees it with values that are true of the game that they have chosen.
type Samples struct {
	Quantities map[Quantity]any
	Planned    []Phrase // those that the lesson's plan holds, with their values
}

// Quantity is a value that follows from the rules, and that a shared phrase is shown with.
type Quantity int

// The quantities.
const (
	ActOnePile Quantity = iota + 1
	ActTwoPile
	ActTwoTake  // the winning first move of act two
	ActTwoTrap  // what that move leaves
	ActTwoCoins // how many it takes
	LargestTake
)

// param is a placeholder, and what stands for it in a sample: a quantity, or else a fixed value or phrase.
type param struct {
	name     string
	quantity Quantity
	value    any
	canBeOne bool
}

func (q Quantity) as(name string) param { return param{name: name, quantity: q} }

func fixed(name string, value any) param { return param{name: name, value: value} }

// planned is a placeholder that the plan fills. If the plan does not, its sample is a small number.
func planned(name string) param { return fixed(name, 2) }

func count(name string, usual int) param { return fixed(name, usual).orOne() }

func (p param) orOne() param {
	p.canBeOne = true
	return p
}

// Samples says a phrase with sample values, and again with the number 1 if the singular reads differently.
func (b *Book) Samples(key Key, from Samples) []string {
	var many, one, given []any
	if i := slices.IndexFunc(from.Planned, func(p Phrase) bool { return p.set && p.key == key }); i >= 0 {
		given = from.Planned[i].values
	}
	params := catalogue[key].samples
	for i, p := range params {
		value := p.value
		if first := len(params) - len(given); i >= first { // a phrase holds its last values
			value = given[i-first]
		} else if p.quantity != 0 {
			value = from.Quantities[p.quantity]
		}
		if phrase, isPhrase := value.(Key); isPhrase {
			value = b.Say(phrase)
		}
		many = append(many, value)
		if _, isNumber := value.(int); isNumber && (p.canBeOne || b.inflects(key, p.name)) {
			value = 1
		}
		one = append(one, value)
	}
	return slices.Compact([]string{b.Text(key.With(many...)), b.Text(key.With(one...))})
}

// inflects reports whether a phrase has plural forms that follow the named placeholder.
func (b *Book) inflects(key Key, name string) bool {
	for slot := range i18n.Slots(b.texts[key]) {
		if slot.Name() == name && slot.Forms() > 0 {
			return true
		}
	}
	return false
}
