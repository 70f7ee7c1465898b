package setup

import (
	"fmt"
	"slices"
	"strings"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/ui"
)

// phrase is one row of the words.
type phrase struct {
	words.Entry
	ui.Typed
	standard string   // the default under the rules chosen
	results  []string // with sample values: one, or the plural and the singular
}

func (p phrase) changed() bool { return p.Text != "" }

// id leaves out the dot of the field's name, which selectors would read as a class.
func (p phrase) id() string { return "word-" + strings.ReplaceAll(p.ID, ".", "-") }

type group struct {
	name    string
	phrases []phrase
}

func (f *Form) groups() []group {
	frame := lesson.Frame{Variant: f.Settings.Variant, Words: f.Settings.Book()}
	var groups []group
	for _, entry := range words.Catalogue() {
		i := slices.IndexFunc(groups, func(g group) bool { return g.name == string(entry.Group) })
		if i < 0 {
			i, groups = len(groups), append(groups, group{name: string(entry.Group)})
		}
		p := phrase{Entry: entry, Typed: f.Words[entry.Key], standard: entry.Default(f.Settings.Wording())}
		if !p.Refused() {
			p.results = results(frame, entry)
		}
		groups[i].phrases = append(groups[i].phrases, p)
	}
	return groups
}

func (f *Form) unfolds(g group) bool {
	return f.Unfold == g.name || slices.ContainsFunc(g.phrases, phrase.Refused)
}

// changes says how many phrases of groups the teacher has reworded, if any.
func changes(groups ...group) string {
	n := 0
	for _, g := range groups {
		for _, p := range g.phrases {
			if p.changed() {
				n++
			}
		}
	}
	if n == 0 {
		return ""
	}
	return fmt.Sprint(n, " changed")
}

// results says a phrase with sample values, and again with ones if that reads differently.
func results(f lesson.Frame, entry words.Entry) []string {
	var many, one []any
	for _, param := range entry.Params {
		value, varies := sample(f, entry.Key, param)
		many = append(many, value)
		if _, counts := value.(int); counts && (varies || f.Words.Inflects(entry.Key, param)) {
			value = 1
		}
		one = append(one, value)
	}
	return slices.Compact([]string{f.Words.Say(entry.Key, many...), f.Words.Say(entry.Key, one...)})
}

// aboutActTwo lists the phrases whose samples are of the first move of act two.
var aboutActTwo = []words.Key{
	words.ActTwoTitle, words.PredictTitle, words.PredictedTitle, words.TwistNote, words.PenTake, words.TurnsWonAt, words.TurnsLostAt,
}

// sample returns a value that param could have under the rules, and whether it could as well be 1.
func sample(f lesson.Frame, key words.Key, param string) (value any, varies bool) {
	v := f.Variant
	traps, start, twist := v.Traps(v.Start), v.Start+1, slices.Contains(aboutActTwo, key)
	switch {
	case param == "second", param == "pile" && twist:
		return start, false
	case param == "first", param == "pile", param == "trap" && twist:
		return v.Start, key == words.Left
	case param == "best", param == "take" && twist && key != words.TurnsLostAt:
		return v.WinningTake(start), false
	case param == "take":
		return v.MaxTake, !twist
	case param == "takes":
		return f.Takes(), false
	case param == "gap":
		return v.Gap(), false
	case param == "trap" && key == words.Rung2Note:
		return traps[0], false
	case param == "trap":
		return traps[1], false
	case param == "piles":
		var piles []int
		for _, arc := range v.Ink(2).Winning {
			piles = append(piles, arc.From)
		}
		return f.Words.List(piles, words.Or), false
	case param == "most":
		return "1, 2", false
	case param == "students", param == "turns":
		return 24, true
	default:
		return 3, param != "last"
	}
}
