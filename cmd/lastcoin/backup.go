package main

import (
	"context"
	"fmt"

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
	replaced, err := store.Restore(ctx, string(cfg.Data), c.File)
	if err != nil {
		return err
	}
	fmt.Fprintf(term.stdout, `Restored %s.
Everyone is signed out. One-time links and teachers' links for slides no longer work.
Passwords and accounts are as they were in the backup: disable or remove again anyone who has left since.
`, c.File)
	if replaced == "" {
		cfg.Data.announceNew(term.stdout)
	} else {
		fmt.Fprintf(term.stdout, "To undo this, restore %s.\n", replaced)
	}
	return nil
}
