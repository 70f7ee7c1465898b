package site

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/address"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/session"
	"lastcoin/views/board"
	"lastcoin/views/chart"
	"lastcoin/views/ui"
)

// Origin returns the scheme and host that the browser used, as far as can be told.
func (s *Site) Origin(c echo.Context) string {
	r := c.Request()
	// A post's Origin header has the right scheme even behind a
	// proxy, and the middleware has already checked it.
	if origin := r.Header.Get(echo.HeaderOrigin); r.Method == http.MethodPost && origin != "" && origin != "null" {
		return origin
	}
	if s.Configured() != "" {
		return s.PublicURL.Scheme + "://" + s.PublicURL.Host
	}
	return s.RequestOrigin(r)
}

// Configured returns the public URL, or "" if none is set that phones could use.
func (s *Site) Configured() string {
	if s.PublicURL == nil || address.IsLoopback(s.PublicURL) {
		return ""
	}
	return s.PublicURL.String()
}

// Reachable returns the origin that the browser used, or "" if phones could not use it too.
func (s *Site) Reachable(c echo.Context) string {
	u, err := address.Parse(s.Origin(c))
	if err != nil || address.IsLoopback(u) {
		return ""
	}
	return u.String()
}

// SeenAddress returns the origin that the browser used and the
// server's on the local network, for a session to store.
func (s *Site) SeenAddress(c echo.Context) address.Known {
	return address.Known{URL: s.Reachable(c), LAN: s.LAN()}
}

// SiteAt returns the site's URL: the configured one, or else the one
// at the first of origins that is not empty, or else "".
func (s *Site) SiteAt(origins ...string) string {
	if origin := cmp.Or(origins...); origin != "" {
		return cmp.Or(s.Configured(), origin+s.Base)
	}
	return s.Configured()
}

// Shareable returns the site's URL for a link that will be opened on
// another machine. It is a loopback one only if no other is known.
func (s *Site) Shareable(c echo.Context) string {
	return s.SiteAt(s.Reachable(c), s.LAN(), s.Origin(c))
}

// ShareableFor is [Site.Shareable] for a link to a session, whose own address comes before this browser's.
func (s *Site) ShareableFor(c echo.Context, own address.Known) string {
	return cmp.Or(s.sessionSite(own, s.Reachable(c)), s.SiteAt(s.Origin(c)))
}

// sessionSite returns the first URL that is known of: the configured one, the one that the session's
// teacher gave or used, the one that this browser used, and this machine's on the local network.
func (s *Site) sessionSite(own address.Known, used string) string {
	lan := s.LAN()
	return s.SiteAt(own.Current(lan, used), used, lan)
}

// Inviter returns a function that makes a board's invitation, for one request or stream.
func (s *Site) Inviter(c echo.Context) func(*session.BoardView) board.Invitation {
	used := s.Reachable(c)
	var link string
	var qr chart.QR
	return func(v *session.BoardView) board.Invitation {
		site := s.sessionSite(v.Address, used)
		if site == "" || !v.Invites() {
			return board.Invitation{Site: site}
		}
		if current := site + ui.JoinPath(v.Code); current != link {
			link = current
			qr, _ = chart.NewQR(link) // address.Parse has bounded its length
		}
		return board.Invitation{Site: site, QR: qr}
	}
}

// HasHTTPS reports whether the public URL is https.
func (s *Site) HasHTTPS() bool { return s.PublicURL != nil && s.PublicURL.Scheme == "https" }

// Projected adds what a board needs beyond the session's own view.
func Projected(v *session.BoardView, invite func(*session.BoardView) board.Invitation) board.View {
	return board.View{BoardView: v, Figures: lessons.FiguresOf(v.Plan), Invitation: invite(v)}
}
