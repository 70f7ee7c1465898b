package express

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// door is a listener in memory.
type door chan net.Conn

func (d door) Accept() (net.Conn, error) {
	if conn, open := <-d; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (d door) Close() error   { close(d); return nil }
func (d door) Addr() net.Addr { return &net.UnixAddr{} }

// echo answers with the request's path and body, and says in a header who called it.
func echo(w http.ResponseWriter, r *http.Request) {
	_, isExpress := w.(*reply)
	w.Header().Set("Express", fmt.Sprint(isExpress))
	body, _ := io.ReadAll(r.Body)
	switch r.URL.Path {
	case "/long/stream":
		_, _, _ = http.NewResponseController(w).Hijack()
		return
	case "/empty":
		w.WriteHeader(http.StatusNoContent)
	case "/missing":
		w.Header().Set("Note", "a\r\nForged: b")
		w.WriteHeader(http.StatusNotFound)
	case "/file":
		w.Header().Set("Content-Length", fmt.Sprint(len(r.URL.Path)+len(body)))
	case "/panic":
		panic("out of ink")
	case "/slow", "/long/slow":
		time.Sleep(time.Second)
	}
	w.Header().Set("Content-Type", "text/plain")
	fmt.Fprint(w, r.URL.Path, string(body))
}

func isBrief(r *http.Request) bool { return !strings.HasPrefix(r.URL.Path, "/long") }

type site struct {
	*Server
	t    *testing.T
	door door
	log  bytes.Buffer
}

func inBubble(t *testing.T, limit int, test func(*testing.T, *site)) {
	synctest.Test(t, func(t *testing.T) {
		s := &site{t: t, door: make(door)}
		s.Server = New(&http.Server{Handler: http.HandlerFunc(echo), ErrorLog: log.New(&s.log, "", 0)}, isBrief, limit)
		go func() { _ = s.Serve(s.door) }()
		synctest.Wait()
		test(t, s)
		s.stopWithin(time.Second)
		time.Sleep(time.Minute)
	})
}

func (s *site) stopWithin(grace time.Duration) {
	ctx, cancel := context.WithTimeout(s.t.Context(), grace)
	defer cancel()
	s.Shutdown(ctx)
}

type client struct {
	net.Conn
	t       *testing.T
	answers *bufio.Reader
}

func (d door) connect(t *testing.T) client {
	near, far := net.Pipe()
	d <- far
	synctest.Wait()
	return client{near, t, bufio.NewReader(near)}
}

func get(path string, headers ...string) string {
	return "GET " + path + " HTTP/1.1\r\nHost: a\r\n" + strings.Join(append(headers, "\r\n"), "\r\n")
}

func post(path, body string) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body)
}

func (c client) send(text string) {
	go func() { _, _ = io.WriteString(c, text) }()
	synctest.Wait()
}

func (c client) expect(want string, express bool) {
	c.t.Helper()
	response, err := http.ReadResponse(c.answers, nil)
	if err != nil {
		c.t.Fatalf("no answer for %s: %v", want, err)
	}
	body, _ := io.ReadAll(response.Body)
	if got := response.Header.Get("Express"); string(body) != want || got != fmt.Sprint(express) {
		c.t.Fatalf("got %q (express: %s), want %q (express: %v)", body, got, want, express)
	}
	synctest.Wait()
}

// outcome tells all that comes back, but for who answered, and whether the connection then closes.
func (c client) outcome() string {
	var told strings.Builder
	_ = c.SetReadDeadline(time.Now().Add(time.Minute))
	for {
		response, err := http.ReadResponse(c.answers, nil)
		if err != nil {
			c.Close()
			return told.String() + err.Error()
		}
		body, _ := io.ReadAll(response.Body)
		response.Header.Del("Express")
		response.Header.Del("Content-Type")
		fmt.Fprintln(&told, response.Proto, response.Status, response.Close, response.Header, string(body))
	}
}

func (c client) closed() bool { return c.SetDeadline(time.Time{}) != nil }

func TestAConnectionStaysUntilARequestIsNotBrief(t *testing.T) {
	inBubble(t, 10, func(t *testing.T, s *site) {
		c := s.door.connect(t)
		for _, exchange := range []struct {
			request, answer string
			express         bool
		}{
			{get("/a"), "/a", true},
			{post("/b", "take=1"), "/btake=1", true},
			{post("/empty", "take=2"), "", true},
			{post("/long", "take=3"), "/longtake=3", false},
			{get("/a"), "/a", false},
		} {
			c.send(exchange.request)
			c.expect(exchange.answer, exchange.express)
		}
	})
}

