package main

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// settings are shared by every command. A variable that is set but empty, as
// Compose leaves one it cannot fill in, means the default.
type settings struct {
	Addr listenAddress `env:"LASTCOIN_ADDR" default:"${addr}" help:"Port, or host and port, to listen on."`
	Data folder        `env:"LASTCOIN_DATA" default:"${data}" help:"Folder for the database and its daily backups."`
	URL  publicURL     `env:"LASTCOIN_URL" placeholder:"URL" help:"Address that teachers and students use, such as https://school.example/coins."`
}

const (
	defaultAddr = ":8080"
	defaultData = "./data"
)

// unquote drops the spaces and quotation marks that environment files pass on.
func unquote(text []byte) string {
	return strings.Trim(string(text), " \t\r\n\"'")
}

type folder string

func (f *folder) UnmarshalText(text []byte) error {
	*f = folder(cmp.Or(unquote(text), defaultData))
	return nil
}

// A listenAddress is host:port, where the host may be empty.
type listenAddress string

func (a *listenAddress) UnmarshalText(text []byte) error {
	address := cmp.Or(unquote(text), defaultAddr)
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	if _, port, err := net.SplitHostPort(address); err != nil || !isPort(port) {
		return fmt.Errorf("%q is not a port like 8080, or a host and port like 127.0.0.1:8080", text)
	}
	*a = listenAddress(address)
	return nil
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

// localURL is where this machine reaches a server listening on a.
func (a listenAddress) localURL() string {
	host, port, _ := net.SplitHostPort(string(a))
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// A publicURL is written as a browser writes an origin (lower case, no default
// port), followed by a path with no final slash. URL is nil if none was set.
type publicURL struct{ URL *url.URL }

var (
	defaultPorts = map[string]string{"http": ":80", "https": ":443"}

	plainHost = regexp.MustCompile(`^[a-z0-9._:-]+$`)
	plainPath = regexp.MustCompile(`^[\w./~-]*$`)
)

func (p *publicURL) UnmarshalText(text []byte) error {
	typed := unquote(text)
	if typed == "" {
		p.URL = nil
		return nil
	}
	hasScheme := strings.Contains(typed, "://")
	whole := typed
	if !hasScheme {
		whole = "http://" + typed
	}
	u, err := url.Parse(whole)
	if err != nil || !isWebAddress(u) {
		return fmt.Errorf("%q is not a web address like https://school.example/coins", typed)
	}
	u.Host = strings.ToLower(u.Host)
	switch {
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return fmt.Errorf("%q must not have a user name, a ? or a #", u.Redacted())
	case !plainPath.MatchString(u.Path):
		return fmt.Errorf("the path in %q may hold only letters, digits and . _ ~ -", typed)
	case net.ParseIP(u.Hostname()).IsUnspecified():
		return fmt.Errorf("phones cannot reach %q: give this machine's name or its address on the network", typed)
	case !hasScheme && !isLocalName(u.Hostname()):
		return fmt.Errorf("%q could be http or https: start it with https:// or http://", typed)
	}
	p.URL = &url.URL{
		Scheme: u.Scheme,
		Host:   strings.TrimSuffix(strings.TrimSuffix(u.Host, ":"), defaultPorts[u.Scheme]),
		Path:   strings.TrimSuffix(path.Clean("/"+u.Path), "/"),
	}
	return nil
}

func isWebAddress(u *url.URL) bool {
	host := strings.ToLower(u.Hostname())
	_, known := defaultPorts[u.Scheme]
	_, mistypedScheme := defaultPorts[host] // as in "https//school.example"
	return known && !mistypedScheme && plainHost.MatchString(host) && !isPort(host) && isPort(cmp.Or(u.Port(), "0"))
}

// isLocalName reports whether host is of a kind that is served over plain http.
func isLocalName(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || !strings.Contains(host, ".") || strings.HasSuffix(host, ".local")
}

// baseURL starts the links that commands print.
func (s *settings) baseURL() string {
	if s.URL.URL == nil {
		return s.Addr.localURL()
	}
	return s.URL.URL.String()
}
