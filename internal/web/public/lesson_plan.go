package public

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/internal/sim"
	"lastcoin/internal/web/site"
	"lastcoin/internal/words"
	"lastcoin/views/about"
	"lastcoin/views/board"
	"lastcoin/views/picture"
)

var errPicturesBusy = site.NewProblem(http.StatusTooManyRequests, i18n.M("The server is busy"), i18n.M("Reload the page in a moment."))

func (h *Handlers) showLessonPlan(c echo.Context) error {
	l, found := lessons.List.Find(c.Param("lesson"))
	if !found {
		return site.ErrNotFound
	}
	return h.Page(c, http.StatusOK, about.Plan(h.Reader(c), about.Published(c.Request().Context(), l)))
}

func (h *Handlers) showSessionPlan(c echo.Context, p site.Presenter) error {
	info := p.Room.Info()
	l, _ := lessons.List.Find(info.Plan.Lesson)
	return h.Page(c, http.StatusOK, about.Plan(&p.Teacher, about.InSession(l, info)))
}

// samples returns the handler that draws a step's board for a fictional class, within the budget.
func (h *Handlers) samples(budget *cpuBudget) echo.HandlerFunc {
	return func(c echo.Context) error {
		plan, err := lessons.List.Plan(c.Param("lesson"), c.QueryParam(picture.VariantParam))
		if err != nil {
			return site.ErrNotFound
		}
		shown, err := findPictured(c, plan)
		if err != nil {
			return err
		}
		svg, err := h.renderWithin(c, budget, errPicturesBusy, func() templ.Component { return sample(c, plan, shown) })
		if err != nil {
			return err
		}
		header := c.Response().Header()
		header.Set(echo.HeaderCacheControl, "private, max-age=3600")
		header.Set(echo.HeaderVary, "Accept-Language, Cookie") // which choose its language
		return sendSVG(c, svg)
	}
}

// sample returns a picture with the stock words, or with none if the URL asks for it bare.
func sample(c echo.Context, plan *lesson.Plan, shown pictured) templ.Component {
	settings := site.DefaultSettings(c, plan)
	if !c.QueryParams().Has(picture.BareParam) {
		return picture.Of(sampleBoard(settings, shown))
	}
	settings.Words = map[string]string{}
	for _, phrase := range words.Catalogue() {
		settings.Words[phrase.ID] = ""
	}
	return picture.Bare(sampleBoard(settings, shown))
}

// sendSessionSample draws a step's board for a fictional class, with a session's rules and words.
func (h *Handlers) sendSessionSample(c echo.Context, p site.Presenter) error {
	settings := p.Room.Info().Settings
	shown, err := findPictured(c, settings.Plan)
	if err != nil {
		return err
	}
	return h.Render(c, picture.Of(sampleBoard(settings, shown)), func(svg []byte) error { return sendSVG(c, svg) })
}

// pictured is a step, and the page that stands in front of it, if one does.
type pictured struct {
	step *lesson.Step
	page *lesson.Page
}

// findPictured returns what the picture that the URL names shows.
func findPictured(c echo.Context, plan *lesson.Plan) (pictured, error) {
	for _, step := range plan.Steps {
		if picture.Name(step)+".svg" == c.Param("picture") {
			return pictured{step: step}, nil
		}
	}
	for _, page := range plan.AllPages() {
		if picture.PageName(plan, page)+".svg" == c.Param("picture") {
			return pictured{plan.LastQuestion(), &page}, nil
		}
	}
	return pictured{}, site.ErrNotFound
}

func sampleBoard(settings session.Settings, shown pictured) board.View {
	v := sim.SampleBoard(settings, shown.step)
	v.Page = shown.page
	return board.View{BoardView: v, Figures: lessons.FiguresOf(settings.Plan)}
}

func sendSVG(c echo.Context, svg []byte) error {
	c.Response().Header().Set(echo.HeaderContentSecurityPolicy, site.PicturePolicy)
	return c.Blob(http.StatusOK, "image/svg+xml", svg)
}
