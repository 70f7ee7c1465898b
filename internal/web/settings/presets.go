package settings

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/store"
	"lastcoin/internal/web/site"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

func (h *Handlers) preset(c echo.Context, teacher account.Teacher, id string) (session.Preset, error) {
	n, err := strconv.ParseInt(id, 10, 64)
	if err != nil {
		return session.Preset{}, site.ErrNotFound
	}
	return h.Store.Preset(c.Request().Context(), teacher.ID, n)
}

// ownPreset is like preset, but does not find a colleague's.
func (h *Handlers) ownPreset(c echo.Context, teacher account.Teacher, id string) (session.Preset, error) {
	preset, err := h.preset(c, teacher, id)
	if err == nil && preset.Teacher != teacher.Email {
		return session.Preset{}, store.ErrNotFound
	}
	return preset, err
}

func (h *Handlers) listPresets(c echo.Context, teacher account.Teacher, form *setup.Form) (err error) {
	if form.Presets, err = h.Store.Presets(c.Request().Context(), teacher.ID); err != nil {
		return err
	}
	form.SchoolPresets, err = h.Store.SchoolPresets(c.Request().Context(), teacher.ID)
	return err
}

// confirmed reports whether the teacher has said yes to a question about a
// preset. The request names the preset, since the form can be edited while
// the question is shown. A request from a script may name none.
func confirmed(c echo.Context, preset session.Preset) bool {
	id := c.QueryParam(setup.ConfirmedParam)
	return c.QueryParams().Has(setup.ConfirmedParam) && (id == "" || id == strconv.FormatInt(preset.ID, 10))
}

// loadPreset shows a preset in place of all that the form holds but its title and name.
// It asks first if that would lose something.
func (h *Handlers) loadPreset(c echo.Context, teacher account.Teacher, form *setup.Form) error {
	ctx, id := c.Request().Context(), c.FormValue("load")
	preset, err := h.preset(c, teacher, id)
	if errors.Is(err, store.ErrNotFound) {
		form.Alert = i18n.T(ctx, "Those saved settings have been deleted, or are no longer shared.")
		return h.formPage(c, teacher, http.StatusNotFound, form)
	}
	if err != nil {
		return err
	}
	if err := h.listPresets(c, teacher, form); err != nil {
		return err
	}
	if lost := lostByLoading(ctx, form, preset); len(lost) > 0 && !confirmed(c, preset) {
		form.Confirm = &setup.Confirmation{
			Question: i18n.T(ctx, "Start from “{name}”? You would lose these from the form:", preset.Name),
			Losses:   lost.asLosses(ctx),
			Yes:      i18n.T(ctx, "Replace them"), Name: "load", Value: id, Preset: preset.ID,
		}
		return h.formPage(c, teacher, http.StatusOK, form)
	}
	loaded := readSettings(ctx, settingsValues(preset.Settings))
	loaded.Session, loaded.Fixed, loaded.Title, loaded.PresetName = form.Session, form.Fixed, form.Title, form.PresetName
	if preset.Teacher != teacher.Email {
		loaded.Notice = i18n.T(ctx, "This is your own copy of “{name}”, shared by {teacher}. What you change here does not change theirs.", preset.Name, preset.Teacher)
	}
	return h.formPage(c, teacher, http.StatusOK, loaded)
}

// lostByLoading returns the form's choices that a preset would replace. It returns
// none if the form is just as another preset has it, since that can be loaded again.
func lostByLoading(ctx context.Context, form *setup.Form, preset session.Preset) choices {
	typed := choicesIn(ctx, form)
	lost := typed.notIn(presetChoices(ctx, preset.Settings))
	holdsForm := func(other session.Preset) bool { return typed.equal(presetChoices(ctx, other.Settings)) }
	if len(lost) == 0 || slices.ContainsFunc(slices.Concat(form.Presets, form.SchoolPresets), holdsForm) {
		return nil
	}
	return lost
}

