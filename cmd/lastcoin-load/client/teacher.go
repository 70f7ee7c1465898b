package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"time"
)

// ErrSignIn means that the server did not accept an email address and password.
var ErrSignIn = errors.New("the server refused that email address and password")

var (
	boardLink = regexp.MustCompile(`href="[^"]*(/board/[^"/]+)"`)
	doorLink  = regexp.MustCompile(`href="[^"]*(/j/[^"/]+)"`)
)

// Teacher is a signed-in browser. It does one thing at a time.
type Teacher struct{ browser *browser }

// SignIn returns a teacher who lasts as long as ctx.
func SignIn(ctx context.Context, site Site, email, password string) (*Teacher, error) {
	b := newBrowser(ctx, site)
	landed, err := b.visit("/login", url.Values{"email": {email}, "password": {password}})
	if refused, ok := errors.AsType[StatusError](err); ok && refused.Status == http.StatusUnauthorized {
		return nil, ErrSignIn
	}
	if err == nil && landed.path != "/sessions" {
		err = fmt.Errorf("it led to %s, not to the dashboard: give the address that teachers use", landed.path)
	}
	return &Teacher{b}, err
}

// Tab returns the same teacher on another connection, which lasts as long as ctx.
func (t *Teacher) Tab(ctx context.Context) *Teacher { return &Teacher{t.browser.tab(ctx)} }

// Get returns a page or a file.
func (t *Teacher) Get(path string) ([]byte, error) {
	got, err := t.browser.visit(path, nil)
	return got.body, err
}

// Session is a session's console, open in its teacher's browser.
type Session struct {
	Path, Board, Door string

	browser *browser
	view    View // from the console's latest response
}

// Create makes a session with the published rules and a first act of the given length.
func (t *Teacher) Create(title string, act1 time.Duration) (*Session, error) {
	console, err := t.browser.visit("/sessions/new", url.Values{"title": {title}, "act1": {strconv.Itoa(int(act1.Seconds()))}})
	if err == nil && !doorLink.Match(console.body) {
		// A server reached over loopback shows no join code until it is given a URL to show beside it.
		console, err = t.browser.visit(console.path+"/address", url.Values{"address": {"http://load.invalid"}})
	}
	if err != nil {
		return nil, err
	}
	board, door := boardLink.FindSubmatch(console.body), doorLink.FindSubmatch(console.body)
	if board == nil || door == nil {
		return nil, fmt.Errorf("%s is not a console with links to a board and a student page", console.path)
	}
	return &Session{Path: console.path, Board: string(board[1]), Door: string(door[1]), browser: t.browser, view: readView(console.body)}, nil
}

// Watch opens the streams of the console and of a projector, which last as long as ctx.
func (s *Session) Watch(ctx context.Context) (console, board *Stream, err error) {
	if console, err = s.browser.tab(ctx).watch(s.Path + "/events"); err != nil {
		return nil, nil, err
	}
	board, err = newBrowser(ctx, s.browser.line.site).watch(s.Board + "/events")
	return console, board, err
}

// Press presses one of the console's buttons until the lesson is at step, and
// returns the time of the press that took it there. Some buttons need a second
// press, and a press that crosses with the bell is refused.
func (s *Session) Press(action, step string) (pressed time.Time, err error) {
	const enough = 3
	for range enough {
		form := url.Values{"action": {action}, "revision": {strconv.Itoa(s.view.Revision)}}
		pressed = time.Now()
		response, err := s.browser.do(fromScript(s.browser.request(s.Path, form)))
		if err != nil {
			return pressed, err
		}
		if s.view = readView(response.body); s.view.Step == step {
			return pressed, nil
		}
	}
	return pressed, fmt.Errorf("%s led to %s, not %s: %w", action, s.view.Step, step, ErrRefused)
}