func TestARequestMayArriveInPieces(t *testing.T) {
	inBubble(t, 100, func(t *testing.T, s *site) {
		c, request := s.door.connect(t), post("/a", "take=1")
		for cut := 1; cut < len(request); cut++ {
			c.send(request[:cut])
			time.Sleep(time.Second)
			c.send(request[cut:])
			c.expect("/atake=1", true)
		}
	})
}

func TestPipelinedRequestsSurviveBeingCutAnywhere(t *testing.T) {
	inBubble(t, 100, func(t *testing.T, s *site) {
		second := get("/second")
		for cut := range len(second) {
			c := s.door.connect(t)
			c.send(post("/first", "!") + second[:cut])
			c.expect("/first!", cut == 0)
			c.send(second[cut:])
			c.expect("/second", cut == 0)
			c.Close()
		}
	})
}

// Whatever is sent, the lane must answer as net/http alone would.
func FuzzSameAsNetHTTP(f *testing.F) {
	for _, request := range []string{
		get("/a"), get("/empty"), get("/missing"), get("/file"), get("/panic"), get("/long"), post("/a", "b"), post("/a", "b") + "\r\n" + get("/c"),
		post("/a", strings.Repeat("b", maxBody)), post("/a", strings.Repeat("b", maxBody)) + get("/c"), post("/a", strings.Repeat("b", 2*maxRequest)),
		get("/a", "Cookie: "+strings.Repeat("c", maxRequest/2)), get("/a", "Cookie: "+strings.Repeat("c", maxRequest)),
		get("/a", "Cookie: "+strings.Repeat("c", maxRequest-100), "Content-Length: 200") + strings.Repeat("b", 200),
		post("/a", strings.Repeat("b", maxBody)) + "\r\n" + get("/c"), post("/a", strings.Repeat("b", maxBody)) + "\r\n" + get("/long"),
		get("/a", "Connection: close"), get("/a", "Connection: then close"), get("/a", "Connection: Keep-Alive"), get("/a", "Host: b"), get("/a", "Content-Length : 5"), get("/a", "Note: \x00"),
		get("/a", "Content-Length: 1", "Content-Length: 2") + "ab", get("/a", "Content-Length: -1"),
		get("/a", "Expect: 100-continue", "Content-Length: 1") + "b", get("/a", "Expect: more"),
		get("/a", "Transfer-Encoding: chunked", "Content-Length: 1") + "1\r\nb\r\n0\r\n\r\n", get("/a", "Transfer-Encoding: gzip"),
		"GET /a HTTP/1.1\r\n\r\n", "GET /a HTTP/1.1\r\nHost: a b\r\n\r\n", "GET http://a/a HTTP/1.1\r\n\r\n", "GET * HTTP/1.1\r\nHost: a\r\n\r\n",
		"GET /a HTTP/1.0\r\n\r\n", "GET /a HTTP/2.0\r\nHost: a\r\n\r\n", "HEAD /a HTTP/1.1\r\nHost: a\r\n\r\n", "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
		"OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n", "\x16\x03\x01\r\n", "GET /a HT", "GET /a HTTP/1.1\nHost: a\n\n",
	} {
		f.Add(request)
	}
	f.Fuzz(func(t *testing.T, request string) {
		inBubble(t, 10, func(t *testing.T, s *site) {
			plainDoor, plain := make(door), &http.Server{Handler: http.HandlerFunc(echo), ErrorLog: s.http.ErrorLog}
			go func() { _ = plain.Serve(plainDoor) }()
			defer plain.Close()
			ours, theirs := s.door.connect(t), plainDoor.connect(t)
			ours.send(request)
			theirs.send(request)
			got := make(chan string)
			go func() { got <- ours.outcome() }()
			if want, got := theirs.outcome(), <-got; got != want {
				t.Errorf("%q:\ngot  %s\nwant %s", request, got, want)
			}
		})
	})
}

func TestAFileIsNotCopiedForAClientWhoDoesNotRead(t *testing.T) {
	near, far := net.Pipe()
	file := make([]byte, 1<<20)
	var w reply
	w.reset(far)
	w.Header().Set("Content-Length", fmt.Sprint(len(file)))
	near.Close()
	if _, err := w.Write(file); err == nil || w.finish() == nil || w.head.Cap()+w.body.Cap() > 1<<10 {
		t.Errorf("got %v, with %d bytes kept", err, w.head.Cap()+w.body.Cap())
	}
}

