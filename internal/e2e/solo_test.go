package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/alone/solo"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
)

// soloGame plays a game out, and returns its last page and the piles that the visitor faced.
func soloGame(page *webtest.Page, take func(pile int) int) (last *webtest.Page, faced []int) {
	for page.Pile() > 0 {
		faced = append(faced, page.Pile())
		page = page.Press("take", take(page.Pile()))
	}
	return page, faced
}

func soloStrip(page *webtest.Page) string {
	var columns []string
	for _, column := range page.Find(`[data-coins]:not([data-lost="0"])`).EachIter() {
		columns = append(columns, column.AttrOr("data-coins", "")+"x"+column.AttrOr("data-lost", ""))
	}
	return strings.Join(columns, " ")
}

func TestSoloAlternatesAndCountsThePilesOfLostGames(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		visitor, takeOne := site.Visitor(), func(int) int { return 1 }
		page, _ := soloGame(visitor.Get("/solo").Says("Game 1 · you move first", "Playing the computer"), takeOne)
		page.Says("You lost", "Won 0 · lost 1")
		const oneLoss = "21x1 17x1 13x1 9x1 5x1 1x1"
		webtest.Equal(t, "after a loss", soloStrip(page), oneLoss)

		page, _ = soloGame(page.Press("again", 1).Says("Game 2 · you move second", "The computer took 1"), perfect(onepile.Coins))
		webtest.Equal(t, "after a win", soloStrip(page.Says("You win!", "Won 1 · lost 1")), oneLoss)

		page, _ = soloGame(page.Press("again", 1).Says("you move first"), takeOne)
		page, _ = soloGame(page.Press("again", 1), takeOne)
		webtest.Equal(t, "after three losses", soloStrip(page), "21x2 20x1 17x3 13x3 9x3 5x3 1x3")
		webtest.Equal(t, "in another browser", site.Visitor().Get(page.URL.String()).Body, page.Body)
		webtest.Equal(t, "cookies", len(visitor.Cookies()), 0)
		webtest.Equal(t, "gives a trap away", strings.Contains(strings.ToLower(page.Body), "trap"), false)
	})
}

func TestSoloFollowsTheRulesOfEveryLesson(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		variants := []onepile.Variant{onepile.Flags}
		for most := onepile.MinMaxTake; most <= onepile.MaxMaxTake; most++ {
			for _, lastWins := range []bool{false, true} {
				rules := onepile.Rules{MaxTake: most, LastWins: lastWins}
				variants = append(variants, onepile.Variant{Rules: rules, Start: rules.Starts()[0]})
			}
		}
		for _, v := range variants {
			page := site.Visitor().Get(solo.StartPath(solo.Setup{Variant: v}))
			webtest.Equal(t, "buttons", page.Find("[name=take]").Length(), v.MaxTake)
			page, faced := soloGame(page, perfect(v))
			webtest.Equal(t, "the first pile", faced[0], v.Start)
			page, _ = soloGame(page.Says("You lost").Press("again", 1), perfect(v))
			page.Says("You win!")
		}
	}, webtest.PublicURL("http://lastcoin.test/maths"))
}

