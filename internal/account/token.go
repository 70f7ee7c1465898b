package account

import (
	"crypto/rand"
	"crypto/sha256"
	"time"
)

const day = 24 * time.Hour

// A Token is a secret that its holder presents, and the time it stops working.
type Token struct {
	Secret  string // safe in a cookie and in a path
	Expires time.Time
}

// A StoredToken recognises a token, and cannot be turned back into it.
type StoredToken struct {
	Hash    []byte
	Expires time.Time
}

func newToken(lifetime time.Duration) Token {
	return Token{Secret: rand.Text(), Expires: time.Now().Add(lifetime)}
}

func (t Token) stored() StoredToken {
	return StoredToken{Hash: hashSecret(t.Secret), Expires: t.Expires}
}

// hashSecret can be quick and unsalted because a secret has 128 random bits.
func hashSecret(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
