package main

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"strings"

	"lastcoin/internal/address"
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
	typed := cmp.Or(unquote(text), defaultAddr)
	if !strings.Contains(typed, ":") {
		typed = ":" + typed
	}
	if _, port, err := net.SplitHostPort(typed); err != nil || !address.IsPort(port) {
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
	return "http://" + net.JoinHostPort(host, port)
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

// baseURL starts the links that commands print.
func (s *settings) baseURL() string {
	if s.URL.URL == nil {
		return s.Addr.localURL()
	}
	return s.URL.URL.String()
}