func TestSoloReadsOrRefusesAnyAddress(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		visitor := site.Visitor()
		visitor.Get("/solo?rules=+Flags").Says("20 flags")
		visitor.Get("/solo?rules=custom&max=4&last=WINS&start=23").Says("23 coins", "1, 2, 3 or 4", "last coin wins")
		for query, cause := range map[string]string{
			"rules=chess":                               "“rules”",
			"rules=custom&max=7&last=wins&start=24":     "“max”",
			"rules=custom&max=4&last=draws":             "“last”",
			"rules=custom&max=4&last=wins&start=51":     "“start”",
			"rules=custom&max=4&last=wins&start=1":      "“start”",
			"rules=piles&piles=8,1":                     "“piles”",
			"rules=piles&piles=4":                       "“piles”",
			"rules=piles&piles=1,2,3,4":                 "“piles”",
			"rules=piles&ending=draws":                  "“ending”",
			"against=me":                                "“against”",
			"rules=piles&takes=D1":                      "could not have been played",
			"takes=4":                                   "could not have been played",
			"takes=0":                                   "could not have been played",
			"takes=3-3-3-3-3-3":                         "could not have been played",
			"won=-1":                                    "could not have been played",
			"won=500&lost=500":                          "could not have been played",
			"lost=1&faced=2":                            "could not have been played",
			"lost=1&faced=1" + strings.Repeat("-1", 60): "could not have been played",
		} {
			webtest.Equal(t, query, visitor.Get("/solo?"+query).Says(cause).Status, http.StatusBadRequest)
		}
		for _, form := range []url.Values{{"take": {"4"}}, {"take": {"x"}}, {"again": {"1"}}, {"review": {"1"}}} {
			webtest.Equal(t, form.Encode(), visitor.Post("/solo", form).Status, http.StatusBadRequest)
		}
		visitor.Get(fmt.Sprint("/solo?takes=1-1-1-1-1-1&won=", solo.MaxGames-1)).Press("again", 1).Says("Game 1 ", "Won 0 · lost 0")
	})
}

func TestSoloReviewsALossOnlyWhenAsked(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		// An address of the first release: one loss, and a second game thrown away at 20.
		lost := site.Visitor().Get("/solo?lost=1&faced=1-0-0-0-1-0-0-0-1-0-0-0-1-0-0-0-1-0-0-0-1&takes=1-1-1-1-1-1").Says("You lost")
		webtest.Equal(t, "the strip", soloStrip(lost), "21x1 20x1 17x2 13x2 9x2 5x2 1x2")
		review := lost.Press("review", 1).Says("20: you took 1", "left 17")
		webtest.Equal(t, "turns on a trap", review.Find("li.stuck").Length(), 5)
		review.Press("again", 1).Says("Game 3 ")

		won := site.Visitor().Get("/solo?lost=1&takes=3-3-3-3-3&review=1").Says("You win!")
		webtest.Equal(t, "a win has a review", won.Has("#review, [name=review]"), false)
	})
}

func TestSolosFormChoosesThePilesTheRulesAndTheOpponent(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/solo?rules=flags").Submit("#setup", nil).Says("20 flags")
		page = page.Submit("#setup", url.Values{"rules": {"custom"}, "start": {"30"}, "max": {"4"}}).Says("30 coins", "1, 2, 3 or 4", "last coin wins.")
		page = page.Submit("#setup", url.Values{"rules": {"piles"}}).Says("The piles are 3, 4, 5", "last coin wins.")
		page = page.Press("take", "C5").Says("The computer took 1 from B").Press("take", "A3").Says("You lost")
		webtest.Equal(t, "the strip", soloStrip(page), "0,3,3x1 3,4,5x1")
		page.Press("review", 1).Says("2 from A", "left 1, 4, 5")

		page = page.Submit("#setup", url.Values{"piles": {"2", "1", ""}, "ending": {"loses"}}).Says("Won 0 · lost 0", "last coin loses.")
		page.Press("take", "A2").Says("You win!")
		page.Submit("#setup", nil).Says("The piles are 2, 1", "last coin loses.")
	})
}

func TestTwoFriendsPlaySoloOnOneScreen(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/solo?rules=custom&start=6&against=friend").Says("Triangle’s turn")
		page = page.Press("take", 2).Says("Square’s turn", "Triangle took 2").Press("take", 3).Press("take", 1).Says("Square wins!")
		webtest.Equal(t, "the loser's review", page.Press("review", 1).Says("6: you took 2").Text("#review .badge"), "Triangle")

		page = page.Press("again", 1).Says("Game 2 · Square moves first").Press("take", 3).Press("take", 2).Press("take", 1).Says("Triangle wins!")
		webtest.Equal(t, "the score", page.Text(".score"), "Triangle Won 1Square Won 1")
		webtest.Equal(t, "both losers' piles", soloStrip(page), "6x2 1x2")
	})
}

func perfect(v onepile.Variant) func(pile int) int {
	return func(pile int) int { return lesson.HouseMove(v, lesson.Piles(pile)).Take }
}
