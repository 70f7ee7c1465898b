package web

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
	"lastcoin/internal/words"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

// settingsValues returns the fields that readSettings would read as settings.
func settingsValues(settings lesson.Settings) url.Values {
	v := settings.Variant
	values := url.Values{
		"rules": {setup.Custom}, "take": {strconv.Itoa(v.MaxTake)}, "last": {setup.Endings[v.LastWins]}, "pile": {strconv.Itoa(v.Start)},
		"autopair": {strconv.FormatBool(settings.AutoPair)},
	}
	for _, set := range setup.RuleSets {
		if set.Variant == v {
			values.Set("rules", set.Name)
		}
	}
	for _, clock := range setup.Clocks {
		values.Set(clock.Name, ui.Minutes(*clock.In(&settings.Clocks)))
	}
	for _, entry := range words.Catalogue() {
		values.Set(setup.WordField(entry), settings.Words[entry.ID])
	}
	return values
}

// readSettings reads the form's fields. One that is absent or empty means the default.
func readSettings(values url.Values) *setup.Form {
	form := &setup.Form{Settings: lesson.DefaultSettings()}
	form.Title, form.PresetName = readTitle(values.Get("title")), readTitle(values.Get("name"))
	form.Settings.AutoPair = slices.Contains([]string{"on", "true", "1"}, choice(values, "autopair"))
	readRules(form, values)
	readClocks(form, values)
	readWords(form, values)
	return form
}

func readTitle(typed string) setup.Typed {
	title, err := lesson.ParseTitle(typed)
	if err != nil {
		return setup.Typed{Text: title, Error: sentence(err)}
	}
	return setup.Typed{Text: title}
}

func choice(values url.Values, name string) string {
	return strings.ToLower(words.Tidy(values.Get(name)))
}

func readRules(form *setup.Form, values url.Values) {
	form.Rules = cmp.Or(choice(values, "rules"), setup.RuleSets[0].Name)
	switch i := slices.IndexFunc(setup.RuleSets, func(set setup.RuleSet) bool { return set.Name == form.Rules }); {
	case i < 0:
		form.Errors.Rules = "Choose coins, flags or your own rules."
	case form.Rules == setup.Custom:
		readCustomRules(form, values)
	default:
		form.Settings.Variant = setup.RuleSets[i].Variant
	}
}

func readCustomRules(form *setup.Form, values url.Values) {
	v := &form.Settings.Variant
	take, err := strconv.Atoi(cmp.Or(choice(values, "take"), strconv.Itoa(v.MaxTake)))
	if err != nil || take < nim.MinMaxTake || take > nim.MaxMaxTake {
		form.Errors.Rules = fmt.Sprintf("The largest take must be from %d to %d. ", nim.MinMaxTake, nim.MaxMaxTake)
	} else {
		v.MaxTake = take
	}
	last := choice(values, "last")
	if v.LastWins = last == setup.Endings[true]; !v.LastWins && last != "" && last != setup.Endings[false] {
		form.Errors.Rules += "Choose whether the last coin wins or loses."
	}

	typed, starts := choice(values, "pile"), v.Starts()
	pile, err := strconv.Atoi(typed)
	if err != nil {
		pile = nim.Coins.Start
	}
	distance := func(start int) int { return max(start-pile, pile-start) }
	v.Start = slices.MinFunc(starts, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	if typed != "" && (err != nil || v.Start != pile) && form.Errors.Rules == "" {
		form.Errors.Pile = fmt.Sprintf("With these rules, the lesson does not work from %.10s. Choose a pile of %s.",
			typed, lesson.DefaultSettings().Book().List(starts, words.Or))
	}
}

func readClocks(form *setup.Form, values url.Values) {
	for i, clock := range setup.Clocks {
		field := &form.Clocks[i]
		if field.Text = words.Tidy(values.Get(clock.Name)); field.Text == "" {
			continue
		}
		if length, err := lesson.ParseClock(field.Text); err != nil {
			field.Error = sentence(err)
		} else {
			*clock.In(&form.Settings.Clocks) = length
		}
	}
}

// readWords needs the rules, because they decide the defaults.
func readWords(form *setup.Form, values url.Values) {
	form.Words, form.Settings.Words = make([]setup.Typed, len(words.Catalogue())), map[string]string{}
	for _, entry := range words.Catalogue() {
		typed := values.Get(setup.WordField(entry))
		switch text, err := entry.Parse(typed, form.Settings.Wording()); {
		case entry.ID == values.Get("reset"):
			form.Unfold = string(entry.Group)
		case err != nil:
			form.Words[entry.Key] = setup.Typed{Text: typed, Error: sentence(err)}
		case text != "":
			form.Words[entry.Key].Text, form.Settings.Words[entry.ID] = text, text
		}
	}
}
