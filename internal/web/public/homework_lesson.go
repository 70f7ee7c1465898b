package public

import (
	"hash/crc32"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/alone/homework"
	"lastcoin/internal/alone/selfpaced"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/views/phone"
	selfpacedviews "lastcoin/views/selfpaced"
	"lastcoin/views/ui"
)

// seenParam, in a form's URL, names the state of the run that its page showed.
const seenParam = "seen"

func fingerprint(run selfpaced.Run) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(run.Query().Encode()))), 36)
}

func (h *Handlers) showHomeworkLesson(c echo.Context, s homeworker) error {
	v, err := homeworkRunView(c, s, s.Work.Lesson)
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, selfpacedviews.Page(v))
}

// actInHomeworkLesson ignores a press from a page that is out of date, and shows the run as it stands.
func (h *Handlers) actInHomeworkLesson(c echo.Context, s homeworker) error {
	work, err := h.saveHomework(c, s, func(work *homework.Work) {
		if c.QueryParam(seenParam) == fingerprint(work.Lesson) {
			work.Lesson = applyForm(work.Lesson, c.Request().PostForm)
		}
	})
	if err != nil {
		return err
	}
	v, err := homeworkRunView(c, s, work.Lesson)
	if err != nil {
		return err
	}
	return h.sendRun(c, v)
}

// homeworkRunView returns a run's view with the session's words,
// and with the class's counts if it has some for the step.
func homeworkRunView(c echo.Context, s homeworker, run selfpaced.Run) (selfpacedviews.View, error) {
	v := runView(run)
	v.Languages, v.Spoken = phone.Languages{Chosen: site.ChosenLanguage(c), Browser: site.BrowserLanguage(c)}, s.Class.Language
	v.Words = v.Languages.Book(s.Class.Book())
	v.Path, v.Home, v.Challenges = s.LessonPath(), s.Home(), s.Home()+"#challenges"
	v.Action = ui.WithQuery(v.Path, url.Values{seenParam: {fingerprint(run)}})
	if run.Step.Kind == lesson.Play { // which shows no board, and is most of the presses
		return v, nil
	}
	var board session.BoardView
	var stillCounting bool // so a reload would show what one student has just played or predicted
	err := s.room.Do(func(class *session.Session, _ session.Moment) error {
		board = class.BoardAt(run.Step, run.Step.Reveals)
		stillCounting = board.BellDue && class.Info().Reached.Before(run.Step)
		return nil
	})
	if err == nil && board.Plan == run.Plan && !stillCounting && hasCounts(board) {
		v.Class = selfpacedviews.Class{Counts: board.Counts, Predictions: board.Predictions}
	}
	return v, err
}

// hasCounts reports whether a class got far enough to fill a board.
func hasCounts(board session.BoardView) bool {
	if board.Step.Kind == lesson.Split {
		return board.Split != [2]int{}
	}
	return !slices.ContainsFunc(board.Acts[:board.Step.Act+1], func(t lesson.Tally) bool { return t.Games() == 0 })
}
