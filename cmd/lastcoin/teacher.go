package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"lastcoin/internal/account"
	"lastcoin/internal/store"
)

type teacherCommand struct {
	Add   teacherAddCommand   `cmd:"" help:"Add a teacher, and print a one-time link with which they choose a password."`
	Reset teacherResetCommand `cmd:"" help:"End a teacher's password and sign-ins, and print a one-time link with which they choose a new one."`
}

type teacherAddCommand struct {
	Email         string `arg:"" help:"The teacher's email address. No mail is sent."`
	Admin         bool   `help:"Let them manage other teachers."`
	PasswordStdin bool   `help:"Read their password from standard input, and print no link."`
}

func (c *teacherAddCommand) Run(ctx context.Context, cfg *settings, term terminal) error {
	db, err := cfg.Data.open(ctx, term.stdout)
	if err != nil {
		return err
	}
	defer db.Close()
	accounts := account.NewService(db)

	if !c.PasswordStdin {
		link, err := accounts.Invite(ctx, c.Email, c.Admin)
		if err != nil {
			return err
		}
		printLink(term.stdout, cfg, "Added "+link.Email+". Give them this link to choose a password", link)
		return nil
	}
	password, err := readPassword(term.stdin)
	if err != nil {
		return err
	}
	teacher, err := accounts.Add(ctx, c.Email, password, c.Admin)
	if err != nil {
		return err
	}
	fmt.Fprintf(term.stdout, "Added %s.\n", teacher.Email)
	return nil
}

// readPassword returns the first line, less the byte order mark that PowerShell
// puts before it.
func readPassword(stdin io.Reader) (string, error) {
	lines := bufio.NewScanner(stdin)
	lines.Scan()
	if err := lines.Err(); err != nil {
		return "", fmt.Errorf("read the password: %w", err)
	}
	return strings.TrimPrefix(lines.Text(), "\ufeff"), nil
}

type teacherResetCommand struct {
	Email string `arg:"" help:"The teacher's email address."`
}

func (c *teacherResetCommand) Run(ctx context.Context, cfg *settings, term terminal) error {
	if err := store.Exists(string(cfg.Data)); err != nil {
		return err
	}
	db, err := cfg.Data.open(ctx, term.stderr)
	if err != nil {
		return err
	}
	defer db.Close()
	link, err := account.NewService(db).Reset(ctx, c.Email)
	if err != nil {
		return err
	}
	if link.Purpose == account.Reset {
		fmt.Fprintln(term.stdout, "They are signed out everywhere, and this link is now their only way in.")
	}
	printLink(term.stdout, cfg, "Give "+link.Email+" this link to choose a new password", link)
	return nil
}

// printLink puts the link on a line of its own, where it is easy to copy.
func printLink(w io.Writer, cfg *settings, instruction string, link account.Link) {
	linkURL := cfg.baseURL() + link.Path()
	fmt.Fprintf(w, "%s:\n\n    %s\n\nIt works once, until %s.\n", instruction, linkURL, link.Expires.Format("15:04 MST on 2 January"))
	switch {
	case cfg.URL.URL != nil:
	case cfg.servesTLS():
		fmt.Fprintln(w, "Set LASTCOIN_URL, or put the certificate's name in this link yourself.")
	default:
		fmt.Fprintln(w, "It works only on this computer, at localhost. For any other, set LASTCOIN_URL to the address that teachers will use.")
	}
}
