package web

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

// problem is a refusal, as its page words it.
type problem struct {
	status         int
	title, message i18n.Message
}

func (p *problem) Error() string { return p.title.String() }

var (
	errNotFound = &problem{http.StatusNotFound, i18n.M("Nothing here"),
		i18n.M("There is no such page. If you followed a link to a lesson, it may have been replaced or deleted, or may no longer be shared with you.")}
	errBadForm = &problem{http.StatusBadRequest, i18n.M("That form could not be read"),
		i18n.M("Nothing was changed. Go back, reload the page and try again.")}
	errTooLarge = &problem{http.StatusRequestEntityTooLarge, i18n.M("That was too much to send"),
		i18n.M("Nothing was changed. Go back, shorten what you typed and try again.")}
	errCrossSite = &problem{http.StatusForbidden, i18n.M("That came from another site"),
		i18n.M("Nothing was changed. If you were on Last Coin’s own page, ask your IT team to set LASTCOIN_URL to the address you use.")}
	errNotSaved = &problem{http.StatusServiceUnavailable, i18n.M("Not saved"),
		i18n.M("Nothing was changed, because the server could not save it. Go back and try again.")}
	errSignedOut = &problem{http.StatusUnauthorized, i18n.M("You are signed out"), i18n.M("Sign in again to carry on.")}
	errNotAdmin  = &problem{http.StatusForbidden, i18n.M("For administrators"), i18n.M("Only an administrator can open this page.")}
	errInternal  = &problem{http.StatusInternalServerError, i18n.M("Something went wrong"),
		i18n.M("The fault is ours, and is in the server’s log. Go back and try again.")}
)

// problemFor is the one mapping from errors to what people are told.
func problemFor(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	switch {
	case errors.Is(err, session.ErrNoSession), errors.Is(err, session.ErrNoStudent), errors.Is(err, store.ErrNotFound),
		errors.Is(err, account.ErrNoTeacher), errors.Is(err, echo.ErrNotFound), errors.Is(err, echo.ErrMethodNotAllowed):
		return errNotFound
	case errors.Is(err, room.ErrNotSaved), errors.Is(err, store.ErrDisk):
		return errNotSaved
	case errors.Is(err, account.ErrSignedOut):
		return errSignedOut
	case errors.Is(err, account.ErrDeadLink):
		return &problem{http.StatusGone, i18n.M("This link no longer works"), account.ErrDeadLink.Message}
	}
	return errInternal
}

// handleError answers a request whose handler returned an error.
func (s *Server) handleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	p := problemFor(err)
	// These tell the page's script our answers from a proxy's.
	switch p {
	case errNotFound, errSignedOut:
		c.Response().Header().Set("Lastcoin-Gone", "1")
	case errNotSaved:
		c.Response().Header().Set("Lastcoin-Not-Saved", "1")
	}
	switch {
	case fromScript(c):
		err = c.String(p.status, p.title.In(c.Request().Context()))
	case p == errSignedOut && slices.Contains(s.Routes(), "GET "+c.Path()): // there is a page to come back to
		err = s.redirect(c, "/login?next="+url.QueryEscape(c.Request().URL.RequestURI()))
	case p == errSignedOut:
		err = s.redirect(c, "/login")
	default:
		err = s.page(c, p.status, pages.Problem(s.reader(c), p.title, p.message))
	}
	if err != nil {
		s.Log.Debug("an error page was not delivered") // the error would name the visitor's address
	}
}

// refusal returns the message of an [i18n.Refusal]. It is zero for any other error.
func refusal(err error) i18n.Message {
	if refused, ok := errors.AsType[*i18n.Refusal](err); ok {
		return refused.Message
	}
	return i18n.Message{}
}
