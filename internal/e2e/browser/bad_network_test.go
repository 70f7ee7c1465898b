package browser

import (
	"context"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"
)

// badNetwork stands between a page and the site. It delays requests, responses and events, loses some, and can be cut.
type badNetwork struct {
	mu     sync.Mutex
	rng    *rand.Rand
	faulty bool
	up     context.Context // done while the network is cut
	cut    context.CancelFunc
}

const longestDelay = 2500 * time.Millisecond

func newBadNetwork(seed uint64) *badNetwork {
	n := &badNetwork{rng: rand.New(rand.NewPCG(seed, 1))}
	n.mend(false)
	return n
}

// mend ends any cut, and sets whether there are other faults.
func (n *badNetwork) mend(faulty bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.faulty = faulty; n.up == nil || n.up.Err() != nil {
		n.up, n.cut = context.WithCancel(context.Background())
	}
}

// hop waits as a message crosses the network, and reports whether it arrives.
func (n *badNetwork) hop(up context.Context) bool {
	n.mu.Lock()
	faulty, delay, lost := n.faulty, time.Duration(n.rng.Int64N(int64(longestDelay/2))), n.rng.IntN(5) == 0
	n.mu.Unlock()
	if faulty {
		time.Sleep(delay)
	}
	return up.Err() == nil && !(faulty && lost)
}

func (n *badNetwork) intercept(w http.ResponseWriter, r *http.Request, site http.Handler) {
	n.mu.Lock()
	up := n.up
	n.mu.Unlock()
	if strings.Contains(r.URL.Path, "/static/") {
		site.ServeHTTP(w, r)
		return
	}
	if isStream(r) {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		defer context.AfterFunc(up, cancel)()
		site.ServeHTTP(slowEvents{w, func() bool { return n.hop(up) }}, r.WithContext(ctx))
		return
	}
	_ = r.ParseForm() // so that a request can arrive after its sender has given up on it
	if n.hop(up) {
		response := httptest.NewRecorder()
		site.ServeHTTP(response, r.WithContext(context.WithoutCancel(r.Context())))
		if n.hop(up) {
			for name, values := range response.Header() {
				w.Header()[name] = values
			}
			w.WriteHeader(response.Code)
			_, _ = response.Body.WriteTo(w)
			return
		}
	}
	<-r.Context().Done() // what is lost is lost in silence
}

// slowEvents delays a stream's events, and ends the stream at one that is lost.
type slowEvents struct {
	http.ResponseWriter
	arrives func() bool
}

func (s slowEvents) Write(event []byte) (int, error) {
	if !s.arrives() {
		return 0, http.ErrAbortHandler
	}
	return s.ResponseWriter.Write(event)
}

func (s slowEvents) Unwrap() http.ResponseWriter { return s.ResponseWriter }
