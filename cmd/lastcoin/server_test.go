package main

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	. "lastcoin/internal/web/webtest"
)

// oneVisit is a listener in memory that has one connection to offer.
type oneVisit chan net.Conn

func (l oneVisit) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (l oneVisit) Close() error   { close(l); return nil }
func (l oneVisit) Addr() net.Addr { return &net.UnixAddr{} }

func TestStalledClientsAreDropped(t *testing.T) {
	for name, client := range map[string]struct {
		waits time.Duration
		sends string
		reads bool
		after time.Duration
	}{
		"silent":           {0, "", true, 10 * time.Second},
		"half the headers": {0, "GET / HTTP/1.1\r\nHost: a", true, 10 * time.Second},
		"a late start":     {9 * time.Second, "G", true, 10 * time.Second},
		"half a form":      {0, "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\ncode", true, 30 * time.Second},
		"idle":             {0, "GET / HTTP/1.1\r\nHost: a\r\n\r\n", true, 2 * time.Minute},
		"not reading":      {0, "GET / HTTP/1.1\r\nHost: a\r\n\r\n", false, 2 * time.Minute},
	} {
		for _, brief := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) {
				server := newServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
					_, _ = io.Copy(io.Discard, r.Body)
				}), func(*http.Request) bool { return brief }, slog.New(slog.DiscardHandler))
				near, far := net.Pipe()
				listener := make(oneVisit, 1)
				listener <- far
				go func() { _ = server.Serve(listener) }()
				defer server.Shutdown(t.Context())

				start := time.Now()
				time.Sleep(client.waits)
				_, err := io.Copy(near, strings.NewReader(client.sends))
				Must(t, err)
				if client.reads {
					_, _ = io.Copy(io.Discard, near)
				}
				for near.SetDeadline(time.Time{}) == nil { // which fails once the server has closed its end
					time.Sleep(time.Second)
				}
				Equal(t, fmt.Sprint(name, ", brief: ", brief), time.Since(start).Truncate(time.Second*5), client.after)
			})
		}
	}
}
