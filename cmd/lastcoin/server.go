package main

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"

	"lastcoin/internal/express"
)

const (
	// shutdownGrace is how long requests under way get to finish after a signal.
	shutdownGrace = time.Second
	// maxConnections does not count streams, which each seat, board and console limits.
	maxConnections = 10_000
)

// newServer's timeouts spare streams, which take their connections over and set their own.
func newServer(handler http.Handler, isBrief func(*http.Request) bool, log *slog.Logger) *express.Server {
	return express.New(&http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}, isBrief, maxConnections)
}

func serveUntilDone(ctx context.Context, server *express.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	server.Shutdown(grace)
	return nil
}
