package public

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/alone/homework"
	"lastcoin/internal/i18n"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
	"lastcoin/internal/web/site"
	homeworkviews "lastcoin/views/homework"
	"lastcoin/views/ui"
)

// Why a student's press was not saved. The page's script shows the title alone.
var (
	errHomeworkClosed = site.NewProblem(http.StatusConflict, i18n.M("This homework has closed"), i18n.Message{})
	errHomeworkFull   = site.NewProblem(http.StatusConflict, i18n.M("This homework is full"), i18n.M("It has no room for another student. Tell your teacher."))
	errNoCookies      = site.NewProblem(http.StatusConflict, i18n.M("Allow cookies for this site, then reload the page"), i18n.M("A cookie is how this browser finds your homework."))
)

// homeworker is one student at a class's homework.
type homeworker struct {
	homeworkviews.Student
	room   *room.Room
	secret homework.Secret
	known  bool // the secret came with the request
}

// atHomework finds the class by the URL's code, and the student by the URL's secret or else their cookie.
// From here on, the request's language is the class's, unless the student has chosen another.
func (h *Handlers) atHomework(handle func(echo.Context, homeworker) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		code, err := typed.Code(c.Param("code"))
		if err != nil {
			return site.ErrNotFound
		}
		r, err := h.Rooms.ByCode(ctx, session.Code(code))
		if secret := homework.Secret(c.Param("secret")); errors.Is(err, session.ErrNoSession) && secret.Valid() {
			return h.askForNewCode(c, secret)
		}
		if err != nil {
			return err
		}
		info := *r.Info()
		if !info.Homework.WasSet() {
			return h.Redirect(c, ui.JoinPath(info.Code))
		}
		c.SetRequest(c.Request().WithContext(i18n.With(ctx, cmp.Or(site.ChosenLanguage(c), info.Language))))

		s := homeworker{room: r, secret: homework.Secret(cmp.Or(c.Param("secret"), h.homeworkCookie(c, info.ID)))}
		if s.known = s.secret.Valid(); !s.known && c.Param("secret") != "" {
			return site.ErrNotFound
		}
		if !s.known {
			s.secret = homework.NewSecret()
			h.rememberHomeworker(c, info.ID, s.secret)
		}
		row, err := h.Store.StudentHomework(ctx, info.ID, s.secret.Key(info.ID))
		if err != nil {
			return err
		}
		s.Student = homeworkviews.Student{Class: info, Work: row.Work(info.Plan), Name: lessonName(info.Plan), Now: time.Now()}
		err = handle(c, s)
		if errors.Is(err, errHomeworkClosed) && !site.FromScript(c) {
			return h.Redirect(c, s.Home()) // which says so, and leads to the card
		}
		return err
	}
}

// askForNewCode mends an own link whose class has changed its code. It does not
// lead there by itself, since a new code must shut out whoever has only the old one.
func (h *Handlers) askForNewCode(c echo.Context, secret homework.Secret) error {
	ctx, text := c.Request().Context(), c.QueryParam("code")
	if text == "" {
		return h.Page(c, http.StatusNotFound, homeworkviews.NewCode("", ""))
	}
	code, err := typed.Code(text)
	if err != nil {
		return h.Page(c, http.StatusUnprocessableEntity, homeworkviews.NewCode(text, i18n.Explain(ctx, err)))
	}
	r, err := h.Rooms.ByCode(ctx, session.Code(code))
	if errors.Is(err, session.ErrNoSession) {
		return h.Page(c, http.StatusUnprocessableEntity, homeworkviews.NewCode(text, i18n.T(ctx, "No lesson has that code. Check it against the board.")))
	}
	if err != nil {
		return err
	}
	return h.Redirect(c, homeworkviews.Student{Class: *r.Info()}.OwnPath(secret))
}

