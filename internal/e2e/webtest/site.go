// Package webtest runs the whole site for a test, and visits it as people do:
// by following its links and submitting its forms.
package webtest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"lastcoin/internal/account"
	"lastcoin/internal/archive"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/room"
	"lastcoin/internal/store"
	"lastcoin/internal/web"
	"lastcoin/internal/web/boardlink"
	"lastcoin/internal/web/server"
)

// Host is a made-up name: browsers trust localhost, which hides every fault of plain http.
const Host = "lastcoin.test"

// plenty is more connections or streams than any test opens.
const plenty = 10_000

// Option changes how a site is configured.
type Option func(*web.Config)

// PublicURL sets LASTCOIN_URL. By default it is the site's own URL, without which nobody could sign in there.
func PublicURL(address string) Option {
	return func(c *web.Config) { c.PublicURL, _ = url.Parse(address) }
}

// NoPublicURL leaves LASTCOIN_URL unset.
func NoPublicURL(c *web.Config) { c.PublicURL = nil }

// Site is a running server with a data folder of its own.
type Site struct {
	web.Config
	Server *web.Server
	URL    string // with no final slash
	Dir    string

	t         testing.TB
	options   []Option
	dial      func(ctx context.Context) (net.Conn, error)
	handler   atomic.Pointer[web.Server] // nil while stopped
	traffic   atomic.Int64
	intercept atomic.Pointer[Interceptor]
}

// Interceptor stands between visitors and the site, as a proxy or a filter would.
type Interceptor func(w http.ResponseWriter, r *http.Request, site http.Handler)

// Run gives test a site on a fake clock and a network in memory. In it,
// time.Sleep takes no time, and [synctest.Wait] waits for every stream.
func Run(t *testing.T, test func(*testing.T, *Site), options ...Option) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(time.Minute) }) // lets resting streams end before the clock stops
		network := newPipes()
		test(t, start(t, network, network.dial, "http://"+Host, options))
	})
}

// Listen returns a site on the real clock and a loopback port, for browsers and benchmarks.
func Listen(t testing.TB, options ...Option) *Site {
	t.Helper()
	listener, err := server.Listen(t.Context(), "127.0.0.1:0")
	Must(t, err)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return start(t, listener, dialer(listener.Addr().String()), "http://"+net.JoinHostPort(Host, port), options)
}

func dialer(address string) func(context.Context) (net.Conn, error) {
	return func(ctx context.Context) (net.Conn, error) { return new(net.Dialer).DialContext(ctx, "tcp", address) }
}

func start(t testing.TB, listener net.Listener, dial func(context.Context) (net.Conn, error), address string, options []Option) *Site {
	s := &Site{URL: address, Dir: newFolder(t), t: t, options: append([]Option{PublicURL(address)}, options...), dial: dial}
	s.Start()
	if s.PublicURL != nil {
		s.URL += s.PublicURL.Path
	}
	// Not t.Context(), which ends while a browser's tabs are still open and polling.
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() {
		stopped <- server.Serve(ctx, meteredListener{listener, &s.traffic}, http.HandlerFunc(s.serve), plenty, s.Log)
	}()
	t.Cleanup(func() {
		stop()
		Must(t, <-stopped)
		s.Stop()
	})
	return s
}

// Start starts the site again after [Site.Stop], on the same folder and address.
func (s *Site) Start() {
	s.t.Helper()
	db, err := store.Open(s.t.Context(), s.Dir, lessons.List)
	Must(s.t, err)
	log := slog.New(slog.NewTextHandler(s.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	s.Config = web.Config{Store: db, Accounts: account.NewService(db), Log: log, MaxStreams: plenty, LAN: func() string { return "" }}
	for _, option := range s.options {
		option(&s.Config)
	}
	s.Rooms, err = room.Open(s.t.Context(), db, s.Log)
	Must(s.t, err)
	s.Archive = archive.New(db, s.Rooms)
	s.BoardLinks = boardlink.New(db, s.Rooms, s.Log)
	s.Server, err = web.New(s.Config)
	Must(s.t, err)
	s.handler.Store(s.Server)
}

// Twin returns a second site on loopback, with a copy of what this one has stored.
func (s *Site) Twin() *Site {
	s.t.Helper()
	twin := Listen(s.t, s.options...)
	twin.Stop()
	twin.Dir = s.t.TempDir()
	Must(s.t, store.Backup(s.t.Context(), s.Dir, filepath.Join(twin.Dir, "lastcoin.db")))
	twin.Start()
	return twin
}

// Stop stops the site. Until it starts again, visitors get a proxy's 502.
func (s *Site) Stop() {
	if s.handler.Swap(nil) != nil {
		s.BoardLinks.Close()
		s.Rooms.Close()
		Must(s.t, s.Store.Close())
	}
}

// Intercept sends every later request through between, or with nil straight to the site.
func (s *Site) Intercept(between Interceptor) { s.intercept.Store(&between) }

func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
	if between := s.intercept.Load(); between != nil && *between != nil {
		(*between)(w, r, http.HandlerFunc(s.serveNow))
		return
	}
	s.serveNow(w, r)
}

// serveNow finds the server that is running now, which may have restarted while an interceptor held the request.
func (s *Site) serveNow(w http.ResponseWriter, r *http.Request) {
	if site := s.handler.Load(); site != nil {
		site.ServeHTTP(w, r)
		return
	}
	http.Error(w, "Bad Gateway", http.StatusBadGateway)
}

// Visitor returns someone new, with no cookies.
func (s *Site) Visitor() *Visitor { return newVisitor(s.t, s.URL, s.dial) }

// Teacher returns a new teacher, signed in. They have no password, which would be slow to hash.
func (s *Site) Teacher(email string) *Visitor { return s.enrol(email, false) }

// Admin is [Site.Teacher] for an administrator.
func (s *Site) Admin(email string) *Visitor { return s.enrol(email, true) }

func (s *Site) enrol(email string, admin bool) *Visitor {
	s.t.Helper()
	const noPassword = "-"
	teacher, err := s.Store.AddTeacher(s.t.Context(), email, noPassword, admin)
	Must(s.t, err)
	secret := rand.Text()
	hash := sha256.Sum256([]byte(secret))
	token := account.StoredToken{Hash: hash[:], Expires: time.Now().AddDate(1, 0, 0)}
	Must(s.t, s.Store.AddSignIn(s.t.Context(), teacher.ID, noPassword, account.Grant{SignIn: token, Browser: token}))
	v := s.Visitor()
	v.SetCookie(s.SignInCookie(), secret)
	return v
}

// SignInCookie returns the name of the cookie that signs a teacher in to this site.
func (s *Site) SignInCookie() string { return "lastcoin_sign_in_" + s.Store.Installation() }

// Must stops the test if err is not nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
