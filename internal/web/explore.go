package web

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"lastcoin/internal/explore"
	"lastcoin/internal/i18n"
	"lastcoin/views/explorer"
)

var errExplorerBusy = &problem{http.StatusTooManyRequests, i18n.M("The explorer is busy"),
	i18n.M("Too many games are being solved at once. Yours is still in the address: reload the page in a moment.")}

// explorer returns the handler of /explore, which does all its solving within the budget.
func (s *Server) explorer(budget *cpuBudget) echo.HandlerFunc {
	return func(c echo.Context) error {
		query := c.Request().URL.RawQuery
		if len(query) > maxPublicForm {
			return errTooLarge
		}
		origin := strings.TrimSuffix(s.siteAt(s.reachable(c), s.LAN()), s.base)
		status := http.StatusOK
		markup, err := s.renderWithin(c, budget, errExplorerBusy, func() templ.Component {
			visit := explore.NewVisit(explore.ReadAddress(query))
			if visit.Refused() {
				status = http.StatusUnprocessableEntity
			}
			return explorer.Page(visit, origin)
		})
		if err != nil {
			return err
		}
		return s.page(c, status, templ.Raw(string(markup)))
	}
}