// savePreset saves the form under its name. If a preset of that name would lose
// something, it saves nothing, and gives the form a question to ask instead.
func (h *Handlers) savePreset(c echo.Context, teacher account.Teacher, form *setup.Form) error {
	ctx, name := c.Request().Context(), form.PresetName.Text
	old, err := h.Store.PresetNamed(ctx, teacher.ID, name)
	switch {
	case errors.Is(err, store.ErrNotFound):
	case err != nil:
		return err
	case !confirmed(c, old):
		if form.Confirm = askToReplace(c, old, form.Settings); form.Confirm != nil {
			return nil
		}
	}
	switch err := h.Store.SavePreset(ctx, teacher.ID, name, form.Settings); {
	case errors.Is(err, session.ErrTooManyPresets):
		form.PresetName.Problem = i18n.Explain(ctx, err)
	case err != nil:
		return err
	default:
		form.Notice, form.PresetName = i18n.T(ctx, "Saved as “{name}”.", name), ui.Typed{}
	}
	return nil
}

// askToReplace returns the question to ask before settings replace a preset's, or nil if it would lose nothing.
func askToReplace(c echo.Context, old session.Preset, settings session.Settings) *setup.Confirmation {
	ctx := c.Request().Context()
	lost := presetChoices(ctx, old.Settings).notIn(presetChoices(ctx, settings))
	if l, _ := lessons.List.Find(old.Settings.Plan.Lesson); l.ID != settings.Plan.Lesson {
		lost = slices.Insert(lost, 0, choice{setup.LessonField, i18n.T(ctx, "Lesson"), l.Name.In(ctx)})
	}
	if len(lost) == 0 {
		return nil
	}
	question := &setup.Confirmation{
		Question: i18n.T(ctx, "Save over “{name}”? It would lose these:", old.Name),
		Losses:   lost.asLosses(ctx),
		Yes:      i18n.T(ctx, "Replace them"), Preset: old.ID,
	}
	if c.Request().PostForm.Has("save") { // otherwise the primary button was pressed, which has no name
		question.Name, question.Value = "save", "1"
	}
	return question
}

// sharePreset shares a preset as it was saved, or withdraws it, and keeps what the form holds.
func (h *Handlers) sharePreset(c echo.Context, teacher account.Teacher, form *setup.Form, id string, shared bool) error {
	ctx := c.Request().Context()
	preset, err := h.ownPreset(c, teacher, id)
	if errors.Is(err, store.ErrNotFound) {
		form.Alert = i18n.T(ctx, "Those saved settings have been deleted.")
		return h.formPage(c, teacher, http.StatusNotFound, form)
	}
	if err != nil {
		return err
	}
	if err := h.Store.SharePreset(ctx, teacher.ID, preset.ID, shared); err != nil {
		return err
	}
	form.Unfold = setup.PresetsFold
	if shared {
		form.Notice = i18n.T(ctx, "Every teacher here can now start from “{name}”, and sees that it is yours. Saving under that name again updates it for them.", preset.Name)
	} else {
		form.Notice = i18n.T(ctx, "“{name}” is no longer shared. Colleagues keep any copies that they have made.", preset.Name)
	}
	return h.formPage(c, teacher, http.StatusOK, form)
}

// deletePreset asks first, and keeps what the form holds.
func (h *Handlers) deletePreset(c echo.Context, teacher account.Teacher, form *setup.Form) error {
	ctx, id := c.Request().Context(), c.FormValue("delete")
	preset, err := h.ownPreset(c, teacher, id)
	switch {
	case errors.Is(err, store.ErrNotFound): // already deleted, by the first of two clicks
	case err != nil:
		return err
	case !confirmed(c, preset):
		form.Confirm = &setup.Confirmation{
			Question: i18n.T(ctx, "Delete “{name}” for good? Sessions that used those settings keep them.", preset.Name),
			Yes:      i18n.T(ctx, "Delete"), Name: "delete", Value: id, Preset: preset.ID,
		}
		return h.formPage(c, teacher, http.StatusOK, form)
	default:
		if err := h.Store.DeletePreset(ctx, teacher.ID, preset.ID); err != nil {
			return err
		}
	}
	form.Notice = i18n.T(ctx, "Deleted.")
	return h.formPage(c, teacher, http.StatusOK, form)
}
