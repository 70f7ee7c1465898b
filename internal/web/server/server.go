// Package server runs the site on net/http, with the timeouts and limits that a school's network needs.
package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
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
// A stream takes its connection over, and is then outside that limit and these timeouts.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, maxConns int, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ConnState:         limitConns(maxConns),
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	_ = server.Shutdown(grace) // Close cuts off whatever is left
	return nil
}
