package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/explore"
	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
	"lastcoin/internal/lesson/onepile"
)

const everyAnswer = "&show=traps&show=value&show=moves&show=each&show=sum&show=picture&show=period"

func exploredPosition(page *webtest.Page) string {
	return page.Find("#play").AttrOr("data-position", "")
}

func exploredTexts(page *webtest.Page, selector string) string {
	var texts []string
	for _, element := range page.Find(selector).EachIter() {
		texts = append(texts, element.Text())
	}
	return strings.Join(texts, " ")
}

func TestTheExplorerOpensOnTheLessonsGameAndAsksWhereTheTrapsAre(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		visitor := site.Visitor()
		page := visitor.Get("/explore").Says("Take 1, 2 or 3 from the pile.", "Whoever takes the last coin loses.", "1 pile of up to 200")
		webtest.Equal(t, "pile", exploredPosition(page), "21")
		webtest.Equal(t, "first question", page.Text(".answers h2"), "Where are the traps? Show")
		webtest.Equal(t, "gives something away", page.Has(".answers section > :not(h2, .lure)"), false)

		page = visitor.Get(page.Link("#traps h2 a")).Says("A trap: whoever", "Traps: 1, 5, 9, 13, 17, 21, 25 and 29.")
		webtest.Equal(t, "rings", exploredTexts(page, ".strip .ring"), "1 5 9 13 17 21 25 29")
		webtest.Equal(t, "speaks of values yet", strings.Contains(page.Body, "Grundy") || page.Has("#picture, .strip span"), false)

		page = visitor.Get(page.Link("#value h2 a")).Says("Misère Grundy value", "the values 1, 2 and 3")
		webtest.Equal(t, "value", page.Number("[data-value]", "data-value"), 0)
		webtest.Equal(t, "mex", exploredTexts(page, ".mex span, .mex .gap b"), "0 20 18 19")
		page = visitor.Get(page.Link("#picture h2 a"))
		webtest.Equal(t, "values", exploredTexts(page, "#picture li:nth-child(-n+6) span"), "1 0 2 3 1 0")

		page = page.Press("to1", 19).Says("You took 2, leaving 19.", "The computer took 2, leaving 17.", "A trap")
		page = visitor.Get(page.Link("#picture h2 a")).Says("The computer took 2, leaving 17.")
		webtest.Equal(t, "picture is still shown", page.Has("#picture .strip"), false)
		for _, pile := range []int{16, 12, 8, 4, 0} {
			page = page.Press("to1", pile)
		}
		page.Says("The computer wins")
		webtest.Equal(t, "pile after starting again", exploredPosition(visitor.Get(page.Link("#again"))), "21")
		webtest.Equal(t, "cookies", len(visitor.Cookies()), 0)

		visitor.Get(explore.LessonPath(onepile.Flags)+everyAnswer).Says("Sprague-Grundy value", "Traps: 0, 4, 8, 12, 16, 20")
	})
}

func TestAStripWrapsAtItsPeriodOnceThatIsAskedFor(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		visitor := site.Visitor()
		page := visitor.Get("/explore?game=subtraction&set=1,3,4&piles=20&show=traps")
		webtest.Equal(t, "rows", page.Find(".strip ol").Length(), 1)
		page = visitor.Get(page.Link("#wrap-traps")).Says("The period is 7: from 0 on")
		webtest.Equal(t, "second row", exploredTexts(page, ".strip ol:nth-child(2) b"), "7 8 9 10 11 12 13")

		page = visitor.Get("/explore?game=imark&show=traps,picture,period")
		page.Says("From 4 as far as the limit of 200, the pattern repeats every 2.", "No period shows as far as 200.")
	})
}

