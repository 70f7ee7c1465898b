package public

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/explore"
	"lastcoin/internal/i18n"
	"lastcoin/internal/web/site"
	"lastcoin/views/explorer"
)

var errExplorerBusy = site.NewProblem(http.StatusTooManyRequests, i18n.M("The explorer is busy"),
	i18n.M("Too many games are being solved at once. Yours is still in the address: reload the page in a moment."))

// explorer returns the handler of /explore, which does all its solving within the budget.
func (h *Handlers) explorer(budget *cpuBudget) echo.HandlerFunc {
	return func(c echo.Context) error {
		query := c.Request().URL.RawQuery
		origin := strings.TrimSuffix(h.SiteAt(h.Reachable(c), h.LAN()), h.Base)
		status := http.StatusOK
		markup, err := h.renderWithin(c, budget, errExplorerBusy, func() templ.Component {
			visit := explore.NewVisit(explore.ReadURL(query))
			if visit.Refused() {
				status = http.StatusUnprocessableEntity
			}
			return explorer.Page(visit, origin)
		})
		if err != nil {
			return err
		}
		return h.Page(c, status, templ.Raw(string(markup)))
	}
}
