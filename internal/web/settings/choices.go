package settings

import (
	"context"
	"maps"
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

// choices are the settings that a teacher has changed from their defaults, in the
// form's order. They are what would be lost if other settings took their place.
type choices []choice

// choice is one changed setting. A phrase has no label: there can be hundreds, so they are only counted.
type choice struct{ field, label, value string }

// choicesIn returns a form's choices, including refused ones and those that it keeps for other lessons.
func choicesIn(ctx context.Context, form *setup.Form) (all choices) {
	for _, l := range lessons.List {
		fields := maps.Clone(form.Fields)
		fields.Set(setup.ShownField, form.Settings.Plan.Lesson)
		fields.Set(setup.LessonField, l.ID)
		all = append(all, lessonChoices(ctx, readSettings(ctx, fields)).notIn(all)...)
	}
	return all
}

// presetChoices returns the choices of a form that a preset has just filled.
func presetChoices(ctx context.Context, settings session.Settings) choices {
	return choicesIn(ctx, readSettings(ctx, settingsValues(settings)))
}

// lessonChoices returns the choices for the lesson that a form shows.
func lessonChoices(ctx context.Context, form *setup.Form) (all choices) {
	chosen := form.Settings
	l, _ := lessons.List.Find(chosen.Plan.Lesson)
	usual := session.DefaultSettings(l.Published())
	if chosen.Plan != usual.Plan {
		all = append(all, choice{"rules", i18n.T(ctx, "Rules"), chosen.Plan.Summary.In(ctx)})
	}
	for _, clock := range setup.Clocks(chosen.Plan) {
		switch typed, length := form.Clocks[clock.Name], chosen.Clocks[clock.Name]; {
		case typed.Refused():
			all = append(all, choice{clock.Name, clock.Label.In(ctx), typed.Text})
		case length != usual.Clocks[clock.Name]:
			all = append(all, choice{clock.Name, clock.Label.In(ctx), ui.Minutes(length)})
		}
	}
	if chosen.Language != i18n.Of(ctx) {
		all = append(all, choice{setup.LanguageField, i18n.T(ctx, "Language"), chosen.Language.Name})
	}
	if chosen.Devices != usual.Devices {
		all = append(all, choice{"devices", i18n.T(ctx, "Devices"), ui.Classrooms[chosen.Devices].Label.In(ctx)})
	}
	if chosen.AutoPair {
		all = append(all, choice{"autopair", i18n.T(ctx, "Latecomers"), i18n.T(ctx, "Pair them automatically")})
	}
	for name, typed := range form.Words {
		all = append(all, choice{field: setup.WordField(name), value: typed.Text})
	}
	return all
}

// notIn returns the choices that are not also in others.
func (c choices) notIn(others choices) choices {
	return slices.DeleteFunc(slices.Clone(c), func(one choice) bool { return slices.Contains(others, one) })
}

func (c choices) equal(others choices) bool {
	return len(c) == len(others) && len(c.notIn(others)) == 0
}

// asLosses lists the choices for a question that asks whether to give them up.
func (c choices) asLosses(ctx context.Context) (losses []setup.Loss) {
	phrases := 0
	for _, one := range c {
		if one.label == "" {
			phrases++
		} else {
			losses = append(losses, setup.Loss{Label: one.label, Value: one.value})
		}
	}
	if phrases > 0 {
		losses = append(losses, setup.Loss{
			Label: i18n.T(ctx, "Words on the board and phones"), Value: i18n.T(ctx, "{n} {n|phrase|phrases}", phrases),
		})
	}
	return losses
}
