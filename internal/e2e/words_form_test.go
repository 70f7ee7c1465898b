package e2e_test

import (
	"net/http"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/words"
)

func TestTheWordsLeadWithTenAndPictureThemAll(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for _, l := range lessons.List {
			form, all := teacher.Get("/sessions/new?lesson="+l.ID), len(words.Versions(l.Published().Wording))
			Equal(t, "phrases in the lead", form.Find("#favourites textarea").Length(), 10)
			Equal(t, "fields", form.Find("#words textarea").Length(), all)
			Equal(t, "groups that start open", form.Has(".group[open]"), false)
			for id, place := range map[string]string{
				"lobby-title": ".on-board.as-title", "join-button": ".on-phone.as-button", "game-won": ".on-phone.as-title",
				"game-you-took": ".on-phone.as-lead", "trays-first": ".on-board.as-label", "slips-swap": ".on-slip",
			} {
				Equal(t, id+" is "+place, form.Has("#word-"+id+"-result "+place), true)
			}
			pictures := map[string]bool{}
			for _, img := range form.Find(".miniature img").EachIter() {
				pictures[img.AttrOr("src", "")] = true
			}
			Equal(t, "miniatures", form.Find(".miniature img").Length(), all)
			for address := range pictures {
				Equal(t, address, teacher.Get(address).Status, http.StatusOK)
			}
		}
	})
}
