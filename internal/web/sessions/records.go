package sessions

import (
	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/session"
)

// Handlers that read a session from the store, without loading its room.
type (
	entryHandler  func(echo.Context, account.Teacher, history.Entry) error
	recordHandler func(echo.Context, account.Teacher, history.Record) error
)

// withEntry admits teachers who have at least the given role in the session.
func (h *Handlers) withEntry(least session.Role, handle entryHandler) echo.HandlerFunc {
	return h.AsTeacher(func(c echo.Context, teacher account.Teacher) error {
		id, err := h.NamedSession(c, teacher, least)
		if err != nil {
			return err
		}
		entry, err := h.Store.Entry(c.Request().Context(), teacher.ID, id)
		if err != nil {
			return err
		}
		return handle(c, teacher, entry)
	})
}

// withRecord is like withEntry, for a handler that needs the session's counts.
func (h *Handlers) withRecord(least session.Role, handle recordHandler) echo.HandlerFunc {
	return h.AsTeacher(func(c echo.Context, teacher account.Teacher) error {
		id, err := h.NamedSession(c, teacher, least)
		if err != nil {
			return err
		}
		record, err := h.Archive.Record(c.Request().Context(), id)
		if err != nil {
			return err
		}
		return handle(c, teacher, record)
	})
}
