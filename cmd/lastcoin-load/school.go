package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
)

// farewell is the time allowed for ending the sessions of a run that was cut short.
const farewell = time.Minute

// school plays a result's plan on a server, and adds what it measures to the result.
type school struct {
	site     client.Site
	teacher  *client.Teacher
	download string
	progress *progress
	result   *result
}

// teach takes every room through one lesson. Rooms join, and are sent to each
// step, one after another, so that a room's times are its own.
func (s school) teach(ctx context.Context) (err error) {
	p, r := s.result.plan, s.result
	staffroom, leave := context.WithTimeout(context.WithoutCancel(ctx), p.limit()+farewell)
	defer leave()
	teacher := s.teacher.Tab(staffroom) // outlives Ctrl+C, to end the sessions
	ctx, cancel := context.WithTimeoutCause(ctx, p.limit(), errTooSlow)
	defer cancel()

	var classes []*class
	defer func() {
		if err != nil {
			err = errors.Join(blame(ctx, err), abandon(classes))
		}
	}()
	s.progress.begin("joining")
	for i := range p.Rooms {
		sess, err := teacher.Create(fmt.Sprintf("Load test, room %d", i+1), p.limit())
		if err != nil {
			return fmt.Errorf("create a session: %w", err)
		}
		c := &class{Session: sess}
		classes = append(classes, c)
		if err := c.join(ctx, s.site, p.Phones, &r.joins); err != nil {
			return fmt.Errorf("join %s: %w", c.Path, err)
		}
	}
	for _, step := range []string{"rules", "act1"} {
		if err := s.advance(classes, "next", step); err != nil {
			return err
		}
	}
	if err := s.play(ctx, classes); err != nil {
		return err
	}
	if err := s.advance(classes, "next", "trays1"); err != nil {
		return err
	}
	if err := s.advance(classes, "end", "ended"); err != nil {
		return err
	}
	s.progress.begin("checking the counts")
	for _, c := range classes {
		if err := c.check(teacher); err != nil {
			return fmt.Errorf("%s: %w", c.Path, err)
		}
		r.last = c.Path
		r.checked += c.counts().turns()
	}
	return nil
}

func (s school) advance(classes []*class, action, step string) error {
	s.progress.begin("going to " + step)
	for _, c := range classes {
		took, err := c.advance(action, step)
		if err != nil {
			return fmt.Errorf("take %s to %s: %w", c.Path, step, err)
		}
		if action == "next" {
			s.result.nexts.add(took)
		}
	}
	return nil
}

func (s school) play(ctx context.Context, classes []*class) error {
	s.progress.begin("finding partners")
	p := s.result.plan
	if err := each(classes, p.InFlight, func(_ int, c *class) error { return c.findPairs() }); err != nil {
		return fmt.Errorf("find partners: %w", err)
	}
	var pairs []*pair
	for _, c := range classes {
		pairs = append(pairs, c.pairs...)
	}
	d := driver{plan: p, progress: s.progress, figures: &s.result.server}
	if s.download != "" {
		teacher := s.teacher.Tab(ctx)
		d.meanwhile = func() error { return s.result.downloads.fetch(teacher, s.download) }
	}
	return d.drive(ctx, pairs)
}

// abandon ends the sessions of a run that has failed, so that no clock is left running.
func abandon(classes []*class) error {
	for _, c := range classes {
		if _, err := c.Press("end", "ended"); err != nil {
			return fmt.Errorf("sessions from %s on may not have been ended: %w", c.Path, err)
		}
	}
	return nil
}

var errTooSlow = fmt.Errorf("the lesson overran its timed play by %v", overhead)

// blame returns the reason that ctx ended, if it has, in place of the connection error that this caused.
func blame(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