// eachExample opens every game from the list of games.
func eachExample(t *testing.T, suffix string, test func(visitor *webtest.Visitor, game *explore.Game, page *webtest.Page)) {
	t.Helper()
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		visitor := site.Visitor()
		home := visitor.Get("/explore")
		webtest.Equal(t, "games with a picture", home.Find("#games a:has(circle)").Length(), len(grundy.Families)+len(graphgame.Families))
		webtest.Equal(t, "games outside More games", home.Find("#games > section a").Length(), 8)
		for _, group := range explore.Groups {
			for _, game := range group.Games {
				page := visitor.Get(home.Link(fmt.Sprintf(`#games a[href*="game=%s&"]`, game.ID)) + suffix)
				webtest.Equal(t, game.Name+" is folded away", page.Has("#games details:not([open]) [aria-current]"), false)
				webtest.Equal(t, "title", page.Text("h1"), game.Name)
				webtest.Equal(t, game.Name+" is credited", page.Text("header .hint") != "", true)
				test(visitor, game, page)
			}
		}
	}, webtest.PublicURL("http://"+webtest.Host+"/maths"))
}

func TestFollowingTheBestMovesGetsWhatTheAnswerPromises(t *testing.T) {
	t.Parallel()
	eachExample(t, everyAnswer, func(visitor *webtest.Visitor, game *explore.Game, page *webtest.Page) {
		want, promised := "You win", page.Find("[data-value]").AttrOr("data-value", "")
		if game.OnPiles == grundy.Chomp {
			page.Says("At most 5 rows of up to 12")
		} else if game.OnPiles != nil {
			page.Says(game.OnPiles.Limits.String())
		} else if page.Says(game.OnGraph.Limits()); game.OnGraph.Answer == graphgame.Length {
			want = "Done in " + promised + " moves"
		}
		if promised == "draw" {
			want = "Your turn"
		} else if !page.Has("#moves li") {
			page = page.Press("first", "computer")
		}
		for moves := 0; page.Has("#moves li") && moves < 30; moves++ {
			page = visitor.Get(page.Link("#moves li a"))
		}
		webtest.Equal(t, game.Name, page.Text("#play h2"), want)
	})
}

func TestEveryGameCanBePlayedAgainstAFriend(t *testing.T) {
	t.Parallel()
	eachExample(t, "&show=moves", func(visitor *webtest.Visitor, game *explore.Game, page *webtest.Page) {
		page = page.Submit("#opponent", nil)
		first := strings.TrimSuffix(page.Text("#play h2"), "’s turn")
		visit := explore.NewVisit(explore.ReadURL(page.URL.RawQuery))
		page = visitor.Get(visit.Playing(visit.Choices()[0]).Path())
		webtest.Equal(t, game.Name+": moves made", page.Find(".story p").Length(), 1)
		webtest.Equal(t, game.Name+": mover named", strings.HasPrefix(page.Text(".story p"), first+" "), true)
		webtest.Equal(t, game.Name+": turn passed", page.Text("#play h2") != first+"’s turn", true)
	})
}

func TestFriendsTakeTurnsUntilOneWins(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/explore?piles=5").Submit("#opponent", nil).Says("Player 1’s turn")
		page = page.Press("to1", 4).Says("Player 2’s turn", "Player 1 took 1, leaving 4.")
		page.Submit("#opponent", nil).Says("Your turn").Press("to1", 1).Says("You win")
		page = page.Press("to1", 1).Says("Player 1’s turn", "Player 2 took 3, leaving 1.")
		page.Press("to1", 0).Says("Player 2 wins")
	})
}

func TestTwoMovesToOnePositionAreToldApart(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		visitor := site.Visitor()
		page := visitor.Get("/explore?game=imark&piles=4&set=1,2&divisors=2")
		page.Submit(`button:contains("Divide by")`, nil).Says("You divided by 2, leaving 2.")
		page.Submit(`button:contains("Take 2")`, nil).Says("You took 2, leaving 2.")

		page = visitor.Get("/explore?game=division&piles=2&divisors=2,3&show=moves")
		webtest.Equal(t, "winning moves", exploredTexts(page, "#moves li"), "Take 1, leaving 1 Divide by 2, leaving 1 Divide by 3, leaving 1")
		visitor.Get(page.Link("#moves li:last-child a")).Says("You divided by 3, leaving 1.")
	})
}

