package live

import (
	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
)

// playExample carries out a move in the game on the board, or one of its controls.
func playExample(c echo.Context, r *room.Room) error {
	var changes int
	if err := site.Numbers(c, map[string]*int{"example": &changes}); err != nil {
		return err
	}
	if action := session.ExampleAction(c.FormValue("control")); action != "" {
		return r.Do(func(s *session.Session, _ session.Moment) error { return s.ControlExample(action, changes) })
	}
	move, err := lesson.ParseMove(c.FormValue("take"))
	if err != nil {
		return site.ErrBadForm
	}
	return r.Do(func(s *session.Session, _ session.Moment) error { return s.TakeInExample(move, changes) })
}