// whileOpen redirects to the homework's first page once the homework has
// closed. Posts do not need it, because the store refuses them.
func (h *Handlers) whileOpen(handle func(echo.Context, homeworker) error) echo.HandlerFunc {
	return h.atHomework(func(c echo.Context, s homeworker) error {
		if !s.Open() {
			return h.Redirect(c, s.Home())
		}
		return handle(c, s)
	})
}

// homeworkCookieName differs for each class, so that starting
// afresh in one leaves a student's other homework alone.
func (h *Handlers) homeworkCookieName(sessionID int64) string {
	return h.NameOf(site.HomeworkCookie) + "_" + strconv.FormatInt(sessionID, 10)
}

func (h *Handlers) homeworkCookie(c echo.Context, sessionID int64) string {
	return site.Cookie(c, h.homeworkCookieName(sessionID))
}

func (h *Handlers) rememberHomeworker(c echo.Context, sessionID int64, secret homework.Secret) {
	h.SetCookie(c, h.homeworkCookieName(sessionID), string(secret), time.Now().Add(recordLife))
}

// saveHomework stores what change does to a student's work, and returns the work as it then stands.
func (h *Handlers) saveHomework(c echo.Context, s homeworker, change func(*homework.Work)) (work homework.Work, err error) {
	if !s.known {
		return work, errNoCookies
	}
	err = h.Store.ChangeHomework(c.Request().Context(), s.Class.ID, s.secret.Key(s.Class.ID), func(row homework.Row) homework.Row {
		work = row.Work(s.Class.Plan)
		change(&work)
		return row.With(work)
	})
	switch {
	case errors.Is(err, session.ErrEnded):
		err = errHomeworkClosed
	case errors.Is(err, session.ErrFull):
		err = errHomeworkFull
	}
	return work, err
}

// showHomework may be framed, so that a learning platform shows a way in and not the browser's error.
func (h *Handlers) showHomework(c echo.Context, s homeworker) error {
	site.AllowFraming(c)
	ownLink := h.Shareable(c) + s.OwnPath(s.secret)
	return h.Page(c, http.StatusOK, homeworkviews.Home(s.Student, ownLink, site.Framing(c)))
}

// startAfresh gives the browser a new student's secret. The previous
// student can still reach their work by their own link.
func (h *Handlers) startAfresh(c echo.Context, s homeworker) error {
	h.rememberHomeworker(c, s.Class.ID, homework.NewSecret())
	return h.Redirect(c, s.Home())
}

func (h *Handlers) showHomeworkCard(c echo.Context, s homeworker) error {
	return h.Page(c, http.StatusOK, homeworkviews.Card(s.Student, ""))
}

// openOwnLink shows a student's card. A browser that has no work yet is switched to that student.
// One that has work is not, so that looking at a friend's card loses nobody their work.
func (h *Handlers) openOwnLink(c echo.Context, s homeworker) error {
	id := s.Class.ID
	present, err := h.Store.StudentHomework(c.Request().Context(), id, homework.Secret(h.homeworkCookie(c, id)).Key(id))
	if err != nil {
		return err
	}
	if !present.Work(s.Class.Plan).Started() {
		h.rememberHomeworker(c, id, s.secret)
	}
	return h.Page(c, http.StatusOK, homeworkviews.Card(s.Student, s.OwnPath(s.secret)))
}

// carryOnHere switches the browser to the student whose own link it has opened.
func (h *Handlers) carryOnHere(c echo.Context, s homeworker) error {
	h.rememberHomeworker(c, s.Class.ID, s.secret)
	return h.Redirect(c, s.Home())
}

func (h *Handlers) showHomeworkChallenge(c echo.Context, s homeworker) error {
	return h.showChallenge(c, s.Challenger())
}

func (h *Handlers) actOnHomeworkChallenge(c echo.Context, s homeworker) error {
	return h.actOnChallenge(c, s.Challenger(), func(tried *challenge.Challenge, effort challenge.Effort) error {
		_, err := h.saveHomework(c, s, func(work *homework.Work) { work.Challenges = work.Challenges.With(tried, effort) })
		return err
	})
}
