package lesson

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"
)

// A join code is read off a projector, so no two of its characters look alike.
// It has no vowels and never three letters in a row, so it spells nothing.
const (
	codeLetters = "CDFHJKMNPRTWXY"
	codeDigits  = "256789"
	codeLength  = 8
)

// lookAlikes maps what students mistake a code's characters for.
var lookAlikes = strings.NewReplacer("Z", "2", "S", "5", "G", "6", "B", "8")

// Code is what students type to join.
type Code string

// Links are the two secrets that lead to a session.
type Links struct {
	Code       Code
	BoardToken string
}

func newLinks(chance *rand.Rand) Links {
	return Links{Code: newCode(chance), BoardToken: fmt.Sprintf("%016x%016x", chance.Uint64(), chance.Uint64())}
}

func newCode(chance *rand.Rand) Code {
	code := make([]byte, codeLength)
	letters := 0
	for i := range code {
		alphabet := codeDigits
		if letters < 2 {
			alphabet += codeLetters
		}
		n := chance.IntN(len(alphabet))
		code[i] = alphabet[n]
		if letters++; n < len(codeDigits) {
			letters = 0
		}
	}
	return Code(code)
}

// ParseCode reads a code in any case and with any spaces or punctuation, or
// from the end of a pasted join link.
func ParseCode(typed string) (Code, error) {
	if _, code, isLink := strings.Cut(typed, "/j/"); isLink {
		typed = code
	}
	code := lookAlikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, typed))
	for _, r := range code {
		if !strings.ContainsRune(codeLetters+codeDigits, r) {
			return "", fmt.Errorf("no code has the character %c in it", r)
		}
	}
	if len(code) != codeLength {
		return "", fmt.Errorf("a code has %d characters, and this has %d", codeLength, len(code))
	}
	return Code(code), nil
}

// Spaced returns the code in two halves, for reading.
func (c Code) Spaced() string { return string(c[:len(c)/2] + " " + c[len(c)/2:]) }
