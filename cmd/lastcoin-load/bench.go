package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"lastcoin/cmd/lastcoin-load/client"
)

const fullExport = "/export/strip.csv"

type benchCommand struct {
	Server    string        `arg:"" type:"existingfile" help:"The lastcoin program."`
	Scenarios []string      `arg:"" optional:"" enum:"${scenarios}" default:"${scenarios}" help:"Which to run, of ${enum}. The default is all of them."`
	Duration  time.Duration `default:"20s" help:"Length of each timed play."`
	InFlight  int           `default:"256" help:"Pairs that move at once when flat out."`
	Dir       string        `type:"existingdir" help:"Where to make the temporary data folders, and so which disk to measure. The default is the system's."`

	ServerCore    int `default:"0" help:"The core for the server and the baseline."`
	GeneratorCore int `default:"1" help:"The core for this program."`
}

// Run goes on after a scenario fails, so that one overload does not cost the whole table.
func (c *benchCommand) Run(ctx context.Context, term terminal) error {
	if runtime.GOOS != "linux" {
		return errors.New("bench needs Linux: start the server yourself, and use run")
	}
	if err := scenarios[0].plan(c.Duration, c.InFlight).check(); err != nil {
		return err
	}
	if err := pinSelf(ctx, c.GeneratorCore); err != nil {
		return err
	}
	var columns []column
	var failures error
	for _, s := range scenarios {
		if !slices.Contains(c.Scenarios, s.name) || ctx.Err() != nil {
			continue
		}
		measured, err := c.measure(ctx, s, term)
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", s.name, err))
			continue
		}
		columns = append(columns, append(column{{"Scenario", s.name}}, measured...))
	}
	return errors.Join(printTable(term.stdout, columns...), failures)
}

// measure runs a scenario on a new server with a new data folder.
func (c *benchCommand) measure(ctx context.Context, s scenario, term terminal) (column, error) {
	dir, err := os.MkdirTemp(c.Dir, "lastcoin-bench-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ours := &processes{program: c.Server, dir: dir, core: c.ServerCore, slowDisk: s.slowDisk}
	defer ours.stop()
	load := runCommand{Email: "teacher@school.example", Password: rand.Text()}
	if err := ours.addTeacher(ctx, load.Email, load.Password); err != nil {
		return nil, err
	}

	if s.stored > 0 {
		if err := ours.start(ctx); err != nil {
			return nil, err
		}
		load.URL, load.Plan = ours.server.site, s.history(c.InFlight)
		if _, err := load.measure(ctx, term.stderr, ours); err != nil {
			return nil, err
		}
		load.Download = fullExport
	}

	if err := ours.start(ctx); err != nil {
		return nil, err
	}
	var server column
	server.addTime("Start-up", ours.server.startUp)
	server.add("Memory, idle", "%s", ours.server.memory("VmRSS"))
	load.URL, load.Plan = ours.server.site, s.plan(c.Duration, c.InFlight)
	if s.flatOut {
		load.Baseline = ours.baseline.site
	}
	result, err := load.measure(ctx, term.stderr, ours)
	if err != nil {
		return nil, errors.Join(err, ours.server.lastWords())
	}
	if s.stored > 0 {
		if err := server.addPages(ctx, load, result.last); err != nil {
			return nil, err
		}
	}
	server.add("Memory, peak", "%s", ours.server.memory("VmHWM"))
	if s.settle > 0 {
		err = server.addRest(ctx, ours, s.settle, term.stderr)
	}
	return append(result.column(), server...), err
}

// addRest leaves the server alone for a while, and then compares it with one that has just started.
func (c *column) addRest(ctx context.Context, ours *processes, rest time.Duration, stderr io.Writer) error {
	progress := showProgress(stderr, "the server")
	defer progress.close()
	progress.begin(fmt.Sprintf("resting for %v", rest))
	if err := sleep(ctx, rest); err != nil {
		return err
	}
	c.add("Memory, after a rest", "%s", ours.server.memory("VmRSS"))
	rested, err := ours.server.quit()
	if err != nil {
		return err
	}
	if err := ours.start(ctx); err != nil {
		return err
	}
	if err := sleep(ctx, time.Second); err != nil { // for the work of starting up to end
		return err
	}
	idle, err := ours.server.quit()
	c.add("Goroutines, idle", "%d", idle)
	c.add("Goroutines, after a rest", "%d", rested)
	return err
}

// addPages times a teacher's pages on a server that is otherwise idle.
func (c *column) addPages(ctx context.Context, load runCommand, sess string) error {
	teacher, err := client.SignIn(ctx, load.URL, load.Email, load.Password)
	if err != nil {
		return err
	}
	for _, page := range []cell{
		{"Dashboard", "/sessions"},
		{"Search", "/sessions?q=room+42"},
		{"Results", sess + "/results"},
		{"Full export", fullExport},
	} {
		var times sample
		for range 5 {
			if err := times.fetch(teacher, page.value); err != nil {
				return err
			}
		}
		c.addTime(page.label+", median", times.percentile(50))
	}
	return nil
}
