package public

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/alone/challenge"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/web/site"
	challengeviews "lastcoin/views/challenge"
	"lastcoin/views/ui"
)

// recordLife is how long a browser remembers the challenges that were solved in it.
const recordLife = 180 * 24 * time.Hour

func solvedSoFar(c echo.Context) challenge.Record {
	return challenge.ReadRecord(site.Cookie(c, site.ChallengesCookie))
}

func (h *Handlers) showChallenges(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Path(solvedSoFar(c)))
}

func (h *Handlers) forgetChallenges(c echo.Context) error {
	h.SetCookie(c, site.ChallengesCookie, "", time.Time{})
	return h.Redirect(c, ui.ChallengesPath)
}

func (h *Handlers) showCard(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Card(solvedSoFar(c)))
}

func (h *Handlers) showWorksheet(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Worksheet(h.Reader(c) != nil))
}

func (h *Handlers) showAnswers(c echo.Context) error {
	return h.Page(c, http.StatusOK, challengeviews.Answers())
}

// atChallenge reads the attempt or the work in a challenge's address, and hands it on.
func atChallenge(puzzle func(echo.Context, challengeviews.Stop, challenge.Attempt) error, proof func(echo.Context, challengeviews.Stop, challenge.Work) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		stop := challengeviews.Stop{Challenge: challenge.Find(c.Param("challenge")), Record: solvedSoFar(c)}
		if stop.Challenge == nil {
			return site.ErrNotFound
		}
		if stop.Proof != nil {
			work, err := stop.Proof.Read(c.QueryParams())
			if err != nil {
				return damagedAddress(c, err)
			}
			return proof(c, stop, work)
		}
		attempt, err := stop.Puzzle.Read(c.QueryParams())
		if err != nil {
			return damagedAddress(c, err)
		}
		return puzzle(c, stop, attempt)
	}
}

func damagedAddress(c echo.Context, err error) error {
	ctx := c.Request().Context()
	return site.NewProblem(http.StatusBadRequest, i18n.M("That game cannot be played"), i18n.Verbatim(i18n.Explain(ctx, err)))
}

func (h *Handlers) showPuzzle(c echo.Context, stop challengeviews.Stop, attempt challenge.Attempt) error {
	return h.Page(c, http.StatusOK, challengeviews.Puzzle(stop, attempt))
}

func (h *Handlers) showProof(c echo.Context, stop challengeviews.Stop, work challenge.Work) error {
	return h.Page(c, http.StatusOK, challengeviews.Proof(stop, work))
}

// actOnPuzzle keeps the marks whichever button was pressed, even if its move is refused.
func (h *Handlers) actOnPuzzle(c echo.Context, stop challengeviews.Stop, attempt challenge.Attempt) error {
	form, part := c.Request().PostForm, "#table"
	attempt = attempt.Mark(form["mark"])
	if player, chosen := lesson.ParsePlayer(form.Get("seat")); chosen {
		attempt = attempt.Sit(player)
	} else if form.Has("hint") {
		attempt, part = attempt.Hint(), "#chart"
	} else if move, err := lesson.ParseMove(form.Get("take")); err == nil {
		attempt, _ = attempt.Play(move) // after a refusal, the page shows the game as it stands
	}
	if attempt.Won() {
		h.noteSolved(c, stop, challenge.Effort{Hints: attempt.Hints, Slips: attempt.Losses})
	}
	return h.Redirect(c, stop.At(attempt.Query())+part)
}

func (h *Handlers) actOnProof(c echo.Context, stop challengeviews.Stop, work challenge.Work) error {
	work, _ = work.Answer(c.Request().PostForm.Get("take")) // after a refusal, the page asks again
	if work.Finished() {
		h.noteSolved(c, stop, challenge.Effort{Slips: work.Slips})
	}
	return h.Redirect(c, stop.At(work.Query())+"#table")
}

func (h *Handlers) noteSolved(c echo.Context, stop challengeviews.Stop, effort challenge.Effort) {
	h.SetCookie(c, site.ChallengesCookie, stop.Record.With(stop.Challenge, effort).String(), time.Now().Add(recordLife))
}
