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
	fmt.Fprintf(term.stdout, "Restored %s. Everyone is signed out, and earlier one-time links no longer work.\n", c.File)
	if replaced != "" {
		fmt.Fprintf(term.stdout, "To undo this, restore %s.\n", replaced)
	}
	return nil
}
