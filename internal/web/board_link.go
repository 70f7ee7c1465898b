package web

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/store"
	"lastcoin/views/board"
)

// linkCheck is how often a stream asks where its link leads. Asking covers every
// cause of a change, the passing of time included.
const linkCheck = time.Second

func livePath(token string) string { return "/live/" + token }

// press is [control] for a real session, which the teacher's link then follows.
func (s *Server) press(c echo.Context, o owner) error {
	if err := control(c, o.room); err != nil || !lesson.Action(c.FormValue("action")).Presents() {
		return err
	}
	id := o.room.Session().ID
	if err := s.Store.PointBoardLink(c.Request().Context(), o.teacher.ID, id); err != nil {
		s.Log.Error("the board link did not follow a press", "session", id, "error", err) // the press itself stands
	}
	return nil
}

// boardLinks serves the teachers' permanent links, which only ever watch.
type boardLinks struct {
	*Server
	audiences sync.Map // of *audience, by teacher's ID
}

// audience is what the viewers of one teacher's link share.
type audience struct {
	streams room.Feed[struct{}] // has no views: it bounds the streams while no room does
	epoch   uint32
	views   atomic.Int64
}

// nextVersion numbers the link's own views. A room's numbers would not do: a link
// can return to a room, and a page ignores an epoch that it has left.
func (a *audience) nextVersion() string {
	return room.Version{Epoch: a.epoch, Number: int(a.views.Add(1))}.String()
}

func (b *boardLinks) show(c echo.Context) error {
	f, err := b.follower(c)
	if errors.Is(err, store.ErrNotFound) {
		allowFraming(c) // or the slide would show the browser's own error
		return b.page(c, http.StatusNotFound, board.Revoked())
	}
	if err != nil {
		return err
	}
	live, err := f.view()
	if err != nil {
		return err
	}
	allowFraming(c)
	return b.page(c, http.StatusOK, board.Page(livePath(f.token), f.settings.Book(), live))
}

func (b *boardLinks) screen(c echo.Context) (screen, error) {
	f, err := b.follower(c)
	if err != nil {
		return screen{}, err
	}
	// There is nothing to hear: the feed itself ends with the link, and keeps the room in memory.
	return screen{view: f.view, feed: f, streams: streamsPerBoard, rest: countsRest, hear: func() error { return nil }}, nil
}

// follower is one viewer of a link.
type follower struct {
	*audience
	server   *Server
	token    string
	settings lesson.Settings // for the words around the board, which a page gets only once
	invite   func(*lesson.BoardView) board.Invitation
}

func (b *boardLinks) follower(c echo.Context) (*follower, error) {
	link, err := b.Store.BoardLinkByToken(c.Request().Context(), c.Param("token"))
	if err != nil {
		return nil, err
	}
	shared, _ := b.audiences.LoadOrStore(link.TeacherID, &audience{epoch: rand.Uint32()})
	f := &follower{audience: shared.(*audience), server: b.Server, token: link.Token, invite: b.inviter(c)}
	if link.Session != nil {
		f.settings = link.Session.Settings
	}
	return f, nil
}

// room returns the room that the link shows now, or nil while it is blank.
func (f *follower) room() (*room.Room, error) {
	link, err := f.server.Store.BoardLinkByToken(context.Background(), f.token)
	if err != nil || link.Session == nil || !link.Session.InClass(time.Now()) {
		return nil, err
	}
	return f.server.Rooms.Get(link.Session.ID)
}

func (f *follower) view() (templ.Component, error) {
	version := f.nextVersion() // first, so that a view numbered after a change includes it
	r, err := f.room()
	if r == nil || err != nil {
		return board.Blank(version), err
	}
	view, _ := r.Board.Latest()
	return board.Live(board.View{BoardView: view, Invitation: f.invite(view)}, version, nil), nil
}

// Watch is [room.Feed.Watch] for whichever board the link leads to.
func (f *follower) Watch(limit int) (<-chan struct{}, func()) {
	pushedOut, leave := f.streams.Watch(limit)
	ctx, stop := context.WithCancel(context.Background())
	wake := make(chan struct{}, 1)
	go func() {
		defer close(wake)
		defer leave()
		for f.relay(ctx, pushedOut, wake) {
		}
	}()
	return wake, stop
}

// relay passes on the changes of one room, or of none. It reports whether it
// stopped because the link has moved on.
func (f *follower) relay(ctx context.Context, pushedOut <-chan struct{}, wake chan<- struct{}) (moved bool) {
	shown, err := f.room()
	if err != nil {
		return false
	}
	var changed <-chan struct{}
	if shown != nil {
		var stop func()
		changed, stop = shown.Board.Watch(streamsPerBoard)
		defer stop()
	}
	signal := func() {
		select {
		case wake <- struct{}{}:
		default: // already signalled
		}
	}
	checks := time.NewTicker(linkCheck)
	defer checks.Stop()
	for signal(); ; {
		select {
		case <-ctx.Done():
			return false
		case <-pushedOut:
			return false
		case _, open := <-changed:
			if !open {
				return false
			}
			signal()
		case <-checks.C:
			if current, err := f.room(); err != nil || current != shown {
				return err == nil
			}
		}
	}
}