func TestAShareLinkSaysWhatItShares(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		visitor := site.Visitor()
		page := visitor.Get("/explore?piles=9&show=value").Press("to1", 8)
		shared := visitor.Get(page.Link(".share a"))
		webtest.Equal(t, "position", exploredPosition(shared), "5")
		webtest.Equal(t, "answers", shared.Has("[data-value]"), false)

		page = page.Press("to1", 4).Press("to1", 0).Says("Share this position", "Or the game from its start")
		webtest.Equal(t, "the end", exploredPosition(visitor.Get(page.Link(".share a")).Says("The computer wins")), "0")
		webtest.Equal(t, "the start", exploredPosition(visitor.Get(page.Link(".share p + p a"))), "9")
	})
}

func TestAnIllegalMoveIsExplainedAndCanBeMended(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/explore?game=triangular&piles=5,10").Submit("#move > button", url.Values{"to2": {"6"}})
		page.Says("You added nothing to the other pile")
		webtest.Equal(t, "status", page.Status, http.StatusUnprocessableEntity)
		webtest.Equal(t, "position", exploredPosition(page), "5, 10")
		page.Submit("#move > button", url.Values{"to1": {"6"}}).Says("You took 4 from B and added 1 to A, leaving 6, 6.")
	})
}

func TestTheExplorersFormKeepsWhatWasTyped(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		const mistyped = `1, <b>"3`
		page := site.Visitor().Get("/explore").Submit("#setup button", url.Values{"piles": {"500"}, "set": {mistyped}})
		page.Says("A pile of 500 is too large: with 1 pile the limit is 200.", `“<b>"3” is not a whole number.`)
		webtest.Equal(t, "status", page.Status, http.StatusUnprocessableEntity)
		webtest.Equal(t, "set", page.Find("#set").AttrOr("value", ""), mistyped)
		webtest.Equal(t, "piles", page.Find("#piles").AttrOr("value", ""), "500")

		page = page.Submit("#setup button", url.Values{"piles": {"１０"}, "set": {"{4; 2}"}})
		page.Says("Take 2 or 4 from the pile.", "Whoever makes the last move loses, even if coins are left.")
		webtest.Equal(t, "link", page.Text(".share a"), site.URL+"/explore?game=subtraction&last=loses&piles=10&set=2,4")
		webtest.Equal(t, "its address", page.Link(".share a"), page.Text(".share a"))
	})
}

func TestTheExplorerAnswersAnyAddress(t *testing.T) {
	webtest.Run(t, func(_ *testing.T, site *webtest.Site) {
		for query, want := range map[string]string{
			"game=NIM&piles=1;2;7":                   "Take 4 from C, leaving 1, 2, 3",
			"game=subtraction&set=1,3,4&piles=7":     "Whoever cannot move loses.",
			"game=nim&piles=0,0&first=computer":      "There is no move from here",
			"game=nim&piles=0&to1=0":                 "The game is over",
			"game=nim&piles=1&last=loses&to1=0":      "The computer wins",
			"game=nim&piles=2&last=loses&to1=1":      "You win",
			"game=nim&piles=1&to1=0":                 "You win",
			"game=nim&at=99,99,99":                   "here is the start. A pile of 99 is too large",
			"game=nim&at=1,2":                        "here is the start. It has a different number of piles",
			"game=nim&to1=1":                         "could not be read",
			"game=nim&to1=259&to2=4&to3=4":           "could not be read",
			"game=nim&to1=255&to2=4&to3=4":           "You added coins",
			"game=division&piles=9&to1=5":            "You divided by 2, leaving 5.",
			"game=exact&piles=9,9,9,9&k=4":           "2457 more",
			"game=nim&piles=9,2":                     "the values 0 to 10. Counting from 0, the first number missing is 11.",
			"game=chess":                             "There is no game called “chess”.",
			"game=":                                  "Take 1, 2 or 3 from the pile.",
			"piles=%zz":                              "“%zz” is not a whole number",
			"piles=50%":                              "“50%” is not a whole number",
			"piles=1,500":                            "“1,500” looks like one number in the thousands",
			"game=nim&piles=001,010,011":             "Every column holds an even number",
			"game=imark&piles=4&to1=3&divide=2":      "could not be read",
			"game=subtraction&piles=4,9&set=1,3,4":   "The nim-sum of 2 and 0 is 2.",
			"game=subtraction&piles=4,9&to1=4&to2=5": "You took 4, but a move takes 1, 2 or 3.",
			"game=mixed-base&piles=16,27":            "The sum, 7, is the position’s value",
			"game=hypergraph&piles=1,2,3&sizes=2,3":  "Choose any 2 or 3 piles",
			"game=josephus&piles=2,1":                "A trap",
			"game=josephus&piles=1,2":                "Not a trap",
			"piles=" + strings.Repeat("1,", 10_000):  "That is 10000 piles",
		} {
			site.Visitor().Get("/explore?" + query + everyAnswer).Says(want)
		}
	})
}

