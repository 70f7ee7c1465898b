// Package boardlink runs teachers' permanent board links. It decides which
// session each link is on, and gives all of a link's viewers one feed.
//
// A link is on the class that its teacher has turned to. A press in a session
// always moves it there. Creating or opening a session only offers it the link,
// which a class at work keeps. A session that loses out, either way, waits: if
// the other is over before the teacher presses on with it, the link returns.
// Each of a session's teachers has a link of their own, which follows them alone.
package boardlink

import (
	"context"
	"crypto/rand"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/store"
)

// Links is every teacher's link. It is safe for concurrent use.
type Links struct {
	db      *store.Store
	rooms   *room.Registry
	log     *slog.Logger
	ctx     context.Context // ends every feed
	cancel  context.CancelFunc
	working sync.WaitGroup

	moving  sync.Mutex   // held from reading a link to storing where it goes
	changes atomic.Int64 // to any link

	mu    sync.Mutex
	feeds map[string]*Feed // by token
}

// New returns the links that db holds.
func New(db *store.Store, rooms *room.Registry, log *slog.Logger) *Links {
	l := &Links{db: db, rooms: rooms, log: log, feeds: map[string]*Feed{}}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	return l
}

// Close ends every feed.
func (l *Links) Close() {
	l.mu.Lock()
	l.cancel()
	l.mu.Unlock()
	l.working.Wait()
}

// Of returns a teacher's link, which has no token if they have not made one.
func (l *Links) Of(teacherID int64) (store.BoardLink, error) {
	return l.move(teacherID, func(*store.BoardLink) {})
}

// Replace gives a teacher a new link in place of the token old, which is empty
// for their first. A first link starts on their class at work, or else their newest.
func (l *Links) Replace(teacherID int64, old string) error {
	if err := l.db.PutBoardLink(l.ctx, teacherID, old, rand.Text()); err != nil {
		return err
	}
	defer l.Refresh(teacherID)
	if r := l.atWork(teacherID); old == "" && r != nil {
		return l.Point(teacherID, r.Info())
	}
	return nil
}

// Point puts the teacher's link on a session.
func (l *Links) Point(teacherID int64, info *session.Info) error {
	defer l.reloadFeeds(teacherID)
	_, err := l.move(teacherID, func(link *store.BoardLink) { link.Info, link.Waiting = info, nil })
	return err
}

// Pressed tells the link that its teacher has used one of a session's controls.
func (l *Links) Pressed(teacherID int64, info *session.Info, action session.Action) {
	if action.Presents() {
		l.report(l.Point(teacherID, info))
	} else {
		l.Refresh(teacherID)
	}
	// Their colleagues' links stay where they are, but one that had lapsed on this session shows it again.
	for _, colleague := range l.TeachersOf(info) {
		if colleague != teacherID {
			l.reloadFeeds(colleague)
		}
	}
}

// TeachersOf returns the IDs of the teachers whose links may be on a session.
func (l *Links) TeachersOf(info *session.Info) []int64 {
	coTeachers, err := l.db.CoTeachers(l.ctx, info.ID)
	l.report(err)
	ids := []int64{info.TeacherID}
	for _, teacher := range coTeachers {
		ids = append(ids, teacher.ID)
	}
	return ids
}

// Opened tells the link that its teacher has opened a session's console or
// board, as they do on creating one. Looking back at a finished class moves nothing.
func (l *Links) Opened(teacherID int64, info *session.Info) {
	if !info.Unfinished(time.Now()) {
		return
	}
	defer l.reloadFeeds(teacherID)
	_, err := l.move(teacherID, func(link *store.BoardLink) {
		switch current := link.Info; {
		case idOf(current) == info.ID:
		case slices.ContainsFunc(l.roomsOf(teacherID), func(r *room.Room) bool { return r.Info().ID == idOf(current) && isAtWork(r) }):
			link.Waiting = info
		default:
			link.Info, link.Waiting = info, current
		}
	})
	l.report(err)
}

// Refresh catches up with a change made elsewhere, such as a deleted session or a disabled account.
func (l *Links) Refresh(teacherIDs ...int64) {
	for _, teacherID := range teacherIDs {
		_, err := l.Of(teacherID)
		l.report(err)
		l.reloadFeeds(teacherID)
		l.redrawConsoles(teacherID)
	}
}

// Elsewhere returns a function for one console. It reports whether the teacher
// has a link that is not on the session, and names the session that it shows
// instead, if any. It asks the database only after a change.
func (l *Links) Elsewhere(teacherID int64, info *session.Info) func() (title string, elsewhere bool) {
	var link store.BoardLink
	seen := int64(-1)
	return func() (title string, elsewhere bool) {
		if changes := l.changes.Load(); changes != seen {
			if latest, err := l.db.BoardLinkOf(l.ctx, teacherID); err == nil { // else the next view tries again
				link, seen = latest, changes
			}
		}
		if inClass(link.Info, time.Now()) {
			title = link.Info.Title
		}
		return title, link.Token != "" && idOf(link.Info) != info.ID
	}
}

// move stores what change does to a teacher's link, if they have one. A link
// whose class is over first passes to the session that is waiting for it.
func (l *Links) move(teacherID int64, change func(*store.BoardLink)) (store.BoardLink, error) {
	l.moving.Lock()
	defer l.moving.Unlock()
	was, err := l.db.BoardLinkOf(l.ctx, teacherID)
	if err != nil || was.Token == "" {
		return was, err
	}
	link, now := was, time.Now()
	if !inClass(link.Info, now) && link.Waiting != nil && link.Waiting.Unfinished(now) {
		link.Info, link.Waiting = link.Waiting, nil
	}
	change(&link)
	if idOf(link.Info) == idOf(was.Info) && idOf(link.Waiting) == idOf(was.Waiting) {
		return link, nil
	}
	if err := l.db.PointBoardLink(l.ctx, teacherID, idOf(link.Info), idOf(link.Waiting)); err != nil {
		return was, err
	}
	if idOf(link.Info) != idOf(was.Info) {
		l.redrawConsoles(teacherID)
	}
	return link, nil
}

func (l *Links) redrawConsoles(teacherID int64) {
	l.changes.Add(1)
	for _, r := range l.roomsOf(teacherID) {
		r.RedrawConsole()
	}
}

// report logs a failure that must not undo what the teacher did.
func (l *Links) report(err error) {
	if err != nil && l.ctx.Err() == nil {
		l.log.Error("a board link did not follow its teacher", "error", err)
	}
}

// roomsOf returns the rooms in memory that a teacher runs. Nobody is connected to any other.
func (l *Links) roomsOf(teacherID int64) []*room.Room {
	coTaught, err := l.db.CoTaught(l.ctx, teacherID)
	l.report(err)
	return slices.DeleteFunc(l.rooms.Live(), func(r *room.Room) bool {
		return r.Info().TeacherID != teacherID && !slices.Contains(coTaught, r.Info().ID)
	})
}

func (l *Links) atWork(teacherID int64) *room.Room {
	rooms := l.roomsOf(teacherID)
	if i := slices.IndexFunc(rooms, isAtWork); i >= 0 {
		return rooms[i]
	}
	return nil
}

// isAtWork reports whether a room has students connected, and a lesson still to finish.
func isAtWork(r *room.Room) bool {
	console, _ := r.Console.Latest()
	return console.Health.Connected > 0 && console.Progress.Unfinished(time.Now())
}

func inClass(info *session.Info, now time.Time) bool {
	return info != nil && info.InClass(now)
}

func idOf(info *session.Info) int64 {
	if info == nil {
		return 0
	}
	return info.ID
}
