package site

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/i18n"
	"lastcoin/views/ui"
)

// The largest forms: a teacher's holds every phrase, in any script, and anyone else's a few numbers.
const (
	MaxTeacherForm = 512 << 10
	MaxPublicForm  = 8 << 10
)

// FormKey is the same for every post of one form, and empty if the form has no
// one-time key. It covers the whole post: a form that was changed after Back is a new request.
func FormKey(c echo.Context) string {
	if c.FormValue(ui.OnceField) == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(c.Request().URL.Path + "?" + c.Request().Form.Encode()))
	return hex.EncodeToString(sum[:16])
}

func ReadTyped[T any](ctx context.Context, text string, parse func(string) (T, error)) (T, ui.Typed) {
	value, err := parse(text)
	if err != nil {
		return value, ui.Typed{Text: text, Problem: i18n.Explain(ctx, err)}
	}
	return value, ui.Typed{Text: text}
}
