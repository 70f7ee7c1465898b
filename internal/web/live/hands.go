package live

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/typed"
	"lastcoin/internal/web/site"
)

var errBadHands = site.NewProblem(http.StatusUnprocessableEntity, i18n.M("Those hands could not be counted"),
	i18n.M("Nothing was changed. Go back, and type each as a whole number from 0 to {n}.", session.MaxStudents))

// countHands enters a show of hands. An empty field is no hands.
func countHands(c echo.Context, r *room.Room) error {
	var changes int
	err := site.Numbers(c, map[string]*int{"hands": &changes})
	if err != nil {
		return err
	}
	var counts [2]int
	for _, player := range lesson.Players {
		var ok bool
		if counts[player], ok = typed.Number(cmp.Or(typed.Keyword(c.FormValue(player.String())), "0"), 0, session.MaxStudents); !ok {
			return errBadHands
		}
	}
	err = r.Do(func(s *session.Session, _ session.Moment) error { return s.CountHands(counts, changes) })
	if errors.Is(err, session.ErrHands) {
		return errBadHands
	}
	return err
}
