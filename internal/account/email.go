package account

import (
	"fmt"
	"net/mail"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lastcoin/internal/i18n"
	"lastcoin/internal/typed"
)

const maxEmailBytes = 254

// NormaliseEmail gives every way of typing or pasting an address the same form:
// lower case, with no surrounding space, invisible character, "mailto:" or
// display name.
func NormaliseEmail(text string) (string, error) {
	if len(text) > 4*maxEmailBytes {
		return "", ErrBadEmail
	}
	// A teacher signs in with the address as it is shown, so reading that
	// again must give the same address. For "a,b"@c it does not.
	email := readEmail(text)
	if email == "" || readEmail(email) != email {
		return "", ErrBadEmail
	}
	return email, nil
}

// commaForDot finds a slip such as "ann@school,example", which would pass for the address "ann@school" and a name.
var commaForDot = regexp.MustCompile(`([^\s,;<@]+@[^\s,;@.]+,[\pL.]+)(?:[\s,;>]|$)`)

// parseEmails returns each address in a list once. If the only address is misspelt
// it returns ErrBadEmail. If one among several is, the error names it.
func parseEmails(list string) (emails []string, _ error) {
	words, seen := typed.Emails(list), map[string]bool{}
	if slip := commaForDot.FindStringSubmatch(list); slip != nil && len(words) > 1 {
		return nil, notAnAddress(slip[1])
	}
	for _, word := range words {
		email, err := NormaliseEmail(word)
		switch {
		case err != nil && len(words) == 1:
			return nil, err
		case err != nil:
			return nil, notAnAddress(word)
		case !seen[email]:
			seen[email], emails = true, append(emails, email)
		}
	}
	// An address that has lost its @ would pass for someone's name, and be left out in silence.
	_, domain, _ := strings.Cut(emails[0], "@")
	for _, word := range typed.Words(list) {
		if len(words) > 1 && !strings.Contains(word, "@") && strings.Contains(domain, ".") && strings.Contains(strings.ToLower(word), domain) {
			return nil, notAnAddress(word)
		}
	}
	return emails, nil
}

func notAnAddress(word string) error {
	return i18n.Refuse(i18n.M("“{word}” in that list is not an email address. Correct it, or take it out.", fmt.Sprintf("%.80s", word)))
}

// readEmail returns "" if text holds no address.
func readEmail(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Cc) && !unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))

	parts := strings.Split(visible, "@")
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	parsed, err := mail.ParseAddress(strings.TrimPrefix(strings.Join(parts, "@"), "mailto:"))
	if err != nil || len(parts) != 2 || len(parsed.Address) > maxEmailBytes || strings.ContainsFunc(parsed.Address, unicode.IsSpace) {
		return ""
	}
	return parsed.Address
}
