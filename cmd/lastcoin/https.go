package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	"lastcoin/internal/address"
	"lastcoin/internal/web/server"
)

// acmeDirectory is the URL of a certificate authority's directory, or "" if ACME is off.
type acmeDirectory string

func (d *acmeDirectory) UnmarshalText(text []byte) error {
	typed := unquote(text)
	switch strings.ToLower(typed) {
	case "", "off", "no", "false", "0":
		*d = ""
	case "on", "yes", "true", "1":
		*d = server.LetsEncrypt
	default:
		if u, err := url.Parse(typed); err != nil || u.Scheme != "https" || u.Host == "" {
			return fmt.Errorf("%q is not on, off, or the https address of an ACME directory", typed)
		}
		*d = acmeDirectory(typed)
	}
	return nil
}

func (s *settings) servesTLS() bool { return s.TLSCert != "" || s.TLSKey != "" || s.ACME != "" }

// withScheme corrects the scheme of one of this machine's own http URLs.
func (s *settings) withScheme(own string) string {
	if s.servesTLS() {
		return strings.Replace(own, "http:", "https:", 1)
	}
	return own
}

// certificate returns nil if the server speaks plain http.
func (s *settings) certificate(log *slog.Logger) (*server.Certificate, error) {
	public, host := s.URL.URL, ""
	if public != nil {
		host = public.Hostname()
	}
	switch {
	case !s.servesTLS():
		return nil, nil
	case public != nil && public.Scheme != "https":
		return nil, fmt.Errorf("LASTCOIN_URL is %s, but with a certificate it must start with https://", public)
	case s.ACME == "" && (s.TLSCert == "" || s.TLSKey == ""):
		return nil, errors.New("https needs both LASTCOIN_TLS_CERT and LASTCOIN_TLS_KEY")
	case s.ACME == "":
		return server.FromFiles(string(s.TLSCert), string(s.TLSKey), host, log)
	case s.TLSCert != "" || s.TLSKey != "":
		return nil, errors.New("set either LASTCOIN_ACME, or LASTCOIN_TLS_CERT and LASTCOIN_TLS_KEY, but not both")
	case !strings.Contains(host, ".") || net.ParseIP(host) != nil || address.IsLoopback(public):
		return nil, errors.New("LASTCOIN_ACME needs LASTCOIN_URL to have a domain name, like https://coins.school.example")
	}
	return server.FromACME(string(s.ACME), host, filepath.Join(string(s.Data), "acme"), log), nil
}

// serveTLS also listens on port 80 if listener is on 443, since a URL typed without https:// leads there.
func serveTLS(ctx context.Context, listener net.Listener, cert *server.Certificate, site http.Handler, maxConns int, log *slog.Logger) error {
	listeners := []net.Listener{listener}
	if host, port, _ := net.SplitHostPort(listener.Addr().String()); port == "443" {
		if plain, err := server.Listen(ctx, net.JoinHostPort(host, "80")); err != nil {
			log.Warn("an address typed without https:// will not be redirected", "error", err)
		} else {
			listeners = append(listeners, plain)
		}
	}
	return server.ServeTLS(ctx, listeners, cert, site, maxConns, log)
}
