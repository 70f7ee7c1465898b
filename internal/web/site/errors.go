package site

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
	"lastcoin/internal/store"
	"lastcoin/views/pages"
)

// Problem is an error with an HTTP status, and the title and message of the page that explains it.
type Problem struct {
	Status         int
	Title, Message i18n.Message
}

// NewProblem returns an error that [Site.HandleError] shows with this status, title and message.
func NewProblem(status int, title, message i18n.Message) *Problem {
	return &Problem{status, title, message}
}

func (p *Problem) Error() string { return p.Title.String() }

// The problems that any handler may return.
var (
	ErrNotFound = NewProblem(http.StatusNotFound, i18n.M("Nothing here"),
		i18n.M("There is no such page. If you followed a link to a lesson, it may have been replaced or deleted, or may no longer be shared with you."))
	ErrBadForm = NewProblem(http.StatusBadRequest, i18n.M("That form could not be read"),
		i18n.M("Nothing was changed. Go back, reload the page and try again."))
	ErrTooLarge = NewProblem(http.StatusRequestEntityTooLarge, i18n.M("That was too much to send"),
		i18n.M("Nothing was changed. Go back, shorten what you typed and try again."))
	ErrCrossSite = NewProblem(http.StatusForbidden, i18n.M("That came from another site"),
		i18n.M("Nothing was changed. If you were on Last Coin’s own page, ask your IT team to set LASTCOIN_URL to the address you use."))
	ErrNotSaved = NewProblem(http.StatusServiceUnavailable, i18n.M("Not saved"),
		i18n.M("Nothing was changed, because the server could not save it. Go back and try again."))
	errDiskFull = NewProblem(http.StatusServiceUnavailable, i18n.M("Not saved: the server’s disk is full"),
		i18n.M("Nothing was changed. Ask your IT team to free some space, and then try again."))
	errSignedOut = NewProblem(http.StatusUnauthorized, i18n.M("You are signed out"), i18n.M("Sign in again to carry on."))
	errNotAdmin  = NewProblem(http.StatusForbidden, i18n.M("For administrators"), i18n.M("Only an administrator can open this page."))
	ErrInternal  = NewProblem(http.StatusInternalServerError, i18n.M("Something went wrong"),
		i18n.M("The fault is ours, and is in the server’s log. Go back and try again."))
)

// ProblemFor is the one mapping from errors to what people are told.
func ProblemFor(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	switch {
	case errors.Is(err, session.ErrNoSession), errors.Is(err, session.ErrNoStudent), errors.Is(err, store.ErrNotFound),
		errors.Is(err, account.ErrNoTeacher), errors.Is(err, echo.ErrNotFound), errors.Is(err, echo.ErrMethodNotAllowed):
		return ErrNotFound
	case errors.Is(err, store.ErrDiskFull):
		return errDiskFull
	case errors.Is(err, room.ErrNotSaved), errors.Is(err, store.ErrDisk):
		return ErrNotSaved
	case errors.Is(err, account.ErrSignedOut):
		return errSignedOut
	case errors.Is(err, account.ErrDeadLink):
		return NewProblem(http.StatusGone, i18n.M("This link no longer works"), account.ErrDeadLink.Message)
	}
	return ErrInternal
}

// HandleError responds to a request whose handler returned an error.
func (s *Site) HandleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	p := ProblemFor(err)
	// The header tells a page's script that the error is ours and
	// final. Without it, as from a proxy, the script tries again.
	switch {
	case p == ErrNotFound, p == errSignedOut:
		c.Response().Header().Set("Lastcoin-Problem", "gone")
	case !errors.Is(err, room.ErrStopped):
		c.Response().Header().Set("Lastcoin-Problem", "failed")
	}
	switch {
	case FromScript(c):
		err = c.String(p.Status, p.Title.In(c.Request().Context()))
	case p == errSignedOut && hasPage(c):
		err = s.Redirect(c, "/login?next="+url.QueryEscape(c.Request().URL.RequestURI()))
	case p == errSignedOut:
		err = s.Redirect(c, "/login")
	default:
		err = s.Page(c, p.Status, pages.Problem(s.Reader(c), p.Title, p.Message))
	}
	if err != nil {
		s.Log.Debug("an error page was not delivered") // the error would name the visitor's IP address
	}
}

// Refusal returns the message of an [i18n.Refusal]. It is zero for any other error.
func Refusal(err error) i18n.Message {
	if refused, ok := errors.AsType[*i18n.Refusal](err); ok {
		return refused.Message
	}
	return i18n.Message{}
}

// hasPage reports whether the request's URL can be opened as a page, and so returned to after signing in.
func hasPage(c echo.Context) bool {
	return slices.ContainsFunc(c.Echo().Routes(), func(r *echo.Route) bool { return r.Method == http.MethodGet && r.Path == c.Path() })
}

// WhyNotSaved tells a teacher why their lesson is being held. It is zero if failure is nil.
func WhyNotSaved(failure error) i18n.Message {
	switch {
	case failure == nil:
		return i18n.Message{}
	case errors.Is(failure, store.ErrDiskFull):
		return i18n.M("The server’s disk is full, so the lesson is waiting. It carries on by itself once your IT team has freed some space.")
	default:
		return i18n.M("The server cannot save, so the lesson is waiting. It carries on by itself once it can. Your IT team will find the cause in its log.")
	}
}
