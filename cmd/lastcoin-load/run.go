package main

import (
	"context"
	"fmt"
	"io"

	"lastcoin/cmd/lastcoin-load/client"
)

type runCommand struct {
	URL      client.Site `required:"" env:"LASTCOIN_LOAD_URL" placeholder:"URL" help:"The server's address, such as https://school.example/coins."`
	Email    string      `required:"" env:"LASTCOIN_LOAD_EMAIL" help:"A teacher's email address. The sessions are left in their history."`
	Password string      `required:"" env:"LASTCOIN_LOAD_PASSWORD" help:"That teacher's password."`
	Baseline client.Site `env:"LASTCOIN_LOAD_BASELINE" placeholder:"URL" help:"The address of a \"lastcoin-load baseline\" to drive afterwards in the same way."`
	Download string      `placeholder:"PATH" help:"A teacher's page or file to fetch over and over during the timed play, such as /export/strip.csv."`
	Plan     plan        `embed:""`
}

func (c *runCommand) Run(ctx context.Context, term terminal) error {
	if err := c.Plan.check(); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	result, err := c.measure(ctx, term.stderr, nil)
	if err != nil {
		return err
	}
	return printTable(term.stdout, result.column())
}

// measure plays the plan against the server, and then against any baseline. The
// processes behind them, if they are ours, are metered too.
func (c *runCommand) measure(ctx context.Context, stderr io.Writer, ours *processes) (*result, error) {
	progress := showProgress(stderr, c.Plan.String())
	defer progress.close()

	teacher, err := client.SignIn(ctx, c.URL, c.Email, c.Password)
	if err != nil {
		return nil, fmt.Errorf("sign in: %w", err)
	}
	r := &result{plan: c.Plan}
	if ours != nil {
		r.server.meter, r.baseline.meter = ours.server.cpuTime, ours.baseline.cpuTime
	}
	school := school{site: c.URL, teacher: teacher, download: c.Download, progress: progress, result: r}
	for lesson := range c.Plan.Lessons {
		if c.Plan.Lessons > 1 {
			progress.rename(fmt.Sprintf("lesson %d of %d", lesson+1, c.Plan.Lessons))
		}
		if err := school.teach(ctx); err != nil {
			return nil, err
		}
	}
	if !c.Baseline.IsZero() && c.Plan.Duration > 0 {
		progress.rename("baseline")
		if err := driveBaseline(ctx, c.Baseline, r, progress); err != nil {
			return nil, fmt.Errorf("baseline: %w", err)
		}
	}
	return r, nil
}
