package server

import (
	"context"
	"crypto/tls"
	"io"
	"log/slog"
	"net"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// runTLS gives test a server like serveEcho's, over TLS and on a fake clock. stop returns its warnings.
func runTLS(t *testing.T, maxConns int, test func(t *testing.T, listener pipes, stop func() string)) {
	lender := httptest.NewTLSServer(nil) // of a certificate
	lender.Close()
	synctest.Test(t, func(t *testing.T) {
		var warnings strings.Builder
		log := slog.New(slog.NewTextHandler(&warnings, &slog.HandlerOptions{Level: slog.LevelWarn}))
		cert := &Certificate{log: log, load: func() (*tls.Certificate, error) { return &lender.TLS.Certificates[0], nil }}
		ctx, cancel := context.WithCancel(t.Context())
		listener, stopped := pipes{newConnQueue(&net.UnixAddr{})}, make(chan struct{})
		go func() {
			defer close(stopped)
			if err := ServeTLS(ctx, []net.Listener{listener}, cert, echo, maxConns, log); err != nil {
				t.Error(err)
			}
		}()
		stop := func() string {
			cancel()
			<-stopped
			synctest.Wait()
			return warnings.String()
		}
		defer stop()
		test(t, listener, stop)
	})
}

// dialTLS returns a connection that has made one request, and then reads no more.
func (l pipes) dialTLS(t *testing.T) net.Conn {
	conn := tls.Client(l.dial(), &tls.Config{InsecureSkipVerify: true})
	if _, err := exchange(conn, get); err != nil {
		t.Fatal(err)
	}
	synctest.Wait()
	return conn
}

func TestATLSPeerThatIsNotReadingDelaysNeitherANewcomerNorAStop(t *testing.T) {
	runTLS(t, 1, func(t *testing.T, listener pipes, stop func() string) {
		first, start := listener.dialTLS(t), time.Now()
		listener.dialTLS(t)
		if isOpen(first) || time.Since(start) > 0 {
			t.Errorf("the newcomer waited %v, and the first is open: %v", time.Since(start), isOpen(first))
		}
		if stop(); time.Since(start) > shutdownGrace {
			t.Errorf("stopping took %v", time.Since(start))
		}
	})
}

func TestATLSPortTakesPlainHTTPAndLogsNoClient(t *testing.T) {
	runTLS(t, 10, func(t *testing.T, listener pipes, stop func() string) {
		silent, plain := listener.dial(), listener.dial()
		for range 2 {
			if body, err := exchange(plain, "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\n\r\ntake"); body != "take" {
				t.Errorf("got %q, %v", body, err)
			}
			time.Sleep(11 * time.Second) // beyond the handshake's deadline
		}
		if isOpen(silent) {
			t.Error("a silent connection was kept")
		}
		h2 := tls.Client(listener.dial(), &tls.Config{InsecureSkipVerify: true, NextProtos: []string{"h2"}})
		go func() { _, _ = io.WriteString(h2, get) }() // which is not HTTP/2
		_, _ = io.Copy(io.Discard, h2)
		if warnings := stop(); warnings != "" {
			t.Errorf("logged:\n%s", warnings)
		}
	})
}
