package public

import (
	"net/http"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/web/site"
	challengeviews "lastcoin/views/challenge"
	"lastcoin/views/ui"
)

// recordLife is how long a browser remembers the work that was done in it.
const recordLife = 180 * 24 * time.Hour

// visitor returns the student on the public pages, whose record is in a cookie.
func visitor(c echo.Context) challengeviews.Student {
	return challengeviews.Student{Record: challenge.ReadRecord(site.Cookie(c, site.ChallengesCookie)), Home: ui.ChallengesPath}
}

func (h *Handlers) showChallenges(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Path(visitor(c)))
}

func (h *Handlers) forgetChallenges(c echo.Context) error {
	h.SetCookie(c, site.ChallengesCookie, "", time.Time{})
	return h.Redirect(c, ui.ChallengesPath)
}

func (h *Handlers) showCard(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Card(visitor(c)))
}

func (h *Handlers) showWorksheet(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Worksheet(h.Reader(c) != nil))
}

func (h *Handlers) showAnswers(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Answers())
}

func (h *Handlers) showPublicChallenge(c echo.Context) error { return h.showChallenge(c, visitor(c)) }

func (h *Handlers) actOnPublicChallenge(c echo.Context) error {
	student := visitor(c)
	return h.actOnChallenge(c, student, func(tried *challenge.Challenge, effort challenge.Effort) error {
		h.SetCookie(c, site.ChallengesCookie, student.Record.With(tried, effort).String(), time.Now().Add(recordLife))
		return nil
	})
}

// visit is a challenge with what its URL holds: the attempt at a puzzle, or the work on a proof.
type visit struct {
	stop    challengeviews.Stop
	attempt challenge.Attempt
	work    challenge.Work
}

// recorded returns the student's effort so far, which is more than the URL's if they have gone back to an earlier page.
func (v visit) recorded() challenge.Effort { return v.stop.Record[v.stop.ID] }

func readVisit(c echo.Context, student challengeviews.Student) (v visit, err error) {
	v.stop = challengeviews.Stop{Challenge: challenge.Find(c.Param("challenge")), Student: student}
	switch {
	case v.stop.Challenge == nil:
		return v, site.ErrNotFound
	case v.stop.Proof != nil:
		v.work, err = v.stop.Proof.Read(c.QueryParams())
	default:
		v.attempt, err = v.stop.Puzzle.Read(c.QueryParams())
	}
	if err != nil {
		return v, damagedURL(c, err)
	}
	return v, nil
}

func damagedURL(c echo.Context, err error) error {
	ctx := c.Request().Context()
	return site.NewProblem(http.StatusBadRequest, i18n.M("That game cannot be played"), i18n.Verbatim(i18n.Explain(ctx, err)))
}

func (h *Handlers) showChallenge(c echo.Context, student challengeviews.Student) error {
	switch v, err := readVisit(c, student); {
	case err != nil:
		return err
	case v.stop.Proof != nil:
		return h.Page(c, http.StatusOK, challengeviews.Proof(v.stop, v.work.Resume(v.recorded())))
	default:
		return h.Page(c, http.StatusOK, challengeviews.Puzzle(v.stop, v.attempt.Resume(v.recorded())))
	}
}

// actOnChallenge applies a press, and calls note to record the student's effort. It does so
// after every press, so that hints and losses count even if the student then leaves.
func (h *Handlers) actOnChallenge(c echo.Context, student challengeviews.Student, note func(*challenge.Challenge, challenge.Effort) error) error {
	v, err := readVisit(c, student)
	if err != nil {
		return err
	}
	next, effort := v.apply(c.Request().PostForm)
	if err := note(v.stop.Challenge, effort); err != nil {
		return err
	}
	return h.Redirect(c, next)
}

// apply returns the URL that a form leads to. After a refused move or answer, that shows the challenge as it stands.
func (v visit) apply(form url.Values) (next string, effort challenge.Effort) {
	if v.stop.Proof != nil {
		work, _ := v.work.Answer(form.Get("take"))
		return v.stop.At(work.Query()) + "#table", work.Effort()
	}
	attempt, part := v.attempt.Mark(form["mark"]), "#table" // the marks are kept whichever button was pressed
	if player, chosen := lesson.ParsePlayer(form.Get("seat")); chosen {
		attempt = attempt.Sit(player)
	} else if form.Has("hint") {
		attempt, part = attempt.Hint(), "#chart"
	} else if move, err := lesson.ParseMove(form.Get("take")); err == nil {
		attempt, _ = attempt.Play(move)
	}
	attempt = attempt.Resume(v.recorded()) // only now, so that a press sent twice counts once
	return v.stop.At(attempt.Query()) + part, attempt.Effort()
}
