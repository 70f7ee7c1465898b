package settings

import (
	"maps"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
	"lastcoin/internal/web/site"
	"lastcoin/internal/words"
	"lastcoin/views/setup"
	"lastcoin/views/ui"
)

// openingValues returns the fields with which the form for a new session opens: the lesson
// and rules that the URL asks for, and the settings of any session that it follows.
func (h *Handlers) openingValues(c echo.Context, teacher account.Teacher) (url.Values, error) {
	settings := site.DefaultSettings(c, lessons.Default())
	if after := c.QueryParam(setup.AfterParam); after != "" {
		id, err := strconv.ParseInt(after, 10, 64)
		if err != nil {
			return nil, site.ErrNotFound
		}
		entry, err := h.Store.Entry(c.Request().Context(), teacher.ID, id)
		if err != nil {
			return nil, err
		}
		if entry.Role < session.CoTeacher {
			return nil, site.ErrNotFound
		}
		settings = entry.Settings
	}
	values := settingsValues(settings)
	if wanted := c.QueryParam(setup.LessonField); wanted != "" {
		values.Set(setup.LessonField, wanted)
	}
	chosen, _ := lessons.List.Find(values.Get(setup.LessonField))
	if plan, err := chosen.Plan(c.QueryParams()); err == nil {
		rules, _ := url.ParseQuery(plan.Variant) // which was encoded from fields
		maps.Copy(values, rules)
	}
	return values, nil
}

// followLesson updates the clocks when the teacher has switched the form to another
// lesson. Each clock that they left alone takes the new lesson's default length.
func followLesson(values url.Values, chosen *lesson.Plan) {
	shown, known := lessons.List.Find(values.Get(setup.ShownField))
	if !known || shown.ID == chosen.Lesson {
		return
	}
	was := session.DefaultSettings(shown.Published()).Clocks
	for name, length := range session.DefaultSettings(chosen).Clocks {
		given, _ := typed.Clock(words.Tidy(values.Get(name))) // one that cannot be read stays, to be refused
		if usual, had := was[name]; values.Get(name) == "" || had && given == usual {
			values.Set(name, ui.Minutes(length))
		}
	}
}

// keptValues returns the fields that belong to the lessons that were not chosen. The form
// carries them hidden, so that looking at one lesson loses nothing typed for another.
func keptValues(values url.Values, chosen session.Settings) url.Values {
	kept, own := url.Values{}, settingsValues(chosen)
	for _, other := range lessons.List {
		if other.ID == chosen.Plan.Lesson {
			continue
		}
		plan, _ := other.Plan(values) // its fields are refused if it is chosen again
		for name := range settingsValues(session.DefaultSettings(plan)) {
			if typed := values.Get(name); typed != "" && !own.Has(name) {
				kept.Set(name, typed)
			}
		}
	}
	return kept
}
