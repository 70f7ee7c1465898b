package web

import (
	"cmp"
	"errors"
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
	values := settings.Variant.Fields()
	values.Set("autopair", strconv.FormatBool(settings.AutoPair))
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

func readTitle(typed string) ui.Typed {
	title, field := readTyped(typed, lesson.ParseTitle)
	field.Text = title
	return field
}

func choice(values url.Values, name string) string {
	return strings.ToLower(words.Tidy(values.Get(name)))
}

func readRules(form *setup.Form, values url.Values) {
	v, err := nim.ReadVariant(values)
	switch {
	case err != nil && !errors.Is(err, nim.ErrStart):
		form.Errors.Rules = sentence(err)
	case err != nil || v.Check() != nil:
		form.Errors.Pile = fmt.Sprintf("With these rules, the lesson does not work from %.10s. Choose a pile of %s.",
			choice(values, "start"), words.Series(v.Starts(), "or"))
	}
	v.Start = v.NearestStart(v.Start)
	form.Rules, form.Settings.Variant = cmp.Or(choice(values, "rules"), v.Name()), v
}

func readClocks(form *setup.Form, values url.Values) {
	for i, clock := range setup.Clocks {
		field := &form.Clocks[i]
		if field.Text = words.Tidy(values.Get(clock.Name)); field.Text == "" {
			continue
		}
		if length, err := lesson.ParseClock(field.Text); err != nil {
			field.Problem = sentence(err)
		} else {
			*clock.In(&form.Settings.Clocks) = length
		}
	}
}

// readWords needs the rules, because they decide the defaults.
func readWords(form *setup.Form, values url.Values) {
	form.Words, form.Settings.Words = make([]ui.Typed, len(words.Catalogue())), map[string]string{}
	for _, entry := range words.Catalogue() {
		typed := values.Get(setup.WordField(entry))
		switch text, err := entry.Parse(typed, form.Settings.Wording()); {
		case entry.ID == values.Get("reset"):
			form.Unfold = string(entry.Group)
		case err != nil:
			form.Words[entry.Key] = ui.Typed{Text: typed, Problem: sentence(err)}
		case text != "":
			form.Words[entry.Key].Text, form.Settings.Words[entry.ID] = text, text
		}
	}
}
