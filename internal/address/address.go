// Package address works out where phones can reach the server.
package address

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"lastcoin/internal/i18n"
)

var (
	defaultPorts = map[string]string{"http": ":80", "https": ":443"}

	plainHost = regexp.MustCompile(`^[a-z0-9._:-]+$`)
	plainPath = regexp.MustCompile(`^[\w./~-]*$`)
)

// maxLength keeps a join link within a QR code that scans from the back row.
const maxLength = 120

// Parse reads a URL as people type it. The result is written as a browser writes an
// origin (lower case, no default port), followed by a path with no final slash.
func Parse(typed string) (*url.URL, error) {
	typed = strings.TrimSpace(typed)
	if len(typed) > maxLength {
		return nil, i18n.Error("an address can have at most {limit} characters", maxLength)
	}
	hasScheme := strings.Contains(typed, "://")
	whole := typed
	if !hasScheme {
		whole = "http://" + typed
	}
	u, err := url.Parse(whole)
	if err != nil || !isWebAddress(u) {
		return nil, i18n.Error("{address} is not a web address like https://school.example/coins", strconv.Quote(typed))
	}
	u.Host = strings.ToLower(u.Host)
	switch {
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, i18n.Error("{address} must not have a user name, a ? or a #", strconv.Quote(u.Redacted()))
	case !plainPath.MatchString(u.Path):
		return nil, i18n.Error("the path in {address} may hold only letters, digits and . _ ~ -", strconv.Quote(typed))
	case net.ParseIP(u.Hostname()).IsUnspecified():
		return nil, i18n.Error("phones cannot reach {address}: give this machine's name or its address on the network", strconv.Quote(typed))
	case !hasScheme && !isLocalName(u.Hostname()):
		return nil, i18n.Error("{address} could be http or https: start it with https:// or http://", strconv.Quote(typed))
	}
	return &url.URL{
		Scheme: u.Scheme,
		Host:   browsersHost(u),
		Path:   strings.TrimSuffix(path.Clean("/"+u.Path), "/"),
	}, nil
}

// browsersHost writes the port as a plain number, or leaves it out if it is the default.
func browsersHost(u *url.URL) string {
	host := strings.TrimSuffix(u.Host, ":"+u.Port())
	if port := ":" + strings.TrimLeft(u.Port(), "0"); port != ":" && port != defaultPorts[u.Scheme] {
		host += port
	}
	return host
}

// IsLoopback reports whether u's host is localhost or a loopback address, which no other device can reach.
func IsLoopback(u *url.URL) bool {
	host := strings.TrimSuffix(u.Hostname(), ".")
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || net.ParseIP(host).IsLoopback()
}

// IsPrivate reports whether what is sent to u is hidden from the network.
func IsPrivate(u *url.URL) bool { return u.Scheme == "https" || IsLoopback(u) }

// IsPort reports whether text is a port number.
func IsPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func isWebAddress(u *url.URL) bool {
	host := strings.ToLower(u.Hostname())
	_, known := defaultPorts[u.Scheme]
	_, mistypedScheme := defaultPorts[host]               // as in "https//school.example"
	port := strings.TrimLeft(cmp.Or(u.Port(), "80"), "0") // so that port 0 is none
	return known && !mistypedScheme && plainHost.MatchString(host) && !IsPort(host) && IsPort(port)
}

// isLocalName reports whether host is of a kind that is served over plain http.
func isLocalName(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || !strings.Contains(host, ".") || strings.HasSuffix(host, ".local")
}
