package settings

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
	"lastcoin/internal/web/site"
	"lastcoin/internal/words"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

// settingsValues returns the fields that readSettings would read as settings.
func settingsValues(settings session.Settings) url.Values {
	values, _ := url.ParseQuery(settings.Plan.Variant) // which was encoded from fields
	values.Set(setup.LessonField, settings.Plan.Lesson)
	values.Set(setup.ShownField, settings.Plan.Lesson)
	values.Set(setup.LanguageField, settings.Language.Code)
	values.Set("devices", string(settings.Devices))
	values.Set("autopair", strconv.FormatBool(settings.AutoPair))
	for name, length := range settings.Clocks {
		values.Set(name, ui.Minutes(length))
	}
	for _, version := range words.Versions(settings.Wording()) {
		values.Set(setup.WordField(version.Name), settings.Words[version.StoredAs()])
	}
	return values
}

// readSettings reads the form's fields. One that is absent or empty means the default.
func readSettings(ctx context.Context, values url.Values) *setup.Form {
	form := &setup.Form{Fields: values, Offers: lessons.Offers()}
	readPlan(ctx, form, values)
	followLesson(values, form.Settings.Plan)
	form.Kept = keptValues(values, form.Settings)
	form.Title, form.PresetName = readTitle(ctx, values.Get("title")), readTitle(ctx, values.Get("name"))
	form.Settings.AutoPair = slices.Contains([]string{"on", "true", "1"}, option(values, "autopair"))
	readDevices(ctx, form, values)
	form.Settings.Language = cmp.Or(i18n.Find(values.Get(setup.LanguageField)), i18n.English)
	readClocks(ctx, form, values)
	readWords(ctx, form, values)
	return form
}

func readTitle(ctx context.Context, text string) ui.Typed {
	title, field := site.ReadTyped(ctx, text, session.ParseTitle)
	field.Text = title
	return field
}

func option(values url.Values, name string) string {
	return strings.ToLower(words.Tidy(values.Get(name)))
}

// readPlan gives the form the default settings of the lesson and the rules that were chosen.
func readPlan(ctx context.Context, form *setup.Form, values url.Values) {
	chosen, known := lessons.List.Find(cmp.Or(option(values, setup.LessonField), lessons.Default().Lesson))
	plan, err := chosen.Plan(values)
	switch {
	case !known:
		form.Errors.Rules = i18n.T(ctx, "There is no such lesson.")
	case errors.As(err, new(lesson.Unteachable)):
		form.Errors.Pile = i18n.Explain(ctx, err)
	case err != nil:
		form.Errors.Rules = i18n.Explain(ctx, err)
	}
	form.Settings, form.Lesson = session.DefaultSettings(plan), lessons.ViewsOf(plan)
}

func readDevices(ctx context.Context, form *setup.Form, values url.Values) {
	switch devices := session.Devices(option(values, "devices")); {
	case slices.Contains(session.AllDevices, devices):
		form.Settings.Devices = devices
	case devices != "":
		form.Errors.Devices = i18n.T(ctx, "Choose one of these three.")
	}
}

func readClocks(ctx context.Context, form *setup.Form, values url.Values) {
	form.Clocks = map[string]ui.Typed{}
	for name := range form.Settings.Clocks {
		field := ui.Typed{Text: words.Tidy(values.Get(name))}
		switch length, err := typed.Clock(field.Text); {
		case field.Text == "":
		case err != nil:
			field.Problem = i18n.Explain(ctx, err)
		default:
			form.Settings.Clocks[name] = length
		}
		form.Clocks[name] = field
	}
}

// readWords reads the teacher's wording. The rules must have
// been read first, because they decide the defaults.
func readWords(ctx context.Context, form *setup.Form, values url.Values) {
	form.Words, form.Settings.Words = map[string]ui.Typed{}, map[string]string{}
	for _, version := range words.Versions(form.Settings.Wording()) {
		given := values.Get(setup.WordField(version.Name))
		if field := setup.WordField(version.ID); values.Has(field) && !version.Spare {
			given = values.Get(field) // a field that names no ending is for the one chosen
		}
		switch text, err := version.Parse(given, version.Game); {
		case version.Name == values.Get("reset"):
			form.Unfold = string(version.Group)
		case err != nil:
			form.Words[version.Name] = ui.Typed{Text: given, Problem: i18n.Explain(ctx, err)}
		case text != "":
			form.Words[version.Name], form.Settings.Words[version.StoredAs()] = ui.Typed{Text: text}, text
		}
	}
}
