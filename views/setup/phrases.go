package setup

import (
	"slices"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
	"lastcoin/views/ui"
)

// phrase is one row of the words.
type phrase struct {
	words.Version
	ui.Typed
	place
	isQuestion bool     // of the debrief
	standard   string   // the default
	results    []string // with sample values: one, or the plural and the singular
}

func (p phrase) changed() bool { return p.Text != "" }

// id leaves out the dot of the field's name, which selectors would read as a class.
func (p phrase) id() string { return "word-" + strings.ReplaceAll(p.Name, ".", "-") }

// result is what the phrase's miniature says.
func (p phrase) result() string {
	if len(p.results) == 0 {
		return p.standard
	}
	return p.results[0]
}

type group struct {
	name    words.Group
	phrases []phrase
}

// leading is the group of the [favourites]. Its name is sent by a button, and never shown.
const leading words.Group = "favourites"

// groups lists every phrase once: the favourites, and then the rest by their part of the lesson.
func (f *Form) groups() []group {
	plan, book := f.Settings.Plan, f.Settings.Book()
	first, captions, samples := favourites(plan), captioned(plan), plan.Samples()
	groups := []group{{name: leading}}
	for _, version := range words.Versions(f.Settings.Wording()) {
		name := version.Group
		if slices.Contains(first, version.Key) {
			name = leading
		}
		i := slices.IndexFunc(groups, func(g group) bool { return g.name == name })
		if i < 0 {
			i, groups = len(groups), append(groups, group{name: name})
		}
		p := phrase{Version: version, Typed: f.Words[version.Name], standard: version.Default(version.Game)}
		p.place = placeOf(version.Entry, plan, captions)
		p.isQuestion = slices.ContainsFunc(plan.Questions(), func(q words.Phrase) bool { return q.Key() == p.Key })
		if !p.Refused() && !p.Spare {
			p.results = book.Samples(p.Key, samples)
		}
		groups[i].phrases = append(groups[i].phrases, p)
	}
	slices.SortStableFunc(groups[0].phrases, func(a, b phrase) int { return slices.Index(first, a.Key) - slices.Index(first, b.Key) })
	return groups
}

func size(groups []group) (phrases int) {
	for _, g := range groups {
		phrases += len(g.phrases)
	}
	return phrases
}

func (f *Form) unfolds(g group) bool {
	return f.Unfold == string(g.name) || slices.ContainsFunc(g.phrases, phrase.Refused)
}

// setAside lists the defaults that are shown because the teacher reworded them only for the other ending.
func (f *Form) setAside() []string {
	var defaults []string
	for _, version := range words.Versions(f.Settings.Wording()) {
		if version.Spare && f.Words[version.Name].Text != "" && f.Settings.Words[version.ID] == "" {
			defaults = append(defaults, version.Default(f.Settings.Wording()))
		}
	}
	return defaults
}

// changes says how many phrases of groups the teacher has reworded, if any.
func changes(groups ...group) i18n.Message {
	n := 0
	for _, g := range groups {
		for _, p := range g.phrases {
			if p.changed() {
				n++
			}
		}
	}
	if n == 0 {
		return i18n.Message{}
	}
	return i18n.M("{n} changed", n)
}
