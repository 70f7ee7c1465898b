// Lastcoin serves a live classroom lesson in backward induction, and looks
// after its teachers and its data. Run "lastcoin --help" for its commands.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	_ "time/tzdata" // the image has no time zones of its own

	"github.com/alecthomas/kong"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "lastcoin:", err)
		os.Exit(1)
	}
}

type commandLine struct {
	Settings settings `embed:""`

	Serve       serveCommand       `cmd:"" default:"withargs" help:"Serve lessons. This is the default."`
	Teacher     teacherCommand     `cmd:"" help:"Manage teachers, with the server running or stopped."`
	Backup      backupCommand      `cmd:"" help:"Copy the database to a new file, with the server running or stopped."`
	Restore     restoreCommand     `cmd:"" help:"Replace the database with a backup. Stop the server first."`
	Healthcheck healthcheckCommand `cmd:"" help:"Fail unless the server on this machine is healthy."`
	Version     versionCommand     `cmd:"" help:"Print the version."`
}

// terminal is a command's streams: results go to stdout and logs to stderr.
type terminal struct {
	stdin          io.Reader
	stdout, stderr io.Writer
}

// run is the whole program. A server runs until ctx ends or a signal stops it.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	var cli commandLine
	helped := false
	parser, err := kong.New(&cli,
		kong.Name("lastcoin"),
		kong.Description("Last Coin: a live classroom lesson in backward induction."),
		kong.Vars{"addr": defaultAddr, "data": defaultData},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(&cli.Settings, terminal{stdin, stdout, stderr}),
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if helped {
		return nil
	}
	if err != nil {
		return fmt.Errorf(`%w (see "lastcoin --help")`, err)
	}
	return command.Run()
}

// untilSignal lets a command tidy up after Ctrl+C or a container's stop.
func untilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}