func TestThePictureIsAGridForTwoPilesAndASliceForMore(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/explore?game=nim&piles=2,10&show=picture")
		webtest.Equal(t, "row 2", exploredTexts(page, ".grid tbody tr:nth-child(3) td"), "2 3 0 1 6 7 4 5 10 11 8")
		webtest.Equal(t, "here", exploredTexts(page, ".grid [aria-current]"), "8")
		webtest.Equal(t, "rings", exploredTexts(page, ".grid .ring"), "0 0 0 0 0 0 0 0 0")

		page = site.Visitor().Get("/explore?game=nim&piles=2,3,4,1&show=picture").Says("the slice in which C stays at 4 and D stays at 1.")
		webtest.Equal(t, "row 0", exploredTexts(page, ".grid tbody tr:first-child td"), "5 4 7 6 1 0 3 2 13")
	})
}

func TestTheBinarySumClaimsOnlyWhatItExplains(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		nimAt := func(query string) *webtest.Page {
			return site.Visitor().Get("/explore?game=nim&piles=" + query + everyAnswer)
		}

		page := nimAt("3,4,5").Says("The leftmost odd column is the 2s, and pile A", "011 becomes 001", "Take 2 from A, leaving 1, 4, 5.")
		webtest.Equal(t, "sum", exploredTexts(page, ".binary tfoot td"), "2 0 1 0")
		nimAt("1,4,5").Says("the sum is 0: a trap")
		nimAt("3,4,5&last=loses").Says("011 becomes 001", "changes nothing while two or more piles")
		nimAt("1,1,5").Says("the sum becomes 0. Take 5 from C")
		nimAt("1,1,5&last=loses").Says("making the sum 0 would now lose", "single coins instead. Take 4 from C")
		nimAt("1,1,1&last=loses").Says("the usual rule is reversed", "A trap: whoever")
	})
}

func TestChompIsPlayedByTappingASquare(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/explore?game=chomp&piles=3,3,2&with=friend&show=picture")
		webtest.Equal(t, "squares that can be eaten", page.Find(".bar button").Length(), 7)
		webtest.Equal(t, "values of what is no bar", strings.TrimSpace(page.Find(".impossible").Text()), "")
		page = page.Press("move", "B2").Says("leaving 3, 1, 1")
		page.Press("move", "A2").Press("move", "B1").Says("Player 1 wins")

		for query, want := range map[string]string{
			"piles=2,5":         "Give the longest row first.",
			"piles=0,0":         "needs at least 1 square",
			"move=A1":           "You ate the poison",
			"move=D1":           "The bar has no square “D1”.",
			"to1=2&to2=5&to3=5": "A bite that leaves 2 in row A leaves 2, 2, 2, not 2, 5, 5.",
		} {
			site.Visitor().Get("/explore?game=chomp&" + query).Says(want)
		}
	})
}
