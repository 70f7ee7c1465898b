package site

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/views/ui"
)

// The size limits of forms, in bytes. A teacher's may hold every
// phrase, in any alphabet. Anyone else's holds a few numbers.
const (
	MaxTeacherForm = 512 << 10
	MaxPublicForm  = 8 << 10
)

// FormKey returns a key that is the same for every post of one form, or "" if the form has no
// one-time field. It hashes the whole post, so a form that was changed after Back has a new key.
func FormKey(c echo.Context) string {
	if c.FormValue(ui.OnceField) == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(c.Request().URL.Path + "?" + c.Request().Form.Encode()))
	return hex.EncodeToString(sum[:16])
}

// ReadTyped parses a field's text. It also returns the field to show
// again, which says why the text was refused, if it was.
func ReadTyped[T any](ctx context.Context, text string, parse func(string) (T, error)) (T, ui.Typed) {
	value, err := parse(text)
	if err != nil {
		return value, ui.Typed{Text: text, Problem: i18n.Explain(ctx, err)}
	}
	return value, ui.Typed{Text: text}
}
