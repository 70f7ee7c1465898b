package account

import (
	"net/mail"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxEmailBytes = 254

// NormaliseEmail gives every way of typing or pasting an address the same form:
// lower case, with no surrounding space, invisible character, "mailto:" or
// display name.
func NormaliseEmail(typed string) (string, error) {
	if len(typed) > 4*maxEmailBytes {
		return "", ErrBadEmail
	}
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(typed))

	parts := strings.Split(visible, "@")
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	parsed, err := mail.ParseAddress(strings.TrimPrefix(strings.Join(parts, "@"), "mailto:"))
	if err != nil || len(parts) != 2 || len(parsed.Address) > maxEmailBytes || strings.ContainsFunc(parsed.Address, unicode.IsSpace) {
		return "", ErrBadEmail
	}
	return parsed.Address, nil
}
