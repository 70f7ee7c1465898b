// Package web is the site. It and the packages inside it are the only ones that know Echo.
//
// This package runs the middleware, and mounts each group of handlers, which lists its routes in
// its routes.go. There a handler's wrapper says who may reach it, and one with no wrapper is public.
//
// Handlers decide nothing about the lesson. They find the room, check who is
// asking, pass on a command and render a view. A GET never changes anything
// that matters, and every action is a form that works without script.
package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"lastcoin/internal/account"
	"lastcoin/internal/archive"
	"lastcoin/internal/room"
	"lastcoin/internal/store"
	"lastcoin/internal/web/accounts"
	"lastcoin/internal/web/accounts/openid"
	"lastcoin/internal/web/boardlink"
	"lastcoin/internal/web/live"
	"lastcoin/internal/web/public"
	"lastcoin/internal/web/server"
	"lastcoin/internal/web/sessions"
	"lastcoin/internal/web/settings"
	"lastcoin/internal/web/site"
)

// Config is what a [Server] is made of.
type Config struct {
	Store      *store.Store
	Accounts   *account.Service
	Rooms      *room.Registry
	BoardLinks *boardlink.Links
	Archive    *archive.Archive
	Log        *slog.Logger

	// PublicURL is the URL that everyone uses, or nil if none is set.
	PublicURL *url.URL
	// LAN returns the server's URL on the local network, or "" if it is not known. It is called often.
	LAN func() string
	// Certificate is the one with which this server itself serves https, or nil.
	Certificate *server.Certificate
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
	*site.Site
	echo           *echo.Echo
	origins        *http.CrossOriginProtection
	signedOutForms *semaphore.Weighted // see readForm
}

// New returns the site.
func New(c Config) (*Server, error) {
	s := &Server{
		Site: &site.Site{
			Store: c.Store, Accounts: c.Accounts, Rooms: c.Rooms, Log: c.Log,
			PublicURL: c.PublicURL, LAN: c.LAN, Certificate: c.Certificate, Proxies: c.Proxies,
		},
		echo:           echo.New(),
		origins:        http.NewCrossOriginProtection(),
		signedOutForms: semaphore.NewWeighted(maxSignedOutForms),
	}
	if u := c.PublicURL; u != nil {
		s.Base = u.Path
		// A proxy may rewrite Host, which would make our own pages look foreign.
		if err := s.origins.AddTrustedOrigin(u.Scheme + "://" + u.Host); err != nil {
			return nil, fmt.Errorf("trust the public address: %w", err)
		}
	}
	e := s.echo
	e.HTTPErrorHandler = s.HandleError
	e.IPExtractor = site.SenderBehind(c.Proxies)
	e.Pre(s.mount)
	e.Use(s.logRequests, recoverPanics, secureHeaders, s.redirectToHTTPS, s.ReadLanguage, s.readForm, s.replayRepeats())

	e.GET("/static/:version/*", serveStatic)
	e.GET("/healthz", s.checkHealth)
	form := &settings.Handlers{Site: s.Site, BoardLinks: c.BoardLinks}
	form.Register(e)
	(&public.Handlers{Site: s.Site, RetentionDays: c.RetentionDays}).Register(e)
	(&live.Handlers{Site: s.Site, Archive: c.Archive, BoardLinks: c.BoardLinks, Settings: form, MaxStreams: c.MaxStreams}).Register(e)
	(&sessions.Handlers{Site: s.Site, Archive: c.Archive, BoardLinks: c.BoardLinks, Settings: form, RetentionDays: c.RetentionDays}).Register(e)
	(&accounts.Handlers{
		Site: s.Site, Archive: c.Archive, SignOn: c.SignOn, Version: c.Version, RetentionDays: c.RetentionDays,
	}).Register(e)
	return s, nil
}

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.echo.ServeHTTP(w, site.HeadAsGet(r))
}

// Routes lists every route as its method and pattern, such as "GET /j/:code".
func (s *Server) Routes() []string {
	var routes []string
	for _, route := range s.echo.Routes() {
		routes = append(routes, route.Method+" "+route.Path)
	}
	return routes
}
