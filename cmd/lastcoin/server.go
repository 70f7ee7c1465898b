package main

import (
	"container/list"
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	// shutdownGrace is how long requests under way get to finish after a signal.
	shutdownGrace = time.Second
	// maxConnections does not count streams, which each seat, board and console limits.
	maxConnections = 10_000
)

// newServer's timeouts spare streams, which take their connections over and set their own.
func newServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ConnState:         limitConnections(maxConnections),
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

// limitConnections makes room for a new connection by closing the oldest, which
// a browser replaces unasked. Refusing the newest instead would hand the server
// to whoever hoards sockets, and a limit for each address would refuse a school.
func limitConnections(limit int) func(net.Conn, http.ConnState) {
	var mu sync.Mutex
	byAge, places := list.New(), map[net.Conn]*list.Element{}
	forget := func(conn net.Conn) {
		if place := places[conn]; place != nil {
			byAge.Remove(place)
			delete(places, conn)
		}
	}
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateActive || state == http.StateIdle {
			return
		}
		mu.Lock()
		defer mu.Unlock()
		if state != http.StateNew {
			forget(conn)
			return
		}
		places[conn] = byAge.PushBack(conn)
		if byAge.Len() > limit {
			oldest := byAge.Front().Value.(net.Conn)
			forget(oldest)
			_ = oldest.Close()
		}
	}
}

func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // a stalled client does not hold up the exit
	}
	return nil
}
