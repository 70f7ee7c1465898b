package stream

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/a-h/templ"
	"golang.org/x/sync/semaphore"
)

// feed has one watcher.
type feed chan struct{}

func (f feed) Watch(int) (<-chan struct{}, func()) { return f, func() {} }

func (f feed) change() {
	select {
	case f <- struct{}{}:
	default:
	}
}

func newServer(failed func(error)) *Server {
	return &Server{Streams: semaphore.NewWeighted(1), LAN: func() string { return "" }, Failed: failed}
}

// transports start a test server in each way that a stream can travel.
var transports = map[string]func(*httptest.Server){
	"HTTP/1.1":          (*httptest.Server).Start,
	"HTTP/1.1 over TLS": (*httptest.Server).StartTLS,
	"HTTP/2":            func(site *httptest.Server) { site.EnableHTTP2 = true; site.StartTLS() },
}

// serve streams view on loopback, and returns a function that asks for the stream.
func serve(t *testing.T, server *Server, start func(*httptest.Server), view func() (templ.Component, error)) (func() *http.Response, feed) {
	changes := make(feed, 1)
	site := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !server.Stream(t.Context(), w, r, Screen{View: view, Feed: changes, KeepAlive: func() error { return nil }}) {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	start(site)
	t.Cleanup(site.Close)
	t.Cleanup(func() { close(changes) })
	return func() *http.Response {
		response, err := site.Client().Get(site.URL)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { response.Body.Close() })
		return response
	}, changes
}

func TestAViewerWhoStopsReadingHoldsNobodyUpAndSkipsToTheLatestView(t *testing.T) {
	const changes = 1000
	padding := strings.Repeat("x", 256<<10) // so that the views are far more than a socket holds
	for name, start := range transports {
		t.Run(name, func(t *testing.T) {
			var latest atomic.Int64
			open, feed := serve(t, newServer(func(err error) { t.Error(err) }), start, func() (templ.Component, error) {
				return templ.Raw(fmt.Sprint(latest.Load(), " ", padding)), nil
			})
			response := open()
			if kind := response.Header.Get("Content-Type"); kind != "text/event-stream" || !strings.HasPrefix(response.Proto, strings.Fields(name)[0]) {
				t.Errorf("got %s by %s", kind, response.Proto)
			}
			for range changes {
				latest.Add(1)
				feed.change()
			}

			events := bufio.NewReader(response.Body)
			for seen, views := -1, 0; seen < changes; {
				line, err := events.ReadString('\n')
				if err != nil {
					t.Fatalf("after view %d: %v", seen, err)
				}
				var number int
				if _, err := fmt.Sscanf(line, "data: %d", &number); err != nil {
					continue
				}
				if views++; number < seen || !strings.HasSuffix(line, " "+padding+"\n") || views > changes/2 {
					t.Fatalf("event %d is view %d, of %d bytes, after view %d", views, number, len(line), seen)
				}
				seen = number
			}
		})
	}
}

func TestAStreamThatCannotRenderEndsAndSaysWhy(t *testing.T) {
	for name, view := range map[string]func() (templ.Component, error){
		"the view fails":  func() (templ.Component, error) { return nil, errors.New("out of ink") },
		"rendering fails": func() (templ.Component, error) { return templ.Raw("", errors.New("out of ink")), nil },
		"the view panics": func() (templ.Component, error) { panic("out of ink") },
	} {
		failures := make(chan error, 1)
		open, _ := serve(t, newServer(func(err error) { failures <- err }), (*httptest.Server).Start, view)
		sent, _ := io.ReadAll(open().Body)
		if err := <-failures; len(sent) > 0 || !strings.Contains(err.Error(), "out of ink") {
			t.Errorf("%s: sent %q, and reported %v", name, sent, err)
		}
	}
}

func TestAStreamBeyondTheLimitIsRefused(t *testing.T) {
	open, _ := serve(t, newServer(nil), (*httptest.Server).Start, func() (templ.Component, error) { return templ.NopComponent, nil })
	if first, second := open().StatusCode, open().StatusCode; first != http.StatusOK || second != http.StatusServiceUnavailable {
		t.Errorf("got %d and then %d", first, second)
	}
}

func TestTheHeartbeatPingsAViewerAndNoticesAHangUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		changes, began := make(feed, 1), time.Now()
		var checks int
		time.AfterFunc(7*time.Second, changes.change)
		time.AfterFunc(25*time.Second, func() { near.Close() })
		heard := make(chan string)
		go func() {
			var events []string
			for lines := bufio.NewScanner(near); lines.Scan(); {
				if name, found := strings.CutPrefix(lines.Text(), "event: "); found {
					events = append(events, fmt.Sprint(name, " ", int(time.Since(began).Seconds())))
				}
			}
			heard <- strings.Join(events, ", ")
		}()

		(&stream{server: newServer(nil), to: overConn(far), screen: Screen{
			Feed:      changes,
			View:      func() (templ.Component, error) { return templ.NopComponent, nil },
			KeepAlive: func() error { checks++; return nil },
		}}).run(t.Context())

		if got, want := <-heard, "view 0, view 7, ping 10, ping 20"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if lasted := time.Since(began); lasted != 30*time.Second || checks != 2 {
			t.Errorf("the stream lasted %v, with %d checks", lasted, checks)
		}
	})
}
