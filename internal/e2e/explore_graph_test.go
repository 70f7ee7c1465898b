package e2e_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/e2e/webtest"
)

func TestAGraphGameIsPlayedByItsButtons(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/explore?game=kayles&graph=path:9&with=friend&show=value")
		webtest.Equal(t, "buttons", page.Find(".graph button").Length(), 9)
		webtest.Equal(t, "badges before they are asked for", page.Has(".badge"), false)
		webtest.Equal(t, "parts while it is whole", page.Has("#sum"), false)

		page = page.Press("move", "C").Says("Player 1 deleted C, and with it B and D.", "Player 2’s turn")
		page = site.Visitor().Get(page.Link("#sum h2 a")).Says("The nim-sum of 1 and 3 is 2.")
		webtest.Equal(t, "parts", exploredTexts(page, ".binary tbody th"), "A E F G H I")
		webtest.Equal(t, "value", page.Number("[data-value]", "data-value"), 2)

		page = site.Visitor().Get(page.Link("#each h2 a"))
		webtest.Equal(t, "each move's value", exploredTexts(page, "#play .badge text"), "3 3 0 1 0 3")
		page.Press("move", "F").Press("move", "A").Press("move", "H").Says("Player 2 wins")
	})
}

func TestAWeightIsLoweredInASecondTapOnlyIfThereIsAChoice(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		page := site.Visitor().Get("/explore?game=edge-nim&graph=AB3,AC&with=friend")
		page.Press("move", "C").Says("Player 1 moved to C, lowering AC to 0.", "Player 1 wins")
		page = page.Press("move", "B").Says("Player 1’s turn")
		webtest.Equal(t, "amounts", exploredTexts(page, ".steps b"), "1 2 3")
		page.Press("move", "B:2").Says("Player 1 moved to B, lowering AB to 1.")

		page = site.Visitor().Get("/explore?game=vertex-nim&graph=path:3&start=b&with=friend").Says("Staying put on a lone vertex is our reading")
		page = page.Press("move", "A").Says("lowered B to 0 and moved to A.").Press("move", "C")
		page.Press("move", "C").Says("Player 1 lowered C to 0.", "Player 1 wins")
	})
}

func TestTheValueOnShowIsMarkedInEveryKindOfGame(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		for query, want := range map[string]string{
			"game=grim&graph=path:7":                       "3",
			"game=kayles&graph=a-b;b-c":                    "2",
			"game=kayles&graph=P3+P5":                      "1",
			"game=edge-nim&graph=cycle:5":                  "1",
			"game=vertex-nim&graph=A&weights=4":            "4",
			"game=geography&graph=AB,BC&start=B":           "1",
			"game=loops&graph=cycle:4":                     "draw",
			"game=loops&graph=AB,BC":                       "lose",
			"game=triangle&graph=complete:4":               "draw",
			"game=triangle&graph=complete:5":               "win",
			"game=transversal&graph=cycle:9":               "6",
			"game=parity&graph=cycle:3":                    "odd",
			"game=parity&graph=cycle:3&numbers=1,4,3":      "even",
			"game=hypergraph&piles=2,5,1&sets=AB,C":        "3",
			"game=hypergraph&piles=2,1,5&sets=AB,C":        "4",
			"game=mixed-base&piles=16,27&base=3,2,5":       "7",
			"game=slow-moore&piles=1,2,4&k=1":              "1",
			"game=subtraction&piles=4,5,6&set=1,3,4":       "3",
			"game=subtraction&set=1,3,4&piles=30":          "0",
			"game=nim&piles=1,3,5,7&last=loses&at=1,1,1,0": "0",
		} {
			values := site.Visitor().Get("/explore?" + query + everyAnswer).Find("[data-value]")
			webtest.Equal(t, query, values.AttrOr("data-value", ""), want)
			webtest.Equal(t, "values marked", values.Length(), 1)
		}
	})
}

