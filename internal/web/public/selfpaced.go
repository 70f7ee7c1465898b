package public

import (
	"math/rand/v2"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/alone/selfpaced"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/sim"
	"lastcoin/internal/web/site"
	selfpacedviews "lastcoin/views/selfpaced"
	"lastcoin/views/ui"
)

// runInURL reads the run that the URL holds. Without a variant, the rules are as published.
func runInURL(c echo.Context) (selfpaced.Run, error) {
	plan, err := lessons.List.Plan(c.Param("lesson"), c.QueryParam(selfpaced.VariantParam))
	if err != nil {
		return selfpaced.Run{}, site.ErrNotFound
	}
	if c.QueryParam("step") == "" {
		return selfpaced.Begin(plan, uint8(rand.Uint32())), nil
	}
	run, err := selfpaced.Read(plan, c.QueryParams())
	if err != nil {
		return run, damagedURL(c, err)
	}
	return run, nil
}

func (h *Handlers) showLessonAlone(c echo.Context) error {
	run, err := runInURL(c)
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, selfpacedviews.Page(publicRunView(c, run)))
}

func (h *Handlers) actInLessonAlone(c echo.Context) error {
	run, err := runInURL(c)
	if err != nil {
		return err
	}
	return h.sendRun(c, publicRunView(c, applyForm(run, c.Request().PostForm)))
}

// applyForm does what a form asks. A press that is not possible leaves the run as it stands.
func applyForm(run selfpaced.Run, form url.Values) selfpaced.Run {
	switch {
	case form.Get("action") == "next":
		return run.Next()
	case form.Get("action") == "back":
		return run.Back()
	case form.Has("again"):
		return run.Again()
	case form.Has("seat"):
		return run.Pick(lesson.Prediction.ID, form.Get("seat"))
	case form.Has("answer"):
		return run.Pick(form.Get("poll"), form.Get("answer"))
	}
	played, _ := lesson.Replay(run, []string{form.Get("take")})
	return played
}

// sendRun responds to an action: to the script with scenes, and to a plain form with the page, scrolled to where the student was.
func (h *Handlers) sendRun(c echo.Context, v selfpacedviews.View) error {
	form := c.Request().PostForm
	switch {
	case site.FromScript(c):
		return h.Page(c, http.StatusOK, selfpacedviews.Scenes(v, form.Get("action") != "back"))
	case v.Checking && form.Has("answer"):
		return h.Redirect(c, v.Path+"#"+url.PathEscape(form.Get("poll")))
	case form.Has("answer"), form.Get("action") == "next" && len(v.Answers()) > 0 && !v.Asking():
		return h.Redirect(c, v.Path+"#own")
	}
	return h.Redirect(c, v.Path)
}

func publicRunView(c echo.Context, run selfpaced.Run) selfpacedviews.View {
	v := runView(run)
	v.Words, v.Spoken = site.DefaultSettings(c, run.Plan).Book(), site.ViewerLanguage(c)
	v.Path = ui.WithQuery(ui.LessonAlonePath(run.Plan.Lesson), run.Query())
	v.Action, v.Challenges = v.Path, ui.ChallengesPath
	return v
}

// runView returns the parts of a view that follow from the run alone, with a fictional class.
func runView(run selfpaced.Run) selfpacedviews.View {
	counts, predictions := sim.SampleClass(run.Plan)
	return selfpacedviews.View{
		Run: run, Name: lessonName(run.Plan), Lesson: lessons.ViewsOf(run.Plan),
		Class: selfpacedviews.Class{Counts: counts, Predictions: predictions, Fictional: true},
	}
}

func lessonName(plan *lesson.Plan) i18n.Message {
	l, _ := lessons.List.Find(plan.Lesson)
	return l.Name
}
