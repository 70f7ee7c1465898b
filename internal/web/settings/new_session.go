package settings

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

func (h *Handlers) showNewSession(c echo.Context, teacher account.Teacher) error {
	values, err := h.openingValues(c, teacher)
	if err != nil {
		return err
	}
	form, err := h.formFrom(c, teacher, values)
	if err != nil {
		return err
	}
	return h.formPage(c, teacher, http.StatusOK, form)
}

// ShowFilled responds with the form for a new session, filled in.
func (h *Handlers) ShowFilled(c echo.Context, teacher account.Teacher, title string, settings session.Settings) error {
	values := settingsValues(settings)
	values.Set("title", title)
	return h.formPage(c, teacher, http.StatusOK, readSettings(c.Request().Context(), values))
}

func (h *Handlers) createSession(c echo.Context, teacher account.Teacher) error {
	form, err := h.formFrom(c, teacher, nil)
	if err != nil {
		return err
	}
	return h.submit(c, teacher, form, func() error { return h.Start(c, teacher, form.Title.Text, form.Settings) })
}

// Start creates a session and leads to its console. An empty title becomes the date and time.
func (h *Handlers) Start(c echo.Context, teacher account.Teacher, title string, settings session.Settings) error {
	now := room.Now()
	title = cmp.Or(title, i18n.DateTime(now.In(site.Zone(c))).In(c.Request().Context()))
	info := session.NewInfo(teacher.ID, title, settings, now, room.NewRand())
	info.Address, info.FormKey = h.SeenAddress(c), site.FormKey(c)
	id, err := h.Store.CreateSession(c.Request().Context(), info)
	if err != nil {
		return err
	}
	h.BoardLinks.Created(teacher.ID)
	return h.Redirect(c, ui.SessionPath(id))
}

func (h *Handlers) showSettings(c echo.Context, p site.Presenter) error {
	info := p.Room.Info()
	form, err := h.formFrom(c, p.Teacher, settingsValues(info.Settings))
	if err != nil {
		return err
	}
	form.Session, form.Fixed, form.Title.Text = info.ID, info.Plan.Lesson, info.Title
	if info.Drawn() || info.Closed {
		tooLate(c.Request().Context(), form, info)
	}
	return h.formPage(c, p.Teacher, http.StatusOK, form)
}

func (h *Handlers) changeSettings(c echo.Context, p site.Presenter) error {
	info := p.Room.Info()
	form, err := h.formFrom(c, p.Teacher, url.Values{setup.LessonField: {info.Plan.Lesson}})
	if err != nil {
		return err
	}
	form.Session, form.Fixed = info.ID, info.Plan.Lesson
	return h.submit(c, p.Teacher, form, func() error {
		if form.OtherLesson() {
			return h.formPage(c, p.Teacher, http.StatusConflict, form)
		}
		err := p.Room.Do(func(sess *session.Session, m session.Moment) error {
			if err := sess.Configure(form.Settings); err != nil {
				return err
			}
			sess.Rename(cmp.Or(form.Title.Text, sess.Info().Title))
			sess.NoteEdit(m)
			return nil
		})
		switch {
		case errors.Is(err, session.ErrNotNow):
			tooLate(c.Request().Context(), form, p.Room.Info())
			return h.formPage(c, p.Teacher, http.StatusConflict, form)
		case errors.Is(err, room.ErrNotSaved):
			form.Alert = i18n.T(c.Request().Context(), "Nothing was changed, because the server could not save it. Try again.")
			return h.formPage(c, p.Teacher, http.StatusServiceUnavailable, form)
		case err != nil:
			return err
		}
		return h.Redirect(c, p.Path())
	})
}

func tooLate(ctx context.Context, form *setup.Form, info *session.Info) {
	cause := i18n.M("Act one has started, so this session’s settings can no longer change.")
	if info.Closed {
		cause = i18n.M("The lesson has ended, so this session’s settings can no longer change.")
	}
	form.TooLate = true
	form.Alert = i18n.Sentences(cause, i18n.M("You can save what is below, or create a new session with it.")).In(ctx)
}
