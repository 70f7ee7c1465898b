package live

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/a-h/templ"
)

// oneWatcher is a feed that hands its watcher to the test.
type oneWatcher chan func(open bool)

func (f oneWatcher) Watch(_ int, notify func(bool)) func() {
	f <- notify
	return func() {}
}

// watch opens a stream of view on loopback.
func watch(t *testing.T, view func() (templ.Component, error), failed func(error)) (events *bufio.Reader, notify func(open bool)) {
	t.Helper()
	return watchOn(t, &Server{Address: func() string { return "" }, Failed: failed}, view)
}

func watchOn(t *testing.T, server *Server, view func() (templ.Component, error)) (events *bufio.Reader, notify func(open bool)) {
	t.Helper()
	feed := make(oneWatcher, 1)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if err := server.Stream(t.Context(), w, Screen{View: view, Feed: feed, KeepAlive: func() error { return nil }}); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(site.Close)
	conn, err := net.Dial("tcp", site.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	fmt.Fprint(conn, "GET / HTTP/1.1\r\nHost: test\r\n\r\n")
	notify = <-feed
	t.Cleanup(func() { notify(false) })
	return bufio.NewReader(conn), notify
}

func TestAViewerWhoStopsReadingHoldsNobodyUpAndSkipsToTheLatestView(t *testing.T) {
	const changes = 1000
	var latest atomic.Int64
	padding := strings.Repeat("x", 256<<10) // so that the views are far more than a socket holds
	events, notify := watch(t, func() (templ.Component, error) {
		return templ.Raw(fmt.Sprint(latest.Load(), " ", padding)), nil
	}, func(err error) { t.Error(err) })
	for range changes {
		latest.Add(1)
		notify(true)
	}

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
}

func TestManyViewersEachGetTheirOwnViews(t *testing.T) {
	const viewers, changes = 20, 200
	server := &Server{Address: func() string { return "" }, Failed: func(err error) { t.Error(err) }}
	var all sync.WaitGroup
	for viewer := range viewers {
		var latest atomic.Int64
		padding := strings.Repeat("x", viewer)
		events, notify := watchOn(t, server, func() (templ.Component, error) {
			return templ.Raw(fmt.Sprint(viewer, " ", latest.Load(), " .", padding)), nil
		})
		all.Go(func() {
			for range changes {
				latest.Add(1)
				notify(true)
			}
		})
		all.Go(func() {
			for seen := 0; seen < changes; {
				line, err := events.ReadString('\n')
				if err == nil && strings.HasPrefix(line, "data: ") {
					_, err = fmt.Sscanf(line, fmt.Sprint("data: ", viewer, " %d .", padding, "\n"), &seen)
				}
				if err != nil {
					t.Errorf("viewer %d got %q: %v", viewer, line, err)
					return
				}
			}
		})
	}
	all.Wait()
}

func TestAStreamThatCannotRenderEndsAndSaysWhy(t *testing.T) {
	for name, view := range map[string]func() (templ.Component, error){
		"the view fails":  func() (templ.Component, error) { return nil, errors.New("out of ink") },
		"rendering fails": func() (templ.Component, error) { return templ.Raw("", errors.New("out of ink")), nil },
		"the view panics": func() (templ.Component, error) { panic("out of ink") },
	} {
		failures := make(chan error, 1)
		events, _ := watch(t, view, func(err error) { failures <- err })
		sent, _ := io.ReadAll(events)
		if err := <-failures; len(sent) > 0 || !strings.Contains(err.Error(), "out of ink") {
			t.Errorf("%s: sent %q, and reported %v", name, sent, err)
		}
	}
}

func TestOnlyASilentStreamIsPinged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		feed := make(oneWatcher, 1)
		var checks atomic.Int64
		(&stream{server: &Server{Address: func() string { return "" }}, ctx: t.Context(), conn: far, screen: Screen{
			Feed:      feed,
			View:      func() (templ.Component, error) { return templ.NopComponent, nil },
			KeepAlive: func() error { checks.Add(1); return nil },
		}}).start()
		notify := <-feed
		go func() {
			for range 5 {
				time.Sleep(7 * time.Second)
				notify(true)
			}
			time.Sleep(25 * time.Second)
			notify(false)
		}()

		var events []string
		for began, lines := time.Now(), bufio.NewScanner(near); lines.Scan(); {
			if name, found := strings.CutPrefix(lines.Text(), "event: "); found {
				events = append(events, fmt.Sprint(name, " ", int(time.Since(began).Seconds())))
			}
		}
		if got, want := strings.Join(events, ", "), "view 0, view 7, view 14, view 21, view 28, view 35, ping 45, ping 55"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if checks.Load() < 5 {
			t.Errorf("the viewer was checked %d times in a minute", checks.Load())
		}
	})
}
