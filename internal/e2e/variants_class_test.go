package e2e_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// variantClass is a class of two, with the game's traps worked out apart from the solver.
type variantClass struct {
	*session.Session
	t     *testing.T
	v     onepile.Variant
	now   session.Moment
	traps []int // up to the first one above act two's pile
}

func newVariantClass(t *testing.T, v onepile.Variant) *variantClass {
	c := &variantClass{t: t, v: v, now: session.Moment{
		Now: time.UnixMilli(1_800_000_000_000), Rand: rand.New(rand.NewPCG(1, 2)), Connected: func(session.StudentID) bool { return true },
	}}
	for pile := range v.Start + v.MaxTake + 2 {
		if c.escape(pile) == 0 && (pile > 0 || v.LastWins) {
			c.traps = append(c.traps, pile)
		}
	}
	settings := sessiontest.Settings()
	settings.Plan = v.Plan()
	c.Session = session.Restore(session.NewInfo(1, "", settings, c.now.Now, c.now.Rand), nil)
	for student := range byte(2) {
		webtest.Must(t, c.Join(session.Key{student}, c.now))
	}
	return c
}

// escape returns the take from pile that leaves a trap, or 0.
func (c *variantClass) escape(pile int) int {
	for take := 1; take <= min(c.v.MaxTake, pile); take++ {
		if slices.Contains(c.traps, pile-take) {
			return take
		}
	}
	return 0
}

// playUpset plays one game, in which the seat that should win misses its first chance and so loses.
func (c *variantClass) playUpset() {
	for missed := false; !c.Phone(0).Table.Play.Over(); {
		mover := session.StudentID(0)
		if !c.Phone(mover).Table.MyTurn() {
			mover = 1
		}
		table := c.Phone(mover).Table
		take := c.escape(table.Play.Position().Total())
		if take > 0 && !missed {
			take, missed = take%c.v.MaxTake+1, true
		}
		webtest.Must(c.t, c.Take(mover, table.Cue, lesson.Move{Take: max(take, 1)}, c.now))
	}
}

var (
	anyNumber = regexp.MustCompile(`\d+`)
	unfilled  = regexp.MustCompile(`[{}]|%!|\b1 (coins|flags|games|turns|times|chances)|\b([02-9]|\d\d) (coin|flag|game|turn|time|chance)\b`)
)

// states checks that text is finished, is about the right things, and names exactly these numbers.
func (c *variantClass) states(text string, want ...[]int) {
	c.t.Helper()
	c.sound(text)
	var got []int
	for _, digits := range anyNumber.FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		got = append(got, n)
	}
	if !slices.Equal(got, slices.Concat(want...)) {
		c.t.Errorf("%v: %q should name %v", c.Info().Shown, text, slices.Concat(want...))
	}
}

func (c *variantClass) sound(text string) {
	c.t.Helper()
	other := map[bool]string{true: "coin", false: "flag"}[c.v.Flags]
	if unfilled.MatchString(text) || strings.Contains(strings.ToLower(text), other) {
		c.t.Errorf("%v: unfinished, or about the wrong things: %q", c.Info().Shown, text)
	}
}

func (c *variantClass) claims(text, claim string) {
	c.t.Helper()
	if !strings.Contains(text, claim) {
		c.t.Errorf("%v: %q should say %q", c.Info().Shown, text, claim)
	}
}

// shown renders a view, and checks everything in it that is seen or heard.
func (c *variantClass) shown(view templ.Component) *goquery.Document {
	var markup strings.Builder
	webtest.Must(c.t, view.Render(c.t.Context(), &markup))
	page, err := goquery.NewDocumentFromReader(strings.NewReader(strings.ReplaceAll(markup.String(), "<", "\n<")))
	webtest.Must(c.t, err)
	c.sound(page.Text())
	for _, labelled := range page.Find("[aria-label]").EachIter() {
		c.sound(labelled.AttrOr("aria-label", ""))
	}
	return page
}

// above lists the piles from which one take leaves pile.
func (c *variantClass) above(pile int) (piles []int) {
	for take := range c.v.MaxTake {
		piles = append(piles, pile+take+1)
	}
	return piles
}

func (c *variantClass) ending() string {
	return map[bool]string{true: " wins.", false: " loses."}[c.v.LastWins]
}
