package client

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"
)

// maxEvent is far more than any view, and bounds what a wrong server can make us hold.
const maxEvent = 1 << 20

// ErrNotShown means that a stream stayed open but did not show what was awaited.
var ErrNotShown = errors.New("not shown in time")

// Stream follows a live region, and keeps its latest view. A page's script would
// reopen a stream that ends; here that is an error. One goroutine may wait at a time.
type Stream struct {
	wake chan struct{}

	mu    sync.Mutex
	view  View
	ended error
}

// watch opens a stream and waits for its first view.
func (b *browser) watch(path string) (*Stream, error) {
	own := b.tab(b.line.ctx).line
	r := b.withCookies(b.request(path, nil))
	r.Header.Set("Accept", "text/event-stream")
	response, err := own.RoundTrip(r) //nolint:bodyclose // it ends with the connection
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, StatusError{"a request for a stream", response.StatusCode}
	}
	if err := own.conn.SetDeadline(time.Time{}); err != nil {
		return nil, err
	}
	s := &Stream{wake: make(chan struct{}, 1)}
	go s.read(response.Body)
	if _, err := s.Await(Patience, func(v View) bool { return v.Step != "" }); err != nil {
		return nil, fmt.Errorf("a stream's first view, which a proxy must not buffer: %w", err)
	}
	return s, nil
}

func (s *Stream) read(body io.Reader) {
	events := bufio.NewScanner(body)
	events.Buffer(nil, maxEvent)
	events.Split(splitEvents)
	for events.Scan() {
		if markup, isView := bytes.CutPrefix(events.Bytes(), []byte("event: view\ndata: ")); isView {
			s.show(readView(markup))
		}
	}
	s.change(func() { s.ended = fmt.Errorf("the stream ended: %w", cmp.Or(events.Err(), io.EOF)) })
}

func splitEvents(data []byte, _ bool) (advance int, event []byte, err error) {
	if event, _, whole := bytes.Cut(data, []byte("\n\n")); whole {
		return len(event) + 2, event, nil
	}
	return 0, nil, nil
}

// show drops a view that is older than the one shown, as a page does. A stream and a response may cross.
func (s *Stream) show(view View) {
	s.change(func() {
		if view.Number >= s.view.Number {
			s.view = view
		}
	})
}

func (s *Stream) change(edit func()) {
	s.mu.Lock()
	edit()
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default: // already signalled
	}
}

func (s *Stream) state() (View, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view, s.ended
}

// Latest returns the newest view.
func (s *Stream) Latest() View {
	view, _ := s.state()
	return view
}

// Await returns the newest view as soon as it is one that is wanted.
func (s *Stream) Await(within time.Duration, wanted func(View) bool) (View, error) {
	var timeout <-chan time.Time
	for {
		view, ended := s.state()
		if ended != nil || wanted(view) {
			return view, ended
		}
		if timeout == nil {
			timeout = time.After(within)
		}
		select {
		case <-s.wake:
		case <-timeout:
			return view, ErrNotShown
		}
	}
}