func TestGamesBeyondNimSayHowTheyEnd(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		open := func(query string) *webtest.Page { return site.Visitor().Get("/explore?" + query + everyAnswer) }

		page := open("game=loops&graph=AB,BC,CD,EE,EC")
		webtest.Equal(t, "each vertex", exploredTexts(page, "#value td"), "win in 3 B lose in 2  win in 1 D lose in 0  draw E")
		webtest.Equal(t, "the quickest win", open("game=loops&graph=AB,BA,AC").Text("#moves li"), "Move to C")
		page = open("game=loops&graph=AB,BA").Press("move", "B").Says("If it goes round for ever, it is a draw.")
		webtest.Equal(t, "moves remembered", exploredPosition(page), "")

		open("game=triangle&graph=complete:3").Press("move", "AB").Press("move", "BC").Says("A draw")
		open("game=transversal&graph=star:4").Press("move", "B").Press("move", "A").Says("Done in 3 moves", "it takes 1.")
		open("game=parity&graph=cycle:4&odd=B,C,D").Says("Your turn, as Even").Press("move", "B").
			Says("The computer moved to C, then moved to D, then moved to A.", "The greatest number on the cycle is 4.", "You win")
	})
}

func TestAPastedGraphReplacesTheExampleAndThePageSaysHowItWasRead(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		for _, test := range []struct{ game, pasted, note string }{
			{"edge-nim", "From\tTo\tWeight\r\n1\t2\t4\r\n2\t3\t5", "Read the rows below “From, To, Weight” as 3 vertices and 2 edges: 1-2:4, 2-3:5."},
			{"vertex-nim", "0 1 0\r\n1 0 0\r\n0 0 0", "Read an adjacency matrix as 3 vertices and 1 edge: 1-2, 3. No edge touches 3."},
			{"parity", "1 2\r\n2 1", "Read your graph as 2 vertices and 2 arrows: 1-2, 2-1."},
		} {
			page := site.Visitor().Get("/explore?game=" + test.game)
			webtest.Equal(t, "a note on the example", page.Has(".note"), false)
			page = page.Submit("#setup button", url.Values{"graph": {test.pasted}})
			webtest.Equal(t, test.game, page.Text(".note"), test.note)
			webtest.Equal(t, "its link plays", site.Visitor().Get(page.Link(".share a")).Status, http.StatusOK)
		}
	})
}

func TestAGraphOrAMoveThatIsRefusedLosesNothing(t *testing.T) {
	webtest.Run(t, func(t *testing.T, site *webtest.Site) {
		const mistyped = `AB, <i>C`
		page := site.Visitor().Get("/explore?game=edge-nim").Submit("#setup button", url.Values{"graph": {mistyped}}).Says("“<i>C” is not an edge")
		webtest.Equal(t, "status", page.Status, http.StatusUnprocessableEntity)
		webtest.Equal(t, "graph", page.Find("#graph").Text(), mistyped)
		page = page.Submit("#setup button", url.Values{"graph": {"Cycle 4"}, "weights": {"1 2 3"}})
		webtest.Equal(t, "refusal above the form", page.Text("header .alert"), "That is 3 numbers for 4 edges. Type one for each, or one for them all.")
		long := strings.Repeat("(10, 11), ", 700) + "(11, ?)"
		page = page.Submit("#setup button", url.Values{"graph": {long}}).Says("“?” is not an edge")
		webtest.Equal(t, "a long graph", page.Find("#graph").Text(), long)
		page = site.Visitor().Get(page.Link(".chips a"))
		webtest.Equal(t, "link", page.Text(".share a"), site.URL+"/explore?game=edge-nim&graph=path:5")

		for query, want := range map[string]string{
			"game=grim&graph=path:9&played=A,Z":      "here is the start. “Z” is not a move from there.",
			"game=grim&graph=path:9&played=A&move=a": "“a” is not a move from there.",
			"game=grim&graph=AB&played=A&move=B":     "The game is over",
			"game=grim&graph=A":                      "There is no move from here",
			"game=grim&graph=":                       "There is no graph here",
			"game=triangle&graph=complete:6":         "This game is too large",
			"game=kayles&graph=AB:0":                 "edges have none in this game",
			"game=kayles&last=loses":                 "Only Subtraction and Nim",
		} {
			site.Visitor().Get("/explore?" + query + everyAnswer).Says(want)
		}
	})
}