func TestEachStageOfARequestHasItsOwnTimeLimit(t *testing.T) {
	const header, body, answer, idle = 100 * time.Millisecond, 2 * time.Second, 3 * time.Second, 4 * time.Second
	for stage, test := range map[string]struct {
		first, then string
		limit       time.Duration
	}{
		"silent":        {limit: header},
		"first header":  {then: "GET /b HT", limit: header},
		"later header":  {first: "/a", then: "GET /b HT", limit: header},
		"body":          {then: strings.TrimSuffix(post("/b", "12"), "2"), limit: body},
		"unread answer": {then: get("/b"), limit: answer},
		"idle":          {first: "/a", limit: idle},
		"slow handler":  {first: "/slow", limit: idle},
	} {
		inBubble(t, 10, func(t *testing.T, s *site) {
			s.http.ReadHeaderTimeout, s.http.ReadTimeout, s.http.WriteTimeout, s.http.IdleTimeout = header, body, answer, idle
			c := s.door.connect(t)
			if test.first != "" {
				c.send(get(test.first))
				c.expect(test.first, true)
			}
			if test.then != "" {
				c.send(test.then)
			}
			start := time.Now()
			for ; !c.closed() && time.Since(start) < time.Minute; synctest.Wait() {
				time.Sleep(header)
			}
			if took := time.Since(start); took != test.limit {
				t.Errorf("%s: closed after %v, want %v", stage, took, test.limit)
			}
		})
	}
}

// Its answer would be cut off, and the client could not tell that it had been acted on.
func TestARequestThatComesAsTimeRunsOutIsNotServed(t *testing.T) {
	for _, path := range []string{"/a", "/long"} {
		inBubble(t, 10, func(t *testing.T, s *site) {
			c := s.door.connect(t)
			s.open.byUse.Front().Value.(*conn).expiry.Stop() // as when it has fired, but has yet to close the connection
			s.http.Handler = http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Errorf("%s was served", path) })
			c.send(get(path))
			if !c.closed() {
				t.Errorf("%s: the connection is open", path)
			}
		})
	}
}

func TestAPanicIsLoggedAndEndsOnlyItsConnection(t *testing.T) {
	inBubble(t, 10, func(t *testing.T, s *site) {
		unlucky, other := s.door.connect(t), s.door.connect(t)
		unlucky.send(get("/panic"))
		if !unlucky.closed() || !strings.Contains(s.log.String(), "out of ink") {
			t.Errorf("closed: %v, logged: %s", unlucky.closed(), &s.log)
		}
		other.send(get("/a"))
		other.expect("/a", true)
	})
}

func TestShutdownWaitsForAnswersButNotForTheStalled(t *testing.T) {
	inBubble(t, 10, func(t *testing.T, s *site) {
		waiting, stalled, idle, late := s.door.connect(t), s.door.connect(t), s.door.connect(t), s.door.connect(t)
		waiting.send(get("/slow"))
		stalled.send(get("/a"))
		s.door.connect(t).send(get("/long")) // and one stalls in net/http
		go s.stopWithin(2 * time.Second)
		synctest.Wait()
		late.send(get("/a"))
		if !late.closed() {
			t.Error("a request was taken during the shutdown")
		}
		waiting.expect("/slow", true)
		time.Sleep(time.Second)
		synctest.Wait()
		if !waiting.closed() || !stalled.closed() || !idle.closed() {
			t.Errorf("closed: answered %v, stalled %v, idle %v", waiting.closed(), stalled.closed(), idle.closed())
		}
	})
}

func TestTheLeastRecentlyUsedGivesWayAndStreamsDoNot(t *testing.T) {
	for _, path := range []string{"/a", "/long"} {
		inBubble(t, 2, func(t *testing.T, s *site) {
			stream := s.door.connect(t)
			stream.send(get("/long/stream"))
			used, hoarded := s.door.connect(t), s.door.connect(t)
			used.send(get(path))
			used.expect(path, path == "/a")
			newcomer := s.door.connect(t)
			if stream.closed() || used.closed() || !hoarded.closed() || newcomer.closed() {
				t.Errorf("closed: stream %v, used %v, hoarded %v, newcomer %v", stream.closed(), used.closed(), hoarded.closed(), newcomer.closed())
			}
		})
	}
}

func TestAnIdleConnectionGivesWayBeforeOneThatIsBeingAnswered(t *testing.T) {
	for _, path := range []string{"/slow", "/long/slow"} {
		inBubble(t, 2, func(t *testing.T, s *site) {
			busy, idle := s.door.connect(t), s.door.connect(t)
			busy.send(get(path))
			s.door.connect(t)
			busy.expect(path, path == "/slow")
			if !idle.closed() {
				t.Errorf("%s: the idle one is open", path)
			}
		})
	}
}
