package live

import (
	"cmp"
	"errors"
	"net/http"
	"reflect"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/sim"
	"lastcoin/internal/web/site"
	"lastcoin/views/preview"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

var errPreviewsBusy = site.NewProblem(http.StatusServiceUnavailable, i18n.M("Every preview is in use"),
	i18n.M("Too many teachers are rehearsing at once. Try again in a few minutes. Real sessions are not affected."))

// previewer is the part of the site that serves each teacher their own preview.
type previewer struct {
	*Handlers
	previews *sim.Previews
}

// show carries on with the teacher's preview, unless they have none, or have
// set up a different lesson since it began.
func (p previewer) show(c echo.Context, teacher account.Teacher) error {
	return p.showTyped(c, teacher, http.StatusOK, ui.Typed{})
}

// showTyped is [previewer.show] with a game in the desk's field.
func (p previewer) showTyped(c echo.Context, teacher account.Teacher, status int, typed ui.Typed) error {
	plan, err := p.usualPlan(c, teacher)
	if err != nil {
		return err
	}
	running, err := p.previews.Of(teacher.ID)
	if err != nil || !reflect.DeepEqual(running.Latest, plan.Latest) {
		if running, err = p.start(teacher, plan); err != nil {
			return err
		}
	}

	v := preview.View{Source: running.Source, Patience: sim.Patience, Lesson: running.Settings.Plan.Lesson, Offers: lessons.Offers()}
	for _, published := range lessons.Published() {
		v.Phones = append(v.Phones, lessons.ViewsOf(published))
	}
	if v.Presets, err = p.Store.Presets(c.Request().Context(), teacher.ID); err != nil {
		return err
	}
	v.HasSession, v.Language = !plan.Source.IsZero(), running.Settings.Language
	if v.Console, err = p.console(c, running).View(); err != nil {
		return err
	}
	if hasDesk(running) {
		v.Desk = p.desk(c, running).whole(typed)
	} else if v.Phone, err = p.phone(c, running).View(); err != nil {
		return err
	}
	return p.Page(c, status, preview.Page(teacher, v))
}

// usualPlan has the settings of the teacher's latest session, or else the defaults.
func (p previewer) usualPlan(c echo.Context, teacher account.Teacher) (sim.Plan, error) {
	latest, err := p.Store.LatestSession(c.Request().Context(), teacher.ID)
	source := preview.Named(latest.Title)
	if errors.Is(err, session.ErrNoSession) {
		latest.Settings, source, err = site.DefaultSettings(c, lessons.Default()), i18n.Message{}, nil
	}
	return sim.Plan{Settings: latest.Settings, Source: source, Latest: latest.Settings}, err
}

func (p previewer) start(teacher account.Teacher, plan sim.Plan) (*sim.Preview, error) {
	started, err := p.previews.Start(teacher.ID, plan)
	if errors.Is(err, sim.ErrBusy) {
		return nil, errPreviewsBusy
	}
	return started, err
}

// restart starts a new preview and redirects to it. Its plan is
// the usual one, with any changes that choose makes.
func (p previewer) restart(c echo.Context, teacher account.Teacher, choose func(*sim.Plan) error) error {
	plan, err := p.usualPlan(c, teacher)
	if err != nil {
		return err
	}
	if err := choose(&plan); err != nil {
		return err
	}
	if _, err := p.start(teacher, plan); err != nil {
		return err
	}
	return p.Redirect(c, preview.Path)
}

func (p previewer) startFromForm(c echo.Context, teacher account.Teacher) error {
	return p.Settings.FromForm(c, teacher, func(settings session.Settings) error {
		return p.restart(c, teacher, func(plan *sim.Plan) error {
			plan.Settings, plan.Source, plan.Title = settings, preview.Typed, c.FormValue("title")
			return nil
		})
	})
}

func (p previewer) startAgain(c echo.Context, teacher account.Teacher) error {
	return p.restart(c, teacher, func(plan *sim.Plan) error {
		current := *plan
		if running, err := p.previews.Of(teacher.ID); err == nil {
			current = running.Plan
		}
		from := c.FormValue("from")
		if from == preview.FromStandard {
			from = current.Settings.Plan.Lesson
		}
		language := i18n.Find(c.FormValue(setup.LanguageField))
		switch chosen, isLesson := lessons.List.Find(from); {
		case from == preview.FromLatest:
		case from == preview.FromSame:
			plan.Settings, plan.Source, plan.Title = current.Settings, current.Source, current.Title
		case isLesson:
			plan.Settings, plan.Source = site.DefaultSettings(c, chosen.Published()), i18n.Message{}
			plan.Settings.Language = cmp.Or(language, plan.Settings.Language)
		default:
			id, err := strconv.ParseInt(from, 10, 64)
			if err != nil {
				return site.ErrBadForm
			}
			preset, err := p.Store.Preset(c.Request().Context(), teacher.ID, id)
			if err != nil {
				return err
			}
			plan.Settings, plan.Source = preset.Settings, preview.Named(preset.Name)
		}
		// Saved settings keep their own language, unless the teacher has just chosen another.
		if language != nil && language != current.Settings.Language {
			plan.Settings.Language = language
		}
		return nil
	})
}

// showSetup opens the form for a real session with what is being rehearsed.
func (p previewer) showSetup(c echo.Context, teacher account.Teacher) error {
	running, err := p.previews.Of(teacher.ID)
	if err != nil {
		return p.Redirect(c, setup.NewPath)
	}
	return p.Settings.ShowFilled(c, teacher, running.Title, running.Settings)
}
