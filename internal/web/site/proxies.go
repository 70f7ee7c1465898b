package site

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// RequestOrigin returns the scheme and host to which a request
// was sent, before any trusted proxy passed it on.
func (s *Site) RequestOrigin(r *http.Request) string {
	scheme := "http"
	if r.TLS != nil {
		scheme = "https"
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // one that cannot be read is in no range
	if !slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return p.Contains(peer.Addr().Unmap()) }) {
		return scheme + "://" + r.Host
	}
	forwarded := func(header string) string {
		outermost, _, _ := strings.Cut(r.Header.Get(header), ",")
		return strings.ToLower(strings.TrimSpace(outermost))
	}
	return cmp.Or(forwarded(echo.HeaderXForwardedProto), scheme) + "://" + cmp.Or(forwarded("X-Forwarded-Host"), r.Host)
}

// SenderBehind returns an IP extractor that believes X-Forwarded-For only from proxies. By
// default Echo trusts every private address, which on a LAN is every student.
func SenderBehind(proxies []netip.Prefix) echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, p := range proxies {
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: p.Addr().AsSlice(), Mask: net.CIDRMask(p.Bits(), p.Addr().BitLen())}))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}
