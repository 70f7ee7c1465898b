package settings

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/views/setup"
)

// FromForm calls use with the settings that were posted, or
// responds with the form and its errors. It saves nothing.
func (h *Handlers) FromForm(c echo.Context, teacher account.Teacher, use func(session.Settings) error) error {
	form, err := h.formFrom(c, teacher, nil)
	if err != nil {
		return err
	}
	if !form.Valid() {
		// This only sets the URL that the form posts to, whose handler checks who may change the session.
		form.Session, _ = strconv.ParseInt(c.FormValue("session"), 10, 64)
		return h.refuseForm(c, teacher, form)
	}
	return use(form.Settings)
}

// formFrom reads the posted fields. Those that are absent come from the preset
// that the request names, if it names one, and otherwise from base.
func (h *Handlers) formFrom(c echo.Context, teacher account.Teacher, base url.Values) (*setup.Form, error) {
	if id := c.FormValue("preset"); id != "" {
		preset, err := h.preset(c, teacher, id)
		if err != nil {
			return nil, err
		}
		base = settingsValues(preset.Settings)
	}
	values := url.Values{setup.LanguageField: {site.ViewerLanguage(c).Code}}
	maps.Copy(values, base)
	maps.Copy(values, c.Request().PostForm)
	return readSettings(c.Request().Context(), values), nil
}

// keepingForm handles a form that is posted after its sign-in has ended. It responds with
// the form as it was typed, to be sent again once the teacher has signed in.
func (h *Handlers) keepingForm(handle echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := handle(c)
		sent := c.Request().PostForm
		if !errors.Is(err, account.ErrSignedOut) || !sent.Has(setup.ShownField) && !sent.Has("rules") {
			return err
		}
		form := readSettings(c.Request().Context(), sent)
		form.Session, _ = strconv.ParseInt(c.Param("id"), 10, 64) // only says where the form posts to
		form.SignedOut = true
		return h.Page(c, http.StatusUnauthorized, setup.Page(account.Teacher{}, form))
	}
}

// submit handles the form's buttons. The secondary ones lead back to the form as
// it was typed. For the primary one it calls use, if the form is valid.
func (h *Handlers) submit(c echo.Context, teacher account.Teacher, form *setup.Form, use func() error) error {
	ctx, pressed := c.Request().Context(), c.Request().PostForm
	switch {
	case pressed.Has("check"), pressed.Has("reset"):
		// The form now offers the piles that suit the rules, with the nearest chosen.
		form.Errors.Pile, form.Unfold = "", cmp.Or(form.Unfold, pressed.Get("check"))
		return h.formPage(c, teacher, http.StatusOK, form)
	case pressed.Has("load"):
		return h.loadPreset(c, teacher, form)
	case pressed.Has("delete"):
		return h.deletePreset(c, teacher, form)
	case pressed.Has("share"):
		return h.sharePreset(c, teacher, form, pressed.Get("share"), true)
	case pressed.Has("unshare"):
		return h.sharePreset(c, teacher, form, pressed.Get("unshare"), false)
	case pressed.Has("save") && form.PresetName.Text == "":
		form.Unfold, form.PresetName.Problem = setup.PresetsFold, i18n.T(ctx, "Give these settings a name.")
	}

	// A preset's name is saved whichever button was pressed,
	// since Enter in its field presses the primary one.
	if form.Valid() && form.PresetName.Text != "" {
		if err := h.savePreset(c, teacher, form); err != nil {
			return err
		}
	}
	switch {
	case !form.Valid():
		return h.refuseForm(c, teacher, form)
	case pressed.Has("save"), form.Confirm != nil:
		return h.formPage(c, teacher, http.StatusOK, form)
	default:
		return use()
	}
}

func (h *Handlers) refuseForm(c echo.Context, teacher account.Teacher, form *setup.Form) error {
	form.Alert = i18n.T(c.Request().Context(), "Nothing was saved yet. See the message under each marked field.")
	return h.formPage(c, teacher, http.StatusUnprocessableEntity, form)
}

func (h *Handlers) formPage(c echo.Context, teacher account.Teacher, status int, form *setup.Form) error {
	if err := h.listPresets(c, teacher, form); err != nil {
		return err
	}
	return h.Page(c, status, setup.Page(teacher, form))
}
