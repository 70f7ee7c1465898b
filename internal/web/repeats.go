package web

import (
	"bytes"
	"context"
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/singleflight"

	"lastcoin/internal/web/accounts"
	"lastcoin/internal/web/site"
)

// receiptLife is short, because an answer may hold a link that is stored nowhere else.
const receiptLife = 10 * time.Minute

// repeats gives a form that is sent again, by a second click or a reload, the answer
// that it got the first time. It remembers only each teacher's latest post, so a form
// sent after they have done something else is carried out, and strangers take no memory.
type repeats struct {
	server   *Server
	underWay singleflight.Group // by form key

	mu     sync.Mutex
	latest map[int64]*receipt // by teacher's ID
}

// answerRepeats returns the middleware of [repeats].
func (s *Server) answerRepeats() echo.MiddlewareFunc {
	r := &repeats{server: s, latest: map[int64]*receipt{}}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			isForm := c.Request().Method == http.MethodPost && !site.FromScript(c) // a script numbers its actions
			if !isForm && c.Path() != accounts.SignOnReturn {                      // the one GET that signs in
				return next(c)
			}
			return r.answer(c, next)
		}
	}
}

func (r *repeats) answer(c echo.Context, next echo.HandlerFunc) error {
	key := site.FormKey(c)
	if key == "" {
		defer r.remember(c, nil)
		return next(c)
	}
	shared, err, _ := r.underWay.Do(key, func() (any, error) {
		if first := r.recall(c, key); first != nil {
			return first, nil
		}
		first := &receipt{key: key, header: http.Header{}}
		err := first.record(c, next)
		if err == nil && first.status < http.StatusBadRequest { // what was refused may be tried again
			r.remember(c, first)
		}
		return first, err
	})
	if err != nil {
		return err
	}
	return shared.(*receipt).send(c)
}

// remember notes the latest post of the teacher who made it, if one did. A nil receipt only forgets.
func (r *repeats) remember(c echo.Context, latest *receipt) {
	teacher, signedIn := c.Get(site.TeacherKey).(int64)
	if !signedIn {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if earlier := r.latest[teacher]; earlier != nil {
		earlier.expiry.Stop()
		delete(r.latest, teacher)
	}
	if latest == nil {
		return
	}
	r.latest[teacher] = latest
	latest.expiry = time.AfterFunc(receiptLife, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.latest[teacher] == latest {
			delete(r.latest, teacher)
		}
	})
}

// recall returns the answer that a form has had, or nil. A page goes only to its teacher, while
// they are signed in. A redirect cannot ask that: it may bring the very sign-in that the browser missed.
func (r *repeats) recall(c echo.Context, key string) *receipt {
	teacher, first := r.find(key)
	if first == nil || first.status == http.StatusSeeOther {
		return first
	}
	if asker, err := r.server.Teacher(c); err != nil || asker.ID != teacher {
		return nil
	}
	return first
}

func (r *repeats) find(key string) (teacher int64, _ *receipt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for teacher, latest := range r.latest {
		if latest.key == key {
			return teacher, latest
		}
	}
	return 0, nil
}

// receipt is the answer to a form, as an [http.ResponseWriter] that keeps it.
type receipt struct {
	key    string
	expiry *time.Timer

	status int
	header http.Header
	body   bytes.Buffer
}

func (r *receipt) Header() http.Header         { return r.header }
func (r *receipt) WriteHeader(status int)      { r.status = status }
func (r *receipt) Write(b []byte) (int, error) { return r.body.Write(b) }

// record runs a handler to its end, although a second click makes the browser hang up on the first.
func (r *receipt) record(c echo.Context, handle echo.HandlerFunc) error {
	request, response := c.Request(), c.Response()
	defer c.SetRequest(request)
	defer c.SetResponse(response)
	c.SetRequest(request.WithContext(context.WithoutCancel(request.Context())))
	c.SetResponse(echo.NewResponse(r, c.Echo()))
	return handle(c)
}

func (r *receipt) send(c echo.Context) error {
	maps.Copy(c.Response().Header(), r.header)
	c.Response().WriteHeader(r.status)
	_, err := c.Response().Write(r.body.Bytes())
	return err
}
