package e2e_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"lastcoin/internal/alone/challenge"
	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
)

// solve plays a challenge perfectly, from its first page.
func solve(page *Page, c *challenge.Challenge) *Page {
	if c.Proof != nil {
		for _, answer := range c.Proof.Model().Done {
			page = takeInChallenge(page, answer.Given)
		}
		return page.Says("You have proved it")
	}
	page = page.Press("seat", lesson.Favourite(c.Puzzle, c.Puzzle.Start))
	for page.Has("[data-position]") {
		var piles []int
		for pile := range strings.SplitSeq(page.Find("[data-position]").AttrOr("data-position", ""), "-") {
			coins, _ := strconv.Atoi(pile)
			piles = append(piles, coins)
		}
		page = takeInChallenge(page, lesson.HouseMove(c.Puzzle, lesson.Piles(piles...)).String())
	}
	return page.Says("You beat the computer")
}

func takeInChallenge(page *Page, take string) *Page {
	if page.Has("input[name=take]") {
		return page.Submit(".moves button", url.Values{"take": {take}})
	}
	return page.Press("take", strings.TrimPrefix(take, "A"))
}

func TestThePathLeadsThroughEveryChallengeToACard(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		student := site.Visitor()
		page := student.Get("/challenges")
		for _, c := range challenge.Path {
			page = student.Get(page.Link("a.primary")).Says(c.Title.String())
			Equal(t, c.ID+" gives its answer away", page.Has(".ringed, .winning") || strings.Contains(page.Text("main"), c.Moral.String()), false)
			page = solve(page, c).Says(c.Moral.String())
		}
		card := student.Get(page.Link("a.primary")).Says("10 of 10 challenges solved", "At the first try")
		Equal(t, "ticks", card.Find(".solved").Length(), 10)
		site.Visitor().Get("/challenges/card").Says("0 of 10")

		student.Get("/challenges").Press("forget", 1)
		student.Get("/challenges/card").Says("0 of 10")
	})
}

func TestALossShowsWhereItWasThrownAwayAndAHintOneRung(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		student := site.Visitor()
		loseBy := func(page *Page) *Page {
			for page.Has("[data-position]") {
				page = page.Press("take", 1)
			}
			return page.Says("The computer won")
		}
		page := student.Get("/challenges/from-22").Submit(Button("seat", "second"), url.Values{"mark": {"1", "6"}})
		page = loseBy(page).Says("when you chose your seat")
		page = loseBy(page.Press("seat", "first")).Says("Thrown away at 20: you took 1. Taking 3 would have left 17.")
		Equal(t, "the cell pointed to", page.Text(".here"), "20")

		page = page.Press("hint", 1).Says("With one coin left")
		page = page.Press("hint", 1).Says("Every move from 5 lands on a winner")
		Equal(t, "rings", page.Find(".ringed").Length(), 2)
		Equal(t, "winners", page.Find(".winning").Length(), 6)

		solve(page, challenge.Path[0]).Says("You had marked 1 of the 6 traps. 1 of your marks was no trap.")
		solve(student.Get("/challenges/from-22"), challenge.Path[0]) // with the answer in hand, which does not count
		student.Get("/challenges").Says("With 2 hints, after 2 lost games", "Carry on")
	})
}

func TestHintsAndLossesCountAfterTheStudentHasLeftThePage(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		student := site.Visitor()
		carryOn := func() *Page { return student.Get(student.Get("/challenges").Link("a.primary")) }
		page := carryOn().Press("hint", 1).Press("hint", 1).Press("hint", 1)
		for range 2 {
			for page = page.Press("seat", "second"); page.Has("[data-position]"); {
				page = page.Press("take", 1)
			}
			page = carryOn()
		}
		student.Get("/challenges/card").Says("0 of 10")
		Equal(t, "rings that are still there", page.Find(".ringed").Length(), 3)
		solve(page, challenge.Path[0]).Says("You had marked none of the traps.")
		student.Get("/challenges/card").Says("1 of 10", "With 3 hints, after 2 lost games")

		before := student.Get("/challenges/from-30").Press("seat", "first")
		before.Press("hint", 1)
		for page = before; page.Has("[data-position]"); { // from the page that Back leads to
			page = page.Press("take", lesson.HouseMove(challenge.Path[1].Puzzle, lesson.Piles(page.Number("[data-position]", "data-position"))).Take)
		}
		Equal(t, "after Back", student.Get("/challenges/card").Text("[data-challenge=from-30] .hint"), "With 1 hint")
	})
}

func TestLeavingADoomedGameCountsAsALoss(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		for take, want := range map[int]string{1: "At the first try", 2: "After 1 lost game"} {
			student := site.Visitor()
			student.Get("/challenges/from-22").Press("seat", "first").Press("take", take)
			solve(student.Get("/challenges/from-22"), challenge.Path[0])
			Equal(t, "the card", student.Get("/challenges/card").Text("[data-challenge=from-22] .hint"), want)
		}
	})
}

func TestLossesAndWrongAnswersCountAfterBack(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		student := site.Visitor()
		lose := func(page *Page) (lastTurn *Page) {
			for page.Has("[data-position]") {
				lastTurn, page = page, page.Press("take", 1)
			}
			return lastTurn
		}
		const firstTurn = "/challenges/from-22?seat=first"
		cached := student.Get(firstTurn)
		lose(cached).Press("take", 1) // the same press again, which is no new loss
		lose(cached)
		lose(student.Get(firstTurn))
		solve(student.Get("/challenges/from-22"), challenge.Path[0])
		Equal(t, "a puzzle", student.Get("/challenges/card").Text("[data-challenge=from-22] .hint"), "After 3 lost games")

		proof := challenge.Find("why-copy")
		for range 2 {
			takeInChallenge(student.Get("/challenges/why-copy?answer=A1"), "A1").Says("not equal")
		}
		solve(student.Get("/challenges/why-copy"), proof)
		Equal(t, "a proof", student.Get("/challenges/card").Text("[data-challenge=why-copy] .hint"), "After 2 wrong answers")
	})
}

func TestADamagedChallengeAddressIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		for _, address := range []string{"from-22?move=A1", "from-22?seat=first&move=A4", "why-copy?answer=C1"} {
			Equal(t, address, site.Visitor().Get("/challenges/"+address).Says("could not have been played").Status, http.StatusBadRequest)
		}
		Equal(t, "an unknown challenge", site.Visitor().Get("/challenges/nim").Status, http.StatusNotFound)
	})
}

func TestTheWorksheetKeepsItsAnswersOnAnotherSheet(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		Equal(t, "a student's links to them", site.Visitor().Get("/challenges/worksheet").Has(`[href$="/answers"]`), false)
		teacher := site.Teacher(staffEmail)
		sheet := teacher.Get("/challenges/worksheet")
		answers := teacher.Get(sheet.Link(".unprinted a")).Says("Move first, and take 1.", "Move second", "Move first, and take 3 from C.")
		answers.Says("Pile B", "larger than all the smaller sizes together")
		Equal(t, "exercises", sheet.Find(".worksheet section").Length(), len(challenge.Path))
		Equal(t, "ink on the worksheet", sheet.Has(".ringed, .winning, .argument"), false)
		Equal(t, "rings from 22", answers.Find(".worksheet section").First().Find(".ringed").Length(), 6)
	})
}
