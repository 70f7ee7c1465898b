package live

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
	"lastcoin/internal/web/site"
	"lastcoin/internal/words"
	"lastcoin/views/pages"
	"lastcoin/views/phone"
	"lastcoin/views/ui"
)

// seatLife is how long the seat cookie lasts: long enough for a lobby that is opened before a holiday.
const seatLife = 30 * 24 * time.Hour

var unknownCode = i18n.M("No lesson has that code. Check it against the board.")

func (h *Handlers) showHome(c echo.Context) error {
	if c.QueryParam("code") != "" {
		return h.enterCode(c)
	}
	return h.homePage(c, http.StatusOK, "", "")
}

// homePage may be framed, so that a learning platform shows a way in and not the browser's error.
func (h *Handlers) homePage(c echo.Context, status int, text, problem string) error {
	site.AllowFraming(c)
	return h.Page(c, status, pages.Home(text, problem, site.Framing(c)))
}

func (h *Handlers) enterCode(c echo.Context) error {
	text := c.FormValue("code")
	code, err := typed.Code(text)
	if err != nil {
		return h.homePage(c, http.StatusUnprocessableEntity, text, i18n.Explain(c.Request().Context(), err))
	}
	_, err = h.Rooms.ByCode(c.Request().Context(), session.Code(code))
	if errors.Is(err, session.ErrNoSession) {
		return h.homePage(c, http.StatusUnprocessableEntity, text, unknownCode.In(c.Request().Context()))
	}
	if err != nil {
		return err
	}
	return h.Redirect(c, site.KeepAskedLanguage(c, ui.JoinPath(session.Code(code))))
}

// byCode passes handle the room whose join code is in the URL.
func (h *Handlers) byCode(handle func(echo.Context, *room.Room) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, err := h.roomByCode(c)
		if errors.Is(err, session.ErrNoSession) && !site.FromScript(c) {
			return h.homePage(c, http.StatusNotFound, "", unknownCode.In(c.Request().Context()))
		}
		if err != nil {
			return err
		}
		if !site.FromScript(c) {
			site.AllowFraming(c) // as the home page is
		}
		return handle(c, r)
	}
}

func (h *Handlers) roomByCode(c echo.Context) (*room.Room, error) {
	code, err := typed.Code(c.Param("code"))
	if err != nil {
		return nil, session.ErrNoSession
	}
	return h.Rooms.ByCode(c.Request().Context(), session.Code(code))
}

// seatKey derives the phone's key to one room from its cookie, so that nothing
// stored links a student's sessions, or could be used to take their seat.
func seatKey(c echo.Context, r *room.Room) (key session.Key, found bool) {
	secret := site.Cookie(c, site.SeatCookie)
	sum := sha256.Sum256(strconv.AppendInt([]byte(secret+"/"), r.Info().ID, 10))
	return session.Key(sum[:]), secret != ""
}

// showDoor shows the page with the Join button, or after the lesson redirects to its homework. The
// cookie is set now, so that a Join that is sent twice names the same phone both times.
func (h *Handlers) showDoor(c echo.Context, r *room.Room, status int, problem words.Phrase) error {
	if info := r.Info(); info.Shown.Kind == lesson.End && info.Homework.WasSet() {
		return h.Redirect(c, site.KeepAskedLanguage(c, ui.HomeworkPath(info.Code)))
	}
	secret := site.Cookie(c, site.SeatCookie)
	if secret == "" {
		secret = rand.Text()
	}
	h.SetCookie(c, site.SeatCookie, secret, time.Now().Add(seatLife))
	key, _ := seatKey(c, r)
	door := r.Door(key)
	return h.Page(c, status, phone.Door(ui.JoinPath(r.Info().Code), *door, lessons.ViewsOf(door.Plan), phoneLanguages(c), problem, site.Framing(c)))
}

func (h *Handlers) join(c echo.Context, r *room.Room) error {
	key, hasCookie := seatKey(c, r)
	if !hasCookie {
		return h.showDoor(c, r, http.StatusBadRequest, words.JoinCookies.With())
	}
	code := r.Info().Code
	err := r.Do(func(sess *session.Session, m session.Moment) error {
		if sess.Info().Code != code { // the teacher has just replaced the code
			return session.ErrNoSession
		}
		if c.FormValue("join") == "2" {
			return sess.JoinTwo(key, m)
		}
		return sess.Join(key, m)
	})
	refused := errors.Is(err, session.ErrEnded) || errors.Is(err, session.ErrLocked) || errors.Is(err, session.ErrFull) || errors.Is(err, session.ErrNotNow)
	switch {
	case refused && r.Seat(key) != nil: // the device keeps the seat that it has
	case refused:
		return h.showDoor(c, r, http.StatusConflict, words.Phrase{})
	case errors.Is(err, room.ErrNotSaved):
		return h.showDoor(c, r, http.StatusServiceUnavailable, words.NotSaved.With())
	case err != nil:
		return err
	}
	h.BoardLinks.Claim(r.Info())
	return h.Redirect(c, site.KeepAskedLanguage(c, ui.JoinPath(code)))
}
