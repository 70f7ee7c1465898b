package live

import (
	"io"
	"net"
	"net/http"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"lastcoin/internal/express"
)

func TestAStreamsSocketNoticesAHangUpAndGivesUpOnASilentPeer(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	taken := make(chan net.Conn)
	server := express.New(&http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		taken <- conn
	})}, func(*http.Request) bool { return false }, 1)
	go func() { _ = server.Serve(listener) }()
	defer server.Shutdown(t.Context())
	phone, err := net.Dial("tcp", listener.Addr().String())
	must(err)
	defer phone.Close()
	_, err = io.WriteString(phone, "GET / HTTP/1.1\r\nHost: a\r\n\r\n")
	must(err)
	conn := <-taken
	defer conn.Close()

	watched := &stream{conn: conn, socket: socketOf(conn)}
	if !watched.socket.quiet() || watched.hungUp() {
		t.Error("a phone that is there seems to have gone")
	}
	defer func() {
		phone.Close()
		for limit := time.Now().Add(time.Minute); !watched.hungUp(); {
			if time.Now().After(limit) {
				t.Fatal("the hang-up went unnoticed")
			}
		}
	}()

	socketOf(conn).dropIfUnanswered(writeLimit)
	socketOf(conn).control(func(fd uintptr) {
		if ms, err := unix.GetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT); ms != 10_000 {
			t.Errorf("the limit is %d ms (%v), want 10 s", ms, err)
		}
	})
}
