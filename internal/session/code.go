package session

import (
	"fmt"
	"math/rand/v2"

	"lastcoin/internal/typed"
)

// Code is what students type to join.
type Code string

// DemoCode is a preview's join code. It has vowels, which no real code has.
const DemoCode Code = "DEMOONLY"

// Secrets are what lead to a session: its join code and its board's token.
type Secrets struct {
	Code       Code
	BoardToken string
}

func newSecrets(rng *rand.Rand) Secrets {
	return Secrets{Code: newCode(rng), BoardToken: fmt.Sprintf("%016x%016x", rng.Uint64(), rng.Uint64())}
}

// newCode never puts three letters in a row. With no vowels either, a code spells nothing.
func newCode(rng *rand.Rand) Code {
	code := make([]byte, typed.CodeLength)
	letters := 0
	for i := range code {
		alphabet := typed.CodeDigits
		if letters < 2 {
			alphabet += typed.CodeLetters
		}
		n := rng.IntN(len(alphabet))
		code[i] = alphabet[n]
		if letters++; n < len(typed.CodeDigits) {
			letters = 0
		}
	}
	return Code(code)
}

// Spaced returns the code in two halves, for reading.
func (c Code) Spaced() string { return string(c[:len(c)/2] + " " + c[len(c)/2:]) }
