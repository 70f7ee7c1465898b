package sessions

import (
	"iter"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/export"
	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/web/site"
	"lastcoin/views/results"
)

var errBadSeparator = site.NewProblem(http.StatusBadRequest, i18n.M("That separator is not known"), i18n.M("Choose “comma”, “semicolon” or “auto”."))

// askedSeparator returns the CSV separator that the URL asks for. The default is a
// comma in every language, so that a script always gets the same file.
func askedSeparator(c echo.Context) (export.Separator, error) {
	switch strings.ToLower(strings.TrimSpace(c.QueryParam("separator"))) {
	case "", "comma":
		return export.Comma, nil
	case "semicolon":
		return export.Semicolon, nil
	case "auto":
		return export.SeparatorFor(c.Request().Header.Get("Accept-Language")), nil
	default:
		return "", errBadSeparator
	}
}

func (h *Handlers) exportOne(table export.Table) recordHandler {
	return func(c echo.Context, _ account.Teacher, record history.Record) error {
		only := func(yield func(history.Record, error) bool) { yield(record, nil) }
		return h.sendCSV(c, table, export.FilePrefix(record.Info, site.Zone(c))+table.Name, only)
	}
}

func (h *Handlers) exportMany(table export.Table) func(echo.Context, account.Teacher) error {
	return func(c echo.Context, teacher account.Teacher) error {
		ids, err := h.chosen(c, teacher)
		if err != nil {
			return err
		}
		if ticked := len(cameFrom(c).Ticked); ticked > 0 && len(ids) == 0 {
			return site.NewProblem(http.StatusNotFound, i18n.M("Nothing to download"), results.Gone(ticked))
		}
		return h.sendCSV(c, table, table.FileName(time.Now().In(site.Zone(c))), h.Archive.Records(c.Request().Context(), ids))
	}
}

func (h *Handlers) sendCSV(c echo.Context, table export.Table, name string, records iter.Seq2[history.Record, error]) error {
	separator, err := askedSeparator(c)
	if err != nil {
		return err
	}
	if table.Name == export.Homework.Name {
		records = h.Archive.AllWithHomework(c.Request().Context(), records)
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/csv; charset=utf-8")
	header.Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	err = table.Write(download{c.Response()}, records, separator, site.Zone(c))
	if err == nil {
		return nil
	}
	if !c.Response().Committed {
		header.Del(echo.HeaderContentType)
		header.Del(echo.HeaderContentDisposition)
		return err
	}
	if c.Request().Context().Err() == nil {
		h.Log.Error("download abandoned", "route", c.Path(), "error", err)
	}
	panic(http.ErrAbortHandler) // a clean end would pass part of the file off as the whole
}

// download is a response writer that extends its deadline at each write, so that
// a file can take as long as it needs while it is still being read.
type download struct{ http.ResponseWriter }

func (d download) Write(chunk []byte) (int, error) {
	const stallLimit = time.Minute
	if err := http.NewResponseController(d.ResponseWriter).SetWriteDeadline(time.Now().Add(stallLimit)); err != nil {
		return 0, err
	}
	return d.ResponseWriter.Write(chunk)
}
