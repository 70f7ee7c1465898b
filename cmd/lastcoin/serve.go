package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"lastcoin/internal/account"
	"lastcoin/internal/address"
	"lastcoin/internal/room"
	"lastcoin/internal/store"
	"lastcoin/internal/web"
)

// shutdownGrace is how long requests under way get to finish after a signal.
const shutdownGrace = time.Second

type serveCommand struct{}

func (c *serveCommand) Run(ctx context.Context, cfg *settings, term terminal) (err error) {
	ctx, stop := untilSignal(ctx)
	defer stop()
	log := slog.New(slog.NewTextHandler(term.stderr, nil))

	unlock, err := store.Lock(string(cfg.Data))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	db, err := store.Open(ctx, string(cfg.Data))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	listener, err := net.Listen("tcp", string(cfg.Addr))
	if err != nil {
		return fmt.Errorf("%w: set LASTCOIN_ADDR to another port", err)
	}
	defer listener.Close()
	cfg.Addr = listenAddress(listener.Addr().String()) // port 0 has become a real one

	accounts := account.NewService(db)
	if err := announce(ctx, accounts, cfg, term); err != nil {
		return err
	}

	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { db.BackUpDaily(ctx, log) })

	rooms, err := room.Open(ctx, db, log)
	if err != nil {
		return err
	}
	defer rooms.Close() // which ends every stream

	site, err := web.New(web.Config{
		Store:     db,
		Accounts:  accounts,
		Rooms:     rooms,
		Log:       log,
		PublicURL: cfg.URL.URL,
		LAN:       func() string { return address.OnLAN(listener.Addr().(*net.TCPAddr).AddrPort()) },
	})
	if err != nil {
		return err
	}

	log.Info("serving", "version", version(), "addr", cfg.Addr, "data", cfg.Data)
	defer log.Info("stopped")
	return serveUntilDone(ctx, newServer(site, log), listener)
}

// announce says where the server is and, while it has no teacher, how to become the first.
func announce(ctx context.Context, accounts *account.Service, cfg *settings, term terminal) error {
	link, err := accounts.FirstRunLink(ctx)
	if err != nil && !errors.Is(err, account.ErrAlreadySetUp) {
		return fmt.Errorf("make the first-run link: %w", err)
	}
	fmt.Fprintf(term.stdout, "Last Coin is at %s\n", cfg.baseURL())
	if err == nil {
		printLink(term.stdout, cfg, "Open this link to create the first administrator", link)
	}
	return nil
}

// newServer sets no WriteTimeout, which would cut streams: they set a deadline
// for each write instead.
func newServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // a stalled client does not hold up the exit
	}
	return nil
}
