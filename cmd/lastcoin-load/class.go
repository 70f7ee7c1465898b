package main

import (
	"context"
	"fmt"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
)

// class is one room: its session, its two big screens and its phones.
type class struct {
	*client.Session
	console, board *client.Stream
	phones         []*client.Phone
	pairs          []*pair
}

// join has all the phones scan the code at once, and times the last to show the lobby.
func (c *class) join(ctx context.Context, site client.Site, phones int, times *sample) (err error) {
	if c.console, c.board, err = c.Watch(ctx); err != nil {
		return err
	}
	c.phones = make([]*client.Phone, phones)
	start := time.Now()
	err = each(c.phones, phones, func(i int, _ *client.Phone) (err error) {
		c.phones[i], err = client.Join(ctx, site, c.Door)
		return err
	})
	times.add(time.Since(start))
	return err
}

// advance returns the time from the teacher's press until the last phone shows step.
func (c *class) advance(action, step string) (took time.Duration, err error) {
	pressed, err := c.Press(action, step)
	if err != nil {
		return 0, err
	}
	for _, p := range c.phones {
		view, err := p.Await(client.Patience, at(step))
		if err != nil {
			return 0, err
		}
		took = max(took, view.Arrived.Sub(pressed))
	}
	return took, nil
}

func at(step string) func(client.View) bool {
	return func(v client.View) bool { return v.Step == step }
}

// findPairs works out who plays whom, which no page says. The openers make their first
// moves one at a time, and the phone that shows a move is that opener's partner.
func (c *class) findPairs() error {
	var openers []*client.Phone
	partners := make(chan *client.Phone, len(c.phones))
	for _, p := range c.phones {
		if p.Latest().MyTurn {
			openers = append(openers, p)
			continue
		}
		go func() {
			if _, err := p.Await(overhead, func(v client.View) bool { return v.Shows(1, 1) }); err == nil {
				partners <- p
			}
		}()
	}
	if 2*len(openers) != len(c.phones) {
		return fmt.Errorf("%d of %d phones have the first move", len(openers), len(c.phones))
	}
	for _, opener := range openers {
		if err := opener.Take(1, 0, take); err != nil {
			return err
		}
		select {
		case partner := <-partners:
			p := &pair{phones: [2]phone{opener, partner}}
			p.advance()
			c.pairs = append(c.pairs, p)
		case <-time.After(client.Patience):
			return fmt.Errorf("a first move: %w", client.ErrNotShown)
		}
	}
	return nil
}

func (c *class) counts() counts {
	games := 0
	for _, p := range c.pairs {
		games += p.finished
	}
	return counts{students: len(c.phones), games: games}
}

// check confirms that the big screens followed the lesson to its end, and that its files hold what was played.
func (c *class) check(teacher *client.Teacher) error {
	for name, screen := range map[string]*client.Stream{"console": c.console, "board": c.board} {
		if _, err := screen.Await(client.Patience, at("ended")); err != nil {
			return fmt.Errorf("the %s: %w", name, err)
		}
	}
	for name, want := range c.counts().files() {
		file, err := teacher.Get(c.Path + "/" + name)
		if err == nil {
			err = compare(file, want)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
