package client

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"
)

// line is one kept-alive HTTP/1.1 connection. It stands in for http.Transport,
// whose two goroutines and three hand-overs for each request would cost more
// than the server spends on a move.
type line struct {
	ctx  context.Context
	site Site

	conn   net.Conn // nil until needed
	reader *bufio.Reader
	spent  bool // the server will take no more requests on conn
}

// RoundTrip implements [http.RoundTripper].
func (l *line) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.URL.Scheme+"://"+r.URL.Host != l.site.origin() {
		return nil, fmt.Errorf("redirected away from %s: give the address that the server prefers", l.site)
	}
	var wire bytes.Buffer
	if err := r.Write(&wire); err != nil {
		return nil, err
	}
	response, err := l.exchange(wire.Bytes())
	if err == nil {
		response.Request = r
	}
	return response, err
}

// exchange sends a whole request. The caller must close the response's body before the next.
func (l *line) exchange(request []byte) (*http.Response, error) {
	reused := l.conn != nil && !l.spent
	if !reused {
		if err := l.dial(); err != nil {
			return nil, err
		}
	}
	l.spent = true
	if err := l.send(request); err != nil {
		// Servers and proxies close idle connections without notice.
		if reused && !errors.Is(err, os.ErrDeadlineExceeded) {
			return l.exchange(request)
		}
		return nil, err
	}
	response, err := http.ReadResponse(l.reader, nil)
	l.spent = err != nil || response.Close
	return response, err
}

// send writes a request, and returns when the response begins.
func (l *line) send(request []byte) error {
	if err := l.conn.SetDeadline(time.Now().Add(Patience)); err != nil {
		return err
	}
	if _, err := l.conn.Write(request); err != nil {
		return err
	}
	_, err := l.reader.Peek(1)
	return err
}

func (l *line) dial() error {
	if l.conn != nil {
		l.conn.Close()
	}
	u, dialer := l.site.url, &net.Dialer{Timeout: Patience}
	dial := dialer.DialContext
	if u.Scheme == "https" {
		dial = (&tls.Dialer{NetDialer: dialer}).DialContext
	}
	conn, err := dial(l.ctx, "tcp", net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), u.Scheme)))
	if err != nil {
		return err
	}
	context.AfterFunc(l.ctx, func() { conn.Close() })
	l.conn, l.reader = conn, bufio.NewReader(conn)
	return nil
}
