package main

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"

	"lastcoin/internal/account"
	"lastcoin/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"The file to create."`
}

func (c *backupCommand) Run(ctx context.Context, cfg *settings, term terminal) error {
	ctx, stop := untilSignal(ctx)
	defer stop()
	if err := store.Backup(ctx, string(cfg.Data), c.File); err != nil {
		return err
	}
	fmt.Fprintf(term.stdout, "Backed up to %s.\n", c.File)
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"The backup to restore."`
}

func (c *restoreCommand) Run(ctx context.Context, cfg *settings, term terminal) error {
	ctx, stop := untilSignal(ctx)
	defer stop()
	restored, err := store.Restore(ctx, string(cfg.Data), c.File)
	if err != nil {
		return err
	}
	fmt.Fprintf(term.stdout, "Restored %s.\nEveryone is signed out. One-time links and teachers' links for slides no longer work.\n", c.File)
	printSessions(term.stdout, restored)
	printSharing(term.stdout, restored)
	printAccess(term.stdout, restored)
	switch {
	case restored.Replaced == "":
		cfg.Data.announceNew(term.stdout)
	case restored.Damaged:
		fmt.Fprintf(term.stdout, "The database that this replaces is damaged. It is kept as %s.\n", restored.Replaced)
	default:
		fmt.Fprintf(term.stdout, "To undo this, restore %s.\n", restored.Replaced)
	}
	return nil
}

// printSessions says what a restore did to sessions.
func printSessions(w io.Writer, restored store.Restored) {
	if !restored.AsOf.IsZero() {
		fmt.Fprintf(w, "The backup's last record is from %s.\n", restored.AsOf.Format("2 January 2006 at 15:04 MST"))
	}
	if !restored.CodesKept {
		fmt.Fprintln(w, "Join codes and their board links are as they were then.")
		return
	}
	fmt.Fprintf(w, "Deleted sessions that are back: %d. Sessions that are gone, because the backup lacks them: %d.\n", restored.BroughtBack, restored.LeftBehind)
	fmt.Fprintln(w, "Join codes and their board links are still today's.")
}

// printSharing says what is shared after a restore, and lists the shares that it could not keep.
func printSharing(w io.Writer, restored store.Restored) {
	switch {
	case restored.SharingKept:
		fmt.Fprintln(w, "Co-teachers and what is shared with the school are still today's.")
	case restored.Unshared:
		fmt.Fprintln(w, "Nothing is shared and no session has co-teachers, because what was withdrawn since is not known. Teachers can share again.")
	default:
		fmt.Fprintln(w, "Co-teachers and what is shared with the school are as they were then.")
	}
	if len(restored.LostShares) == 0 {
		return
	}
	fmt.Fprintln(w, "These could not be kept, because the session or preset is gone, or had been deleted and is back as private:")
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, share := range restored.LostShares {
		fmt.Fprintf(table, "\t%s\t%s\n", share.Owner, describeShare(share))
	}
	_ = table.Flush() // like the lines above, it can fail only if nobody is reading
}

func describeShare(share store.Share) string {
	switch share.Kind {
	case store.CoTaught:
		return fmt.Sprintf("session %q, co-taught by %s", share.Name, share.CoTeacher)
	case store.SharedResults:
		return fmt.Sprintf("session %q, shared with the school", share.Name)
	default:
		return fmt.Sprintf("preset %q, shared with the school", share.Name)
	}
}

// printAccess says who can get in after a restore.
func printAccess(w io.Writer, restored store.Restored) {
	if restored.AccountsKept {
		fmt.Fprintln(w, "Accounts and passwords are still today's. Anyone removed since the backup is back, with their sessions, but disabled.")
	} else {
		fmt.Fprintln(w, "Accounts and passwords are as they were then. Disable anyone who has left since, and reset any password that was changed.")
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, teacher := range restored.Teachers {
		role := "teacher"
		if teacher.Admin {
			role = "administrator"
		}
		fmt.Fprintf(table, "\t%s\t%s\t%s\n", teacher.Email, role, waysIn(teacher))
	}
	_ = table.Flush() // like the lines above, it can fail only if nobody is reading
}

func waysIn(teacher account.Teacher) string {
	switch {
	case teacher.Disabled:
		return "disabled"
	case teacher.HasPassword && teacher.HasIdentity:
		return "can sign in with a password or a school account"
	case teacher.HasPassword:
		return "can sign in with a password"
	case teacher.HasIdentity:
		return "can sign in with a school account"
	}
	return "needs a new link"
}
