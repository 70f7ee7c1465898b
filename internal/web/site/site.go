// Package site is what every group of handlers shares: rendering, errors,
// cookies, languages, the site's own URL, and who is asking.
package site

import (
	"log/slog"
	"net/netip"
	"net/url"

	"lastcoin/internal/account"
	"lastcoin/internal/room"
	"lastcoin/internal/store"
	"lastcoin/internal/web/server"
)

// Site holds the services and settings that every handler needs. Each group of handlers embeds it.
type Site struct {
	Store    *store.Store
	Accounts *account.Service
	Rooms    *room.Registry
	Log      *slog.Logger

	PublicURL *url.URL       // nil if none is set
	Base      string         // the path of PublicURL
	LAN       func() string  // the server's URL on the local network, or ""
	Proxies   []netip.Prefix // the senders whose X-Forwarded headers are believed

	Certificate *server.Certificate // nil unless this server itself serves https
}
