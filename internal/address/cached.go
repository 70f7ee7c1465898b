package address

import (
	"sync"
	"time"
)

// cacheFor is how long a look at the network is reused.
const cacheFor = 5 * time.Second

// Cached returns look with its result cached for a few seconds,
// for callers that ask often, as every open screen does.
func Cached(look func() string) func() string {
	var (
		mu     sync.Mutex
		found  string
		looked time.Time
	)
	return func() string {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(looked) >= cacheFor {
			found, looked = look(), time.Now()
		}
		return found
	}
}
