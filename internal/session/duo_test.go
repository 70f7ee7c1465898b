package session_test

import (
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// sharedRoom has students 0 and 1 on one device, and then so many alone.
func sharedRoom(t *testing.T, alone int) *classroom {
	settings := sessiontest.Settings()
	settings.Devices, settings.AutoPair = session.SharedDevices, true
	c := newClassroom(t, 0, settings)
	c.joinTwo()
	for range alone {
		c.join()
	}
	return c
}

// joinTwo returns the host.
func (c *classroom) joinTwo() session.StudentID {
	c.t.Helper()
	c.must(c.JoinTwo(session.Key{byte(c.joined)}, c.moment()))
	c.joined += 2
	return session.StudentID(c.joined - 2)
}

func TestADoubleTapNeverPlaysThePartnersMove(t *testing.T) {
	c := sharedRoom(t, 0)
	c.reach("act1")
	c.must(c.take(0, 2))
	c.wait(500 * time.Millisecond)
	equal(t, "whose screen it is", c.Device(0).Side, session.Square)
	equal(t, "a second tap, on the partner's own form", c.take(1, 2), session.ErrNotNow)
	c.wait(200 * time.Millisecond)
	c.must(c.take(1, 3))
	equal(t, "the pile", c.table(0).Play.Position(), lesson.Piles(16))
}

func TestTwoOnADeviceCountLikeAnyPairAndTakeTurnsToOpen(t *testing.T) {
	c := sharedRoom(t, 0)
	c.reach("act1")
	for _, opener := range session.Sides {
		equal(t, "the opener", c.Device(0).Side, opener)
		for _, take := range append(toLastCoin, 1) {
			c.play(take)
			c.wait(time.Second)
		}
		equal(t, "the winner, who keeps the screen", c.Device(0).Side, opener)
		c.wait(2 * time.Second)
	}
	results := c.Results()
	equal(t, "students, pairs and trays", []any{results.Students, results.Acts[0].Pairs, results.Acts[0].Wins}, []any{2, 1, [2]int{2, 0}})
}

func TestTwoOnADeviceNeverMeetTheComputer(t *testing.T) {
	c := sharedRoom(t, 1)
	c.reach("act1")
	late := c.joinTwo()
	c.wait(2 * time.Minute)
	for _, id := range []session.StudentID{0, 1, late, late + 1} {
		table := c.table(id)
		equal(t, "at a table, with the house, or offered it", [3]bool{table.Cue.Game == 1, table.House, table.Offer}, [3]bool{true})
		equal(t, "asking for the house", c.AcceptHouse(id, table.Cue, c.moment()), session.ErrNotNow)
	}
	equal(t, "the room", c.Console(c.moment()).Health, session.Health{Connected: 5, House: 1, Waiting: 1, Stalled: 2})
	equal(t, "pairing up the one who is alone", c.try(session.PairUp), session.ErrNotNow)
}

func TestASharedDeviceIsDroppedWholeOrNotAtAll(t *testing.T) {
	c := sharedRoom(t, 0)
	idle := c.joinTwo()
	c.reach("act1")
	c.must(c.take(0, 1))
	c.asleep[0], c.asleep[idle] = true, true
	c.press(session.Lock, session.Drop)
	equal(t, "students left", c.Board().Students, 2)
	c.must(c.JoinTwo(session.Key{byte(idle)}, c.moment()))
	equal(t, "students once the device is back", c.Board().Students, 4)
	equal(t, "its game", c.Device(4).Table.MyTurn(), true)
}

func TestADeviceMayChangeItsMindUntilTheDraw(t *testing.T) {
	c := sharedRoom(t, 1)
	for range 3 {
		c.must(c.Join(session.Key{0}, c.moment()))
		equal(t, "students, as one", c.Board().Students, 2)
		c.must(c.JoinTwo(session.Key{0}, c.moment()))
		equal(t, "students, as two", c.Board().Students, 3)
	}
	equal(t, "seats ever made", c.NextID(), 3)

	c.press(session.UseEach)
	equal(t, "two, with a device each", c.JoinTwo(session.Key{9}, c.moment()), session.ErrNotNow)
	c.press(session.UseShared)
	c.reach("act1")
	c.must(c.Join(session.Key{0}, c.moment()))
	equal(t, "a second student after the draw", c.JoinTwo(session.Key{2}, c.moment()), session.ErrNotNow)
	equal(t, "students after the draw", c.Board().Students, 3)
}

func TestASharedDeviceThatFloodsTheCountsCanBeLeftOut(t *testing.T) {
	c := sharedRoom(t, 0)
	slow := c.joinTwo()
	c.reach("act1")
	c.must(c.take(slow, 1))
	for range 6 {
		for _, take := range append(toLastCoin, 1) {
			c.play(take)
			c.wait(time.Second)
		}
		c.wait(2 * time.Second)
	}
	c.press(session.LeaveOut)
	tally := c.Results().Acts[0]
	equal(t, "games counted, and left out", [2]int{tally.Games(), tally.LeftOut}, [2]int{0, 6})
}
