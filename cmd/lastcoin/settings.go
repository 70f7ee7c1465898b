package main

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"lastcoin/internal/address"
)

// settings are shared by every command. A variable that is set but empty, as
// Compose leaves one it cannot fill in, means the default.
type settings struct {
	Addr listenAddress `env:"LASTCOIN_ADDR" default:"${addr}" help:"Port, or host and port, to listen on."`
	Data folder        `env:"LASTCOIN_DATA" default:"${data}" help:"Folder for the database and its daily backups."`
	URL  publicURL     `env:"LASTCOIN_URL" placeholder:"URL" help:"Address that teachers and students use, such as https://school.example/coins."`

	TLSCert unquoted      `env:"LASTCOIN_TLS_CERT" name:"tls-cert" placeholder:"FILE" help:"Serve https with the certificate, and its chain, in this PEM file."`
	TLSKey  unquoted      `env:"LASTCOIN_TLS_KEY" name:"tls-key" placeholder:"FILE" help:"The certificate's private key."`
	ACME    acmeDirectory `env:"LASTCOIN_ACME" name:"acme" placeholder:"on" help:"Serve https with a certificate from Let's Encrypt, accepting its terms. Or give another authority's ACME directory."`

	TrustedProxies proxies `env:"LASTCOIN_TRUSTED_PROXIES" placeholder:"LIST" help:"Addresses or ranges of the proxies whose X-Forwarded headers are believed."`
	RetentionDays  days    `env:"LASTCOIN_RETENTION_DAYS" placeholder:"DAYS" help:"Erase sessions that have not been used for this many days. By default they are kept."`

	OIDC signOnSettings `embed:"" prefix:"oidc-" envprefix:"LASTCOIN_OIDC_"`
}

const (
	defaultAddr = ":8080"
	defaultData = "./data"
)

// unquote drops the spaces and quotation marks that environment files pass on.
func unquote(text []byte) string {
	return strings.Trim(string(text), " \t\r\n\"'")
}

type unquoted string

func (u *unquoted) UnmarshalText(text []byte) error {
	*u = unquoted(unquote(text))
	return nil
}

// A folder is an absolute path, so that every message shows where it really is.
type folder string

func (f *folder) UnmarshalText(text []byte) error {
	path, err := filepath.Abs(cmp.Or(unquote(text), defaultData))
	*f = folder(path)
	return err
}

// A listenAddress is host:port, where the host may be empty.
type listenAddress string

func (a *listenAddress) UnmarshalText(text []byte) error {
	typed := cmp.Or(unquote(text), defaultAddr)
	if !strings.Contains(typed, ":") {
		typed = ":" + typed
	}
	_, port, err := net.SplitHostPort(typed)
	_, badHost := url.Parse(listenAddress(typed).localURL())
	if err != nil || badHost != nil || !address.IsPort(port) {
		return fmt.Errorf("%q is not a port like 8080, or a host and port like 127.0.0.1:8080", text)
	}
	*a = listenAddress(typed)
	return nil
}

// localURL is where this machine reaches a server listening on a.
func (a listenAddress) localURL() string {
	host, port, _ := net.SplitHostPort(string(a))
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	return (&url.URL{Scheme: "http", Host: net.JoinHostPort(host, port)}).String()
}

// A publicURL holds nil if none was set.
type publicURL struct{ URL *url.URL }

func (p *publicURL) UnmarshalText(text []byte) (err error) {
	p.URL = nil
	if typed := unquote(text); typed != "" {
		p.URL, err = address.Parse(typed)
	}
	return err
}

type proxies struct{ ranges []netip.Prefix }

func (p *proxies) UnmarshalText(text []byte) error {
	p.ranges = nil
	for typed := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return strings.ContainsRune(",; \t\r\n\"'", r) }) {
		prefix, err := netip.ParsePrefix(typed)
		if ip, single := netip.ParseAddr(typed); single == nil {
			prefix, err = ip.Unmap().Prefix(ip.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is not an address like 127.0.0.1, or a range like 172.16.0.0/12", typed)
		}
		if prefix = prefix.Masked(); prefix.Addr().Is4In6() { // senders are compared as plain IPv4
			prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-96)
		}
		p.ranges = append(p.ranges, prefix)
	}
	return nil
}

// days is zero if none was set.
type days int

var wholeDays = regexp.MustCompile(`(?i)^(\d{1,5})\s*(d|days?)?$`)

func (d *days) UnmarshalText(text []byte) error {
	match := wholeDays.FindStringSubmatch(cmp.Or(unquote(text), "0"))
	if match == nil {
		return fmt.Errorf("%q is not a whole number of days, like 365", text)
	}
	n, err := strconv.Atoi(match[1])
	*d = days(n)
	return err
}

// baseURL starts the links that commands print.
func (s *settings) baseURL() string {
	if s.URL.URL == nil {
		return s.withScheme(s.Addr.localURL())
	}
	return s.URL.URL.String()
}
