package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const get = "GET / HTTP/1.1\r\nHost: a\r\n\r\n"

// pipes is a listener in memory, so that tests can run on a fake clock.
type pipes struct{ *connQueue }

func (l pipes) dial() net.Conn {
	near, far := net.Pipe()
	l.add(far)
	synctest.Wait()
	return near
}

var echo = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	_, _ = w.Write(body)
})

// serveEcho serves a handler that sends each request's body back, until ctx ends.
func serveEcho(ctx context.Context, t *testing.T, maxConns int) pipes {
	listener, stopped := pipes{newConnQueue(&net.UnixAddr{})}, make(chan error)
	go func() { stopped <- Serve(ctx, listener, echo, maxConns, slog.New(slog.DiscardHandler)) }()
	t.Cleanup(func() {
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return listener
}

// exchange sends a request, or the rest of one, and returns the response's body.
func exchange(conn net.Conn, request string) (string, error) {
	fmt.Fprint(conn, request)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return "", err
	}
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

// isOpen relies on a pipe refusing a deadline once either end has closed.
func isOpen(conn net.Conn) bool { return conn.SetDeadline(time.Time{}) == nil }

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
		"idle":             {0, get, true, 2 * time.Minute},
		"not reading":      {0, get, false, 2 * time.Minute},
	} {
		synctest.Test(t, func(t *testing.T) {
			conn, start := serveEcho(t.Context(), t, 1).dial(), time.Now()
			time.Sleep(client.waits)
			if _, err := io.Copy(conn, strings.NewReader(client.sends)); err != nil {
				t.Fatal(err)
			}
			if client.reads {
				_, _ = io.Copy(io.Discard, conn)
			}
			for isOpen(conn) {
				time.Sleep(time.Second)
			}
			if got := time.Since(start).Truncate(5 * time.Second); got != client.after {
				t.Errorf("%s: dropped after %v, want %v", name, got, client.after)
			}
		})
	}
}

func TestTheLeastRecentlyUsedConnectionMakesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listener := serveEcho(t.Context(), t, 2)
		busy, idle := listener.dial(), listener.dial()
		if _, err := exchange(busy, get); err != nil {
			t.Fatal(err)
		}
		newest := listener.dial()
		if !isOpen(busy) || isOpen(idle) || !isOpen(newest) {
			t.Errorf("open: busy %v, idle %v, newest %v", isOpen(busy), isOpen(idle), isOpen(newest))
		}
		busy.Close()
		synctest.Wait()
		if listener.dial(); !isOpen(newest) {
			t.Error("a closed connection still took up room")
		}
	})
}

func TestARequestWhoseBodyIsArrivingOutlastsAStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		conn := serveEcho(ctx, t, 1).dial()
		fmt.Fprint(conn, "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 6\r\n\r\ntake")
		synctest.Wait()
		stop()
		time.Sleep(shutdownGrace / 2)
		if body, err := exchange(conn, "=2"); body != "take=2" {
			t.Errorf("got %q, %v", body, err)
		}
	})
}

func TestLimitsFollowTheLimitOnOpenFiles(t *testing.T) {
	for files, want := range map[int][2]int{16: {1, 1}, 256: {96, 96}, 1024: {480, 480}, 100_064: {10_000, 90_000}} {
		if conns, streams := limitsFor(files); [2]int{conns, streams} != want {
			t.Errorf("%d files: %d connections and %d streams, want %v", files, conns, streams, want)
		}
	}
}
