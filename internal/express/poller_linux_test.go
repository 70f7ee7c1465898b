package express

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func onLoopback(t *testing.T, idle time.Duration, limit int) (*Server, func() client) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := New(&http.Server{Handler: http.HandlerFunc(echo), ReadHeaderTimeout: time.Minute, IdleTimeout: idle}, isBrief, limit)
	go func() { _ = s.Serve(listener) }()
	t.Cleanup(func() { s.Shutdown(t.Context()) })
	return s, func() client {
		conn, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		_ = conn.SetDeadline(time.Now().Add(time.Minute))
		return client{conn, t, bufio.NewReader(conn)}
	}
}

func (c client) ask(path string) error {
	if _, err := io.WriteString(c, get(path)); err != nil {
		return err
	}
	response, err := http.ReadResponse(c.answers, nil)
	if err != nil {
		return err
	}
	body, err := io.ReadAll(response.Body)
	if err == nil && string(body) != path {
		return fmt.Errorf("asked for %s and got %s", path, body)
	}
	return err
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for limit := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("never came true: ", what)
		}
	}
}

func (s *Server) counts() (open, waiting int) {
	s.open.mu.Lock()
	open = s.open.byUse.Len()
	s.open.mu.Unlock()
	s.poller.mu.Lock()
	defer s.poller.mu.Unlock()
	return open, len(s.poller.waiting)
}

func TestIdleSocketsHaveNoGoroutineAndAreForgottenOnHangingUp(t *testing.T) {
	const phones = 300 // more than the poller takes at once
	s, connect := onLoopback(t, time.Hour, phones)
	var clients []client
	var asking sync.WaitGroup
	for i := range phones {
		c := connect()
		clients = append(clients, c)
		asking.Go(func() {
			for turn := range 10 {
				if err := c.ask(fmt.Sprint("/", i, "/", turn)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	asking.Wait()
	eventually(t, "all wait, on few goroutines", func() bool {
		_, waiting := s.counts()
		return waiting == phones && runtime.NumGoroutine() < phones/10
	})
	for _, c := range clients {
		c.Close()
	}
	eventually(t, "none is remembered", func() bool {
		open, waiting := s.counts()
		return open+waiting == 0
	})
}

func TestSocketsThatGaveWayAreForgotten(t *testing.T) {
	s, connect := onLoopback(t, time.Hour, 2)
	for range 20 {
		if err := connect().ask("/a"); err != nil {
			t.Fatal(err)
		}
	}
	eventually(t, "only the last two are remembered", func() bool {
		open, waiting := s.counts()
		return open == 2 && waiting == 2
	})
}

func TestAnIdleSocketTimesOut(t *testing.T) {
	_, connect := onLoopback(t, 10*time.Millisecond, 10)
	c := connect()
	if err := c.ask("/a"); err != nil {
		t.Fatal(err)
	}
	if _, err := c.answers.ReadByte(); !errors.Is(err, io.EOF) {
		t.Errorf("got %v, want the connection closed", err)
	}
}

// Sockets' numbers are reused at once here, as connections time out and are pushed out.
func TestNoAnswerGoesAstrayWhileConnectionsComeAndGo(t *testing.T) {
	_, connect := onLoopback(t, time.Millisecond, 4)
	var answered atomic.Int64
	var asking sync.WaitGroup
	for i := range 8 {
		asking.Go(func() {
			for visit := range 100 {
				c := connect()
				for _, path := range []string{"/a", "/b", "/long"} {
					if err := c.ask(fmt.Sprint(path, i, "-", visit)); err == nil {
						answered.Add(1)
					} else if strings.Contains(err.Error(), "asked for") {
						t.Error(err)
					}
				}
				c.Close()
			}
		})
	}
	asking.Wait()
	if err := connect().ask("/after"); err != nil || answered.Load() < 10 {
		t.Errorf("%d were answered, and then: %v", answered.Load(), err)
	}
}
