// Package web is the site: its routes, handlers and streams. It is the only
// package that knows Echo.
//
// Handlers decide nothing about the lesson. They find the room, check who is
// asking, pass on a command and render a view. A GET never changes anything
// that matters, and every action is a form that works without script.
package web

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"lastcoin/internal/account"
	"lastcoin/internal/archive"
	"lastcoin/internal/boardlink"
	"lastcoin/internal/room"
	"lastcoin/internal/store"
	"lastcoin/internal/web/live"
	"lastcoin/internal/web/openid"
	"lastcoin/views/ui"
)

// Config is what a [Server] is made of.
type Config struct {
	Store      *store.Store
	Accounts   *account.Service
	Rooms      *room.Registry
	BoardLinks *boardlink.Links
	Archive    *archive.Archive
	Log        *slog.Logger

	// PublicURL is the address that everyone uses, or nil if none is set.
	PublicURL *url.URL
	// LAN returns the server's address on the local network, or "" if it is not known. It is called often.
	LAN func() string
	// Proxies are the only senders whose X-Forwarded headers are believed.
	Proxies []netip.Prefix
	// SignOn is the school's OpenID Connect provider, or nil. It needs PublicURL.
	SignOn *openid.Provider
	// MaxStreams is how many streams may be open at once. Other pages poll.
	MaxStreams int

	// Version and RetentionDays are for the administrator's page.
	Version       string
	RetentionDays int
}

// Server is the site as an [http.Handler].
type Server struct {
	Config
	echo    *echo.Echo
	base    string          // the public address's path
	links   context.Context // tells views the base
	screens *live.Server
	origins *http.CrossOriginProtection

	signedOutForms *semaphore.Weighted // see readForm
	signOnWarnings rate.Sometimes      // anyone can cause one, and must not fill the disk with them
	streamWarnings rate.Sometimes
}

// New returns the site.
func New(config Config) (*Server, error) {
	s := &Server{Config: config, echo: echo.New(), origins: http.NewCrossOriginProtection()}
	s.signedOutForms = semaphore.NewWeighted(maxSignedOutForms)
	s.signOnWarnings.Interval = time.Second
	s.streamWarnings.Interval = time.Minute
	if u := config.PublicURL; u != nil {
		s.base = u.Path
		// A proxy may rewrite Host, which would make our own pages look foreign.
		if err := s.origins.AddTrustedOrigin(u.Scheme + "://" + u.Host); err != nil {
			return nil, fmt.Errorf("trust the public address: %w", err)
		}
	}
	s.links = ui.WithBase(context.Background(), s.base)
	s.screens = &live.Server{Streams: semaphore.NewWeighted(int64(config.MaxStreams)), Address: s.LAN, Failed: s.logStreamFailure}
	s.echo.HTTPErrorHandler = s.handleError
	s.echo.IPExtractor = senderBehind(config.Proxies)
	s.echo.Pre(s.mount)
	s.echo.Use(s.logRequests, recoverPanics, secureHeaders, s.readLanguage, s.readForm, s.answerRepeats())
	s.routes()
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.echo.ServeHTTP(w, headAsGet(r)) }

// Routes lists every route as its method and pattern, such as "GET /j/:code".
func (s *Server) Routes() []string {
	var routes []string
	for _, route := range s.echo.Routes() {
		routes = append(routes, route.Method+" "+route.Path)
	}
	return routes
}
