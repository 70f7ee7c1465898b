package session_test

import (
	"fmt"
	"testing"
	"time"

	"lastcoin/internal/session"
)

// steer presses a control on a page that shows revision.
func (c *classroom) steer(page string, revision int, action session.Action) error {
	return c.Steer(page, revision, c.moment(), func() error { return c.Control(action, c.moment()) })
}

func teachersPress(page string, number int) session.Press {
	return session.Press{Sender: session.Teachers, Page: page, Number: number, Oldest: 1}
}

func TestEachPressCountsOnceAndInOrder(t *testing.T) {
	c := twoPlaying(t)
	var ran []int
	for _, number := range []int{1, 1, 2, 1, 2, 3, 2} {
		c.must(c.Once(teachersPress("a", number), func() error {
			ran = append(ran, number)
			return nil
		}))
	}
	equal(t, "presses carried out", ran, []int{1, 2, 3})
	equal(t, "the receipt", c.Console(c.moment()).Receipts.Of("a").Applied, 3)
	equal(t, "a phone's receipts", len(c.Device(0).Receipts.Pages), 0)
}

func TestARefusalIsFinalAndIsKeptUntilThePageHasHeardIt(t *testing.T) {
	c := twoPlaying(t)
	refusals := func() map[int]string { return c.Console(c.moment()).Receipts.Of("a").Refused }
	c.Refuse(teachersPress("a", 1), "too late")
	c.must(c.Once(teachersPress("a", 1), func() error { return fmt.Errorf("a refused press ran") }))
	c.must(c.Once(teachersPress("a", 2), func() error { return nil }))
	c.Refuse(teachersPress("a", 2), "after it was carried out")
	equal(t, "refusals", refusals(), map[int]string{1: "too late"})

	heard := teachersPress("a", 3)
	heard.Oldest = 3
	c.must(c.Once(heard, func() error { return nil }))
	equal(t, "refusals once heard", len(refusals()), 0)
}

func TestOnlyTheLatestPagesKeepAReceipt(t *testing.T) {
	c := twoPlaying(t)
	for n := 1; n <= 100; n++ {
		c.Refuse(teachersPress(fmt.Sprint(n), 1), "no")
		c.Refuse(teachersPress("busy", n), "no")
	}
	receipts := c.Console(c.moment()).Receipts
	equal(t, "pages", len(receipts.Pages), 16)
	equal(t, "the busy page's receipt", receipts.Of("busy").Applied, 100)
}

func TestAPagesOwnPressesDoNotMakeItsNextOneLate(t *testing.T) {
	c := twoPlaying(t)
	seen := c.Info().Revision
	for range 3 {
		c.must(c.steer("a", seen, session.Extend))
	}
	equal(t, "another page's press", c.steer("b", seen, session.Extend), session.ErrStale)
	c.must(c.steer("b", c.Info().Revision, session.Extend))
	equal(t, "a press after another page's", c.steer("a", seen, session.Extend), session.ErrStale)

	seen = c.Info().Revision
	c.must(c.steer("a", seen, session.Extend))
	c.wait(time.Hour)
	equal(t, "a press after the bell", c.steer("a", seen, session.Next), session.ErrStale)
}
