// Package boardlink runs teachers' permanent board links. It decides which
// session each link shows, and gives all of a link's viewers one feed.
//
// One session at a time holds a link. A session takes the link when the teacher presses one of
// its controls, or when a student joins it while the link is free. The link comes free when
// the holder is over, or when a session is created during the holder's debrief. A free link
// shows the one session that is waiting, or nothing if there are several.
package boardlink

import (
	"context"
	"crypto/rand"
	"log/slog"
	"slices"
	"sync"
	"time"

	"lastcoin/internal/archive/history"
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

	moving sync.Mutex // held from reading a link's holder to storing the next

	mu    sync.Mutex
	feeds map[string]*Feed // by token
	last  map[int64]Link   // by teacher, to notice a change
}

// Link is a teacher's link, and what it shows.
type Link struct {
	Token     string // empty if they have not made one
	SessionID int64  // 0 while it is blank
	Title     string
	Undecided bool // it is blank because several sessions are waiting
}

// New returns the links that db holds.
func New(db *store.Store, rooms *room.Registry, log *slog.Logger) *Links {
	l := &Links{db: db, rooms: rooms, log: log, feeds: map[string]*Feed{}, last: map[int64]Link{}}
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

// Of returns a teacher's link. If it has changed since the last call, their open screens are updated.
func (l *Links) Of(teacherID int64) (Link, error) {
	stored, err := l.db.BoardLinkOf(l.ctx, teacherID)
	if err != nil {
		return Link{}, err
	}
	link := Link{Token: stored.Token}
	if holder := stored.Holder; holder != nil && holder.InClass(time.Now()) {
		link.SessionID, link.Title = holder.ID, holder.Title
	} else if link.Token != "" {
		waiting, err := l.waiting(teacherID)
		if err != nil {
			return Link{}, err
		}
		if link.Undecided = len(waiting) > 1; len(waiting) == 1 {
			link.SessionID, link.Title = waiting[0].ID, waiting[0].Title
		}
	}
	l.announce(teacherID, link)
	return link, nil
}

// Replace gives a teacher a new link in place of the token old, which is empty for their first.
func (l *Links) Replace(teacherID int64, old string) error {
	return l.db.PutBoardLink(l.ctx, teacherID, old, rand.Text())
}

// Take makes a teacher's link show a session, and revives the session if it had been idle for too long.
func (l *Links) Take(teacherID int64, r *room.Room) error {
	err := r.Do(func(s *session.Session, m session.Moment) error {
		s.Revive(m)
		return nil
	})
	if err == nil {
		l.Pressed(teacherID, r.Info())
	}
	return err
}

// Pressed gives a teacher's link to the session in which they have pressed a control.
func (l *Links) Pressed(teacherID int64, info *session.Info) {
	l.pass(teacherID, info.ID, func(holder *session.Info) bool { return holder == nil || holder.ID != info.ID })
	if teacherID != info.TeacherID {
		l.Claim(info)
	}
}

// Claim gives the owner's link to a session that has begun, if the link is free.
func (l *Links) Claim(info *session.Info) {
	if now := time.Now(); info.Unfinished(now) {
		l.pass(info.TeacherID, info.ID, func(holder *session.Info) bool { return holder == nil || !holder.InClass(now) })
	}
}

// Created frees a teacher's link when they create a session, unless
// the session that holds it has not reached its debrief.
func (l *Links) Created(teacherID int64) {
	l.pass(teacherID, 0, func(holder *session.Info) bool { return holder != nil && !holder.Unfinished(time.Now()) })
}

// pass makes a session the holder of a teacher's link, if yields is true of the present holder.
// It only logs a failure, which must not undo the press or the join that caused it.
func (l *Links) pass(teacherID, sessionID int64, yields func(holder *session.Info) bool) {
	l.moving.Lock()
	defer l.moving.Unlock()
	link, err := l.db.BoardLinkOf(l.ctx, teacherID)
	if err == nil && link.Token != "" && yields(link.Holder) {
		if err = l.db.SetLinkHolder(l.ctx, teacherID, sessionID); err == nil {
			_, err = l.Of(teacherID)
		}
	}
	if err != nil && l.ctx.Err() == nil {
		l.log.Error("a board link did not follow its teacher", "error", err)
	}
}

// waiting returns the sessions that a free link could show: those under way, or else all that
// are unfinished. It leaves out co-taught ones, so that no colleague can put a class on a slide.
func (l *Links) waiting(teacherID int64) ([]history.Entry, error) {
	now := time.Now()
	open, err := l.db.OpenSessions(l.ctx, teacherID, now.Add(-session.BoardLingers))
	open = slices.DeleteFunc(open, func(e history.Entry) bool { return !e.Unfinished(now) })
	if slices.ContainsFunc(open, underWay) {
		open = slices.DeleteFunc(open, func(e history.Entry) bool { return !underWay(e) })
	}
	return open, err
}

// underWay reports whether a session is in use, unlike a lobby that was once tried and then forgotten.
func underWay(e history.Entry) bool {
	return e.Drawn() || e.Students > 0 && time.Since(e.Active) < time.Hour
}

// announce wakes a link's feed and redraws its teacher's consoles, if the link has changed.
func (l *Links) announce(teacherID int64, link Link) {
	l.mu.Lock()
	was := l.last[teacherID]
	l.last[teacherID] = link
	feed := l.feeds[was.Token]
	l.mu.Unlock()
	if link == was {
		return
	}
	if feed != nil {
		feed.wake()
	}
	coTaught, _ := l.db.CoTaught(l.ctx, teacherID) // on failure, those consoles catch up at their next view
	for _, r := range l.rooms.Live() {
		if info := r.Info(); info.TeacherID == teacherID || slices.Contains(coTaught, info.ID) {
			r.RedrawConsole()
		}
	}
}
