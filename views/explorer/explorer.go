// Package explorer draws the explorer's page.
//
// static/js/explore.js keeps the page in place during play: it fetches the
// next URL, and swaps in each element that is marked data-part.
package explorer

import "lastcoin/internal/explore"

func title(v *explore.Visit) string {
	if v.Game == nil {
		return "Explore"
	}
	return v.Game.Name
}

func message(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
