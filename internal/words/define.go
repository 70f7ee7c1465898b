package words

// Set is a set of phrases that only some lessons say. Sets are combined with |.
// A lesson's form lists, and its books hold, only the sets that its [Game] names.
type Set uint32

// The phrases of any lesson that has an act with one pile, and with several.
const (
	OnePile Set = 1 << iota
	ManyPiles
)

var latestSet = ManyPiles

// NewSet returns an empty set, for a lesson's own phrases. Call it only to initialise a package variable.
func NewSet() Set {
	latestSet <<= 1
	return latestSet
}

// Define adds a phrase to the set. Params names its placeholders, in the order in which [Book.Say] takes their values.
func (s Set) Define(g Group, id, text string, params ...string) Key {
	var samples []param
	for _, name := range params {
		samples = append(samples, planned(name))
	}
	return g.defineIn(s, id, text, samples...)
}

// define adds a phrase that every lesson says.
func (g Group) define(id, text string, params ...param) Key {
	return g.defineIn(0, id, text, params...)
}

func (g Group) defineIn(set Set, id, text string, params ...param) Key {
	entry := Entry{Key: Key(len(catalogue)), ID: id, Group: g, set: set, samples: params, text: text}
	for _, p := range params {
		entry.Params = append(entry.Params, p.name)
	}
	catalogue = append(catalogue, entry)
	return entry.Key
}

// Like Define, the methods below are only for initialising a package.

// IfLastWins gives a phrase its text for when the last coin wins.
func (k Key) IfLastWins(text string) Key {
	catalogue[k].ifLastWins = text
	return k
}

// IfFlags gives a phrase its text for when the pile is of flags.
func (k Key) IfFlags(text string) Key {
	catalogue[k].ifFlags = text
	return k
}

// IfYoung gives a phrase its text for ages 7 to 9.
func (k Key) IfYoung(text string) Key {
	catalogue[k].ifYoung = text
	return k
}
