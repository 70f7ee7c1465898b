// Lastcoin-load plays real lessons against a Last Coin server, checks the
// server's counts against its own, and reports how quickly moves were shown.
// Run "lastcoin-load --help" for its commands.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl+C does not wait for the sessions to be ended
	if err := run(ctx, os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "lastcoin-load:", err)
		os.Exit(1)
	}
}

type commandLine struct {
	Run      runCommand      `cmd:"" default:"withargs" help:"Play lessons against a server of yours. This is the default."`
	Baseline baselineCommand `cmd:"" help:"Serve a bare handler with no rules, database or rendering, to compare a server with."`
	Bench    benchCommand    `cmd:"" help:"On Linux, start a server on one core and measure it from another."`
}

// terminal is a command's streams: results go to stdout and progress to stderr.
type terminal struct{ stdout, stderr io.Writer }

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	helped := false
	parser, err := kong.New(&commandLine{},
		kong.Name("lastcoin-load"),
		kong.Description("Measure a Last Coin server by playing lessons on it."),
		kong.Vars{"scenarios": scenarioNames()},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(terminal{stdout, stderr}),
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if helped {
		return nil
	}
	if err != nil {
		return fmt.Errorf(`%w (see "lastcoin-load --help")`, err)
	}
	return command.Run()
}
