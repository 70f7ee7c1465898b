package account

import (
	"maps"
	"sync"
	"time"
)

const (
	freeGuesses = 5
	firstWait   = 5 * time.Second
	longestWait = 5 * time.Minute
	forgetAfter = 30 * time.Minute
)

// A guesser is whoever is trying passwords for an address, whether or not it has
// an account. All strangers count as one; each known browser counts apart.
type guesser struct {
	email   string
	browser string // empty for strangers
}

// guesses slows each guesser with a wait that doubles after every wrong password. Making an
// entry takes a password hash, so the limit on hashing also limits the size of the map.
type guesses struct {
	mu    sync.Mutex
	wrong map[guesser]streak
	swept time.Time
}

type streak struct {
	length int
	last   time.Time
}

func (s streak) wait() time.Duration {
	if s.length < freeGuesses {
		return 0
	}
	return min(firstWait<<min(s.length-freeGuesses, 16), longestWait)
}

// waiting reports whether who's next guess must be refused unchecked.
func (g *guesses) waiting(who guesser) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := g.wrong[who]
	return time.Since(s.last) < s.wait()
}

func (g *guesses) miss(who guesser) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.wrong == nil {
		g.wrong = map[guesser]streak{}
	}
	if time.Since(g.swept) > time.Minute {
		maps.DeleteFunc(g.wrong, func(_ guesser, s streak) bool { return time.Since(s.last) > forgetAfter })
		g.swept = time.Now()
	}
	g.wrong[who] = streak{length: g.wrong[who].length + 1, last: time.Now()}
}

func (g *guesses) forget(who guesser) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.wrong, who)
}
