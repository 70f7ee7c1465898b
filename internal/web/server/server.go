// Package server runs the site on net/http, over plain http or https, with the timeouts and limits that a school's network needs.
package server

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"
)

// shutdownGrace is how long requests under way get to finish when the server stops.
const shutdownGrace = time.Second

// Listen opens a TCP port.
func Listen(ctx context.Context, address string) (net.Listener, error) {
	config := net.ListenConfig{Control: dropSilentPeers}
	config.SetMultipathTCP(false) // a multipath listener does not take that option
	return config.Listen(ctx, "tcp", address)
}

// Serve serves handler until ctx ends, with at most maxConns connections open.
// An HTTP/1 stream takes its connection over, and is then outside that limit and these timeouts.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, maxConns int, log *slog.Logger) error {
	return serve(ctx, []net.Listener{listener}, handler, maxConns, log)
}

// ServeTLS is [Serve] over https. Each listener takes plain http as well, for handler to redirect.
func ServeTLS(ctx context.Context, listeners []net.Listener, cert *Certificate, handler http.Handler, maxConns int, log *slog.Logger) error {
	config := &tls.Config{GetCertificate: cert.forHandshake, NextProtos: []string{"h2", "http/1.1"}}
	if cert.acme != nil {
		handler = cert.serveChallenges(config, handler)
	}
	plain := newConnQueue(listeners[0].Addr())
	all := []net.Listener{plain}
	for _, listener := range listeners {
		all = append(all, tls.NewListener(sniffListener{listener, plain}, config))
	}
	go cert.refreshHourly(ctx) // not waited for, since a request for a certificate cannot be cancelled
	return serve(ctx, all, handler, maxConns, log)
}

func serve(ctx context.Context, listeners []net.Listener, handler http.Handler, maxConns int, log *slog.Logger) error {
	conns := newConnLimit(maxConns)
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ConnState:         conns.track,
		ErrorLog:          slog.NewLogLogger(withoutClientErrors{log.Handler()}, slog.LevelWarn),
	}
	defer server.Close()
	failed := make(chan error, len(listeners))
	for _, listener := range listeners {
		go func() { failed <- server.Serve(listener) }()
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	context.AfterFunc(grace, conns.closeAll) // or Shutdown could wait on a TLS peer that has stopped reading
	_ = server.Shutdown(grace)
	return nil
}

// withoutClientErrors drops what net/http logs about a client's broken handshake or frames.
// Those lines hold a student's IP address, and anyone could fill the disk with them.
type withoutClientErrors struct{ slog.Handler }

func (h withoutClientErrors) Handle(ctx context.Context, record slog.Record) error {
	text := record.Message
	if strings.HasPrefix(text, "http: TLS handshake error") || strings.HasPrefix(text, "timeout waiting for") ||
		strings.HasPrefix(text, "http2: ") && !strings.HasPrefix(text, "http2: panic") {
		return nil
	}
	return h.Handler.Handle(ctx, record)
}
