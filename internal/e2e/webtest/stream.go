package webtest

import (
	"bufio"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing/synctest"
	"time"
)

// Stream keeps every event that a live region is sent. It is for sites made by [Run].
type Stream struct {
	Close func() error

	mu    sync.Mutex
	views []*Page
	pings int
	ended bool
}

// Watch opens the stream that a live page's script would. It waits
// for the first event, since until then the room may not know of the stream.
func (p *Page) Watch() *Stream {
	v := p.visitor
	v.t.Helper()
	response := v.request(http.MethodGet, p.resolve(p.one("[data-feed]").AttrOr("data-feed", "")+"/events").String(), nil)
	Equal(v.t, "the stream's type", response.Header.Get("Content-Type"), "text/event-stream")
	s := &Stream{Close: response.Body.Close}
	begun := make(chan struct{})
	begin := sync.OnceFunc(func() { close(begun) })
	go func() {
		defer begin()
		defer response.Body.Close()
		var event string
		var data []string
		lines := bufio.NewScanner(response.Body)
		lines.Buffer(nil, 1<<20)
		for lines.Scan() {
			switch field, value, _ := strings.Cut(lines.Text(), ":"); field {
			case "event":
				event = strings.TrimPrefix(value, " ")
			case "data":
				data = append(data, strings.TrimPrefix(value, " "))
			case "":
				s.add(event, &Page{Status: http.StatusOK, URL: p.URL, Body: strings.Join(data, "\n"), visitor: v})
				event, data = "", nil
				begin()
			}
		}
		s.add("", nil)
	}()
	<-begun
	return s
}

func (s *Stream) add(event string, view *Page) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch event {
	case "view":
		s.views = append(s.views, view)
	case "ping":
		s.pings++
	default:
		s.ended = true
	}
}

// Settle lets the board's and the console's streams, which rest between updates, catch up.
func Settle() { time.Sleep(250 * time.Millisecond) }

// Views returns every view so far.
func (s *Stream) Views() []*Page {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.views)
}

// View returns the latest view.
func (s *Stream) View() *Page {
	views := s.Views()
	return views[len(views)-1]
}

// Pings counts the pings so far.
func (s *Stream) Pings() int {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pings
}

// Ended reports whether the stream has closed.
func (s *Stream) Ended() bool {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ended
}
