package site

import (
	"context"
	"strconv"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/views/ui"
)

// TeacherKey is the key in an [echo.Context] of the signed-in teacher's ID. [Site.Teacher] sets it.
const TeacherKey = "teacher"

// Teacher returns who is signed in, or [account.ErrSignedOut].
func (s *Site) Teacher(c echo.Context) (account.Teacher, error) {
	teacher, err := s.Accounts.Authenticate(c.Request().Context(), s.OwnCookie(c, SignInCookie))
	if err == nil {
		c.Set(TeacherKey, teacher.ID)
	}
	return teacher, err
}

// AsTeacher admits any teacher who is signed in.
func (s *Site) AsTeacher(handle func(echo.Context, account.Teacher) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		teacher, err := s.Teacher(c)
		if err != nil {
			return err
		}
		return handle(c, teacher)
	}
}

// AsAdmin admits administrators.
func (s *Site) AsAdmin(handle func(echo.Context, account.Teacher) error) echo.HandlerFunc {
	return s.AsTeacher(func(c echo.Context, teacher account.Teacher) error {
		if !teacher.Admin {
			return errNotAdmin
		}
		return handle(c, teacher)
	})
}

// NamedSession returns the session ID in the URL, if the teacher has at least the given role in
// that session. Otherwise the error is the same as for a session that does not exist.
func (s *Site) NamedSession(c echo.Context, teacher account.Teacher, least session.Role) (int64, error) {
	id, err := strconv.ParseInt(c.Param("id"), 10, 64)
	if err != nil {
		return 0, ErrNotFound
	}
	return id, s.Store.CheckRole(c.Request().Context(), teacher.ID, id, least)
}

// MayPresent returns [session.ErrNoSession] unless a teacher runs a room, which may be their preview.
func (s *Site) MayPresent(ctx context.Context, teacher account.Teacher, r *room.Room) error {
	if info := r.Info(); info.TeacherID != teacher.ID {
		return s.Store.CheckRole(ctx, teacher.ID, info.ID, session.CoTeacher)
	}
	return nil
}

// Presenter is a teacher, with the room of a session that they own or co-teach.
type Presenter struct {
	Teacher account.Teacher
	Room    *room.Room
}

// Path returns the path of the console.
func (p Presenter) Path() string { return ui.SessionPath(p.Room.Info().ID) }

// Owns reports whether the teacher is the session's owner, and not a co-teacher.
func (p Presenter) Owns() bool { return p.Room.Info().TeacherID == p.Teacher.ID }

// Presenter returns the signed-in teacher and the room that the URL names, if they may run it.
func (s *Site) Presenter(c echo.Context) (p Presenter, err error) {
	if p.Teacher, err = s.Teacher(c); err != nil {
		return p, err
	}
	id, err := s.NamedSession(c, p.Teacher, session.CoTeacher)
	if err != nil {
		return p, err
	}
	p.Room, err = s.Rooms.Get(id)
	return p, err
}

// AsPresenter admits a session's owner and its co-teachers.
func (s *Site) AsPresenter(handle func(echo.Context, Presenter) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		p, err := s.Presenter(c)
		if err != nil {
			return err
		}
		return handle(c, p)
	}
}

// Reader returns the teacher who is looking at a public page, or nil for anyone else.
func (s *Site) Reader(c echo.Context) *account.Teacher {
	if teacher, err := s.Teacher(c); err == nil {
		return &teacher
	}
	return nil
}

// Faults says what is wrong with the data or the certificate, a sentence or two each.
func (s *Site) Faults(ctx context.Context) (faults []string) {
	for _, fault := range s.Store.Faults(ctx, s.Log) {
		faults = append(faults, string(fault))
	}
	if s.Certificate != nil {
		if fault := s.Certificate.Fault(); fault != "" {
			faults = append(faults, fault)
		}
	}
	return faults
}
