package sessions

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/typed"
	"lastcoin/internal/web/site"
	"lastcoin/views/dashboard"
	"lastcoin/views/results"
)

const (
	sessionsPerPage = 25
	maxRunning      = 50 // any more are listed with the past sessions
)

func (h *Handlers) showDashboard(c echo.Context, teacher account.Teacher) (err error) {
	ctx := c.Request().Context()
	v := dashboard.View{
		Lessons: lessons.List, Figures: lessons.FiguresOf,
		Now: time.Now().In(site.Zone(c)), RetentionDays: h.RetentionDays, Notice: h.justDone(c, teacher),
	}
	if v.Presets, err = h.Store.Presets(ctx, teacher.ID); err != nil {
		return err
	}
	if v.SchoolShares, err = h.Store.SchoolShares(ctx); err != nil {
		return err
	}
	var filter history.Filter
	var found []int64
	status := http.StatusOK
	if filter, v.Listing, err = readListing(c); err != nil {
		return err
	}
	if v.Problem() != "" {
		status = http.StatusUnprocessableEntity
	} else if found, err = h.Store.FindSessions(ctx, teacher.ID, filter, v.Now.Location()); err != nil {
		return err
	}
	if err := h.listSessions(ctx, teacher, &v, found); err != nil {
		return err
	}
	return h.Page(c, status, dashboard.Page(teacher, v))
}

// listSessions fills v with every running session, one page of the other
// sessions in found, and any ticked sessions that are in neither list.
func (h *Handlers) listSessions(ctx context.Context, teacher account.Teacher, v *dashboard.View, found []int64) error {
	active, err := h.Store.ActiveSince(ctx, teacher.ID, v.Now.Add(-history.Recent), maxRunning)
	if err != nil {
		return err
	}
	v.Running = slices.DeleteFunc(active, func(entry history.Entry) bool { return !history.UnderWay(entry.Info, v.Now) })
	past := without(found, v.Running)
	v.Found, v.FoundRunning = len(found), len(found)-len(past)

	v.Pages = (len(past) + sessionsPerPage - 1) / sessionsPerPage
	v.Page = max(min(v.Page, v.Pages), 1)
	past = past[(v.Page-1)*sessionsPerPage:]
	if v.Past, err = h.Store.Entries(ctx, teacher.ID, past[:min(len(past), sessionsPerPage)]...); err != nil {
		return err
	}

	unlisted := without(v.Ticked, slices.Concat(v.Running, v.Past))
	if v.Elsewhere, err = h.Store.Entries(ctx, teacher.ID, unlisted...); err != nil {
		return err
	}
	gone := without(unlisted, v.Elsewhere)
	v.Ticked = slices.DeleteFunc(v.Ticked, func(id int64) bool { return slices.Contains(gone, id) })
	if len(gone) > 0 && v.Notice.IsZero() {
		v.Notice = results.Gone(len(gone))
	}

	// The counts are only for the small pictures, so one damaged session must not take the dashboard away.
	if err := errors.Join(h.Archive.FillCounts(ctx, v.Past), h.Archive.FillCounts(ctx, v.Elsewhere)); err != nil && ctx.Err() == nil {
		h.Log.Error("counting past sessions", "error", err)
	}
	return nil
}

// without returns the IDs that none of entries has.
func without(ids []int64, entries []history.Entry) []int64 {
	return slices.DeleteFunc(slices.Clone(ids), func(id int64) bool {
		return slices.ContainsFunc(entries, func(entry history.Entry) bool { return entry.ID == id })
	})
}

// readListing returns the filter in the URL, and the listing with any problems marked in its form.
func readListing(c echo.Context) (filter history.Filter, l dashboard.Listing, err error) {
	ctx := c.Request().Context()
	filter.Scope = history.ParseScope(c.QueryParam(dashboard.ScopeParam))
	l.Scope = filter.Scope
	filter.Search, l.Search = site.ReadTyped(ctx, c.QueryParam("q"), typed.ParseSearch)
	filter.First, l.From = site.ReadTyped(ctx, c.QueryParam("from"), history.ParseDay)
	filter.Last, l.To = site.ReadTyped(ctx, c.QueryParam("to"), history.ParseDay)
	l.Page, _ = strconv.Atoi(c.QueryParam("page")) // anything else is the first page
	for _, ticked := range c.QueryParams()["id"] {
		id, err := strconv.ParseInt(ticked, 10, 64)
		if err != nil {
			return filter, l, site.ErrBadForm
		}
		l.Ticked = append(l.Ticked, id)
	}
	slices.Sort(l.Ticked)
	l.Ticked = slices.Compact(l.Ticked)
	return filter, l, nil
}

// chosen returns the ticked sessions that the teacher may read, ignoring the dashboard's
// filter. If none is ticked, it returns all that pass the filter. The oldest comes first.
func (h *Handlers) chosen(c echo.Context, teacher account.Teacher) ([]int64, error) {
	filter, listing, err := readListing(c)
	switch {
	case err != nil:
		return nil, err
	case len(listing.Ticked) > 0:
		filter = history.Filter{Scope: history.All, IDs: listing.Ticked}
	case listing.Problem() != "":
		return nil, site.NewProblem(http.StatusBadRequest, i18n.M("That filter could not be read"), i18n.Verbatim(listing.Problem()))
	}
	ids, err := h.Store.FindSessions(c.Request().Context(), teacher.ID, filter, site.Zone(c))
	slices.Reverse(ids)
	return ids, err
}
