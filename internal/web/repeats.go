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

// responseLife is how long a response is saved. It is short, because a
// response may hold a secret link that is stored nowhere else.
const responseLife = 10 * time.Minute

// repeats gives a form that is sent again, by a second click or a reload, the response that
// it got the first time. It remembers only each teacher's latest post, so a form sent after
// they have done something else is carried out, and strangers take no memory.
type repeats struct {
	server   *Server
	underWay singleflight.Group // by form key

	mu     sync.Mutex
	latest map[int64]*savedResponse // by teacher's ID
}

// replayRepeats returns the middleware of [repeats].
func (s *Server) replayRepeats() echo.MiddlewareFunc {
	r := &repeats{server: s, latest: map[int64]*savedResponse{}}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			isForm := c.Request().Method == http.MethodPost && !site.FromScript(c) // a script numbers its actions
			if !isForm && c.Path() != accounts.SignOnReturn {                      // the one GET that signs in
				return next(c)
			}
			return r.serve(c, next)
		}
	}
}

func (r *repeats) serve(c echo.Context, next echo.HandlerFunc) error {
	key := site.FormKey(c)
	if key == "" {
		defer r.remember(c, nil)
		return next(c)
	}
	shared, err, _ := r.underWay.Do(key, func() (any, error) {
		if first := r.recall(c, key); first != nil {
			return first, nil
		}
		first := &savedResponse{key: key, header: http.Header{}}
		err := first.record(c, next)
		if err == nil && first.status < http.StatusBadRequest { // what was refused may be tried again
			r.remember(c, first)
		}
		return first, err
	})
	if err != nil {
		return err
	}
	return shared.(*savedResponse).send(c)
}

// remember saves a response as the signed-in teacher's latest, in place of any
// earlier one. If latest is nil, it only forgets the earlier one.
func (r *repeats) remember(c echo.Context, latest *savedResponse) {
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
	latest.expiry = time.AfterFunc(responseLife, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.latest[teacher] == latest {
			delete(r.latest, teacher)
		}
	})
}

// recall returns the saved response to a form, or nil. A page is replayed only to
// its teacher, while they are signed in. A redirect needs no sign-in, because it
// may carry the sign-in cookie that the browser missed the first time.
func (r *repeats) recall(c echo.Context, key string) *savedResponse {
	teacher, first := r.find(key)
	if first == nil || first.status == http.StatusSeeOther {
		return first
	}
	if asker, err := r.server.Teacher(c); err != nil || asker.ID != teacher {
		return nil
	}
	return first
}

func (r *repeats) find(key string) (teacher int64, _ *savedResponse) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for teacher, latest := range r.latest {
		if latest.key == key {
			return teacher, latest
		}
	}
	return 0, nil
}

// savedResponse is the response to a form. It is an [http.ResponseWriter] that keeps what is written.
type savedResponse struct {
	key    string
	expiry *time.Timer

	status int
	header http.Header
	body   bytes.Buffer
}

func (r *savedResponse) Header() http.Header         { return r.header }
func (r *savedResponse) WriteHeader(status int)      { r.status = status }
func (r *savedResponse) Write(b []byte) (int, error) { return r.body.Write(b) }

// record runs a handler and saves its response. The handler runs to its end
// even if a second click makes the browser cancel the request.
func (r *savedResponse) record(c echo.Context, handle echo.HandlerFunc) error {
	request, response := c.Request(), c.Response()
	defer c.SetRequest(request)
	defer c.SetResponse(response)
	c.SetRequest(request.WithContext(context.WithoutCancel(request.Context())))
	c.SetResponse(echo.NewResponse(r, c.Echo()))
	return handle(c)
}

func (r *savedResponse) send(c echo.Context) error {
	maps.Copy(c.Response().Header(), r.header)
	c.Response().WriteHeader(r.status)
	_, err := c.Response().Write(r.body.Bytes())
	return err
}
