package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"

	"lastcoin/internal/account"
	"lastcoin/internal/address"
	"lastcoin/internal/archive"
	"lastcoin/internal/room"
	"lastcoin/internal/store"
	"lastcoin/internal/web"
	"lastcoin/internal/web/boardlink"
	"lastcoin/internal/web/server"
)

type serveCommand struct{}

func (c *serveCommand) Run(ctx context.Context, cfg *settings, term terminal) error {
	err := serve(ctx, cfg, term)
	if errors.Is(err, context.Canceled) { // stopped while starting, which every step can bear
		return nil
	}
	return err
}

func serve(ctx context.Context, cfg *settings, term terminal) (err error) {
	ctx, stop := untilSignal(ctx)
	defer stop()
	log := slog.New(slog.NewTextHandler(term.stderr, nil))

	signOn, err := cfg.OIDC.provider(cfg.URL.URL)
	if err != nil {
		return err
	}
	cert, err := cfg.certificate(log)
	if err != nil {
		return err
	}
	unlock, err := store.Lock(string(cfg.Data))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	db, err := cfg.Data.open(ctx, term.stderr)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	listener, err := server.Listen(ctx, string(cfg.Addr))
	if err != nil {
		return fmt.Errorf("%w: set LASTCOIN_ADDR to another port", err)
	}
	defer listener.Close()
	cfg.Addr = listenAddress(listener.Addr().String()) // port 0 has become a real one

	accounts := account.NewService(db)
	if err := accounts.ShortenSignOns(ctx); err != nil && ctx.Err() == nil {
		log.Warn("shortening old sign-ins failed, and is tried again at the next start", "error", err)
	}
	if err := announce(ctx, accounts, cfg, term); err != nil {
		return err
	}

	rooms, err := room.Open(ctx, db, log)
	if err != nil {
		return err
	}
	defer rooms.Close() // which ends their streams
	links := boardlink.New(db, rooms, log)
	defer links.Close()
	sessions := archive.New(db, rooms)

	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { db.BackUpDaily(ctx, rooms.TrustedNow, log) })
	background.Go(func() { db.FinishScrubs(ctx, log) })
	background.Go(func() { db.KeepCheckpointing(ctx, log) })
	background.Go(func() { db.Watch(ctx, log) })
	background.Go(func() { sessions.CountAhead(ctx, log) })
	background.Go(func() { sessions.SweepPools(ctx, log) })
	if cfg.RetentionDays > 0 {
		background.Go(func() { sessions.Retain(ctx, int(cfg.RetentionDays), log) })
	}

	port := listener.Addr().(*net.TCPAddr).AddrPort()
	maxConns, maxStreams := server.Limits()
	site, err := web.New(web.Config{
		Store:       db,
		Accounts:    accounts,
		Rooms:       rooms,
		BoardLinks:  links,
		Archive:     sessions,
		Log:         log,
		PublicURL:   cfg.URL.URL,
		LAN:         address.Cached(func() string { return cfg.withScheme(address.OnLAN(port)) }),
		Certificate: cert,
		Proxies:     cfg.TrustedProxies.ranges,
		SignOn:      signOn,
		MaxStreams:  maxStreams,

		Version:       version(),
		RetentionDays: int(cfg.RetentionDays),
	})
	if err != nil {
		return err
	}

	log.Info("serving", "version", version(), "addr", cfg.Addr, "data", cfg.Data)
	defer log.Info("stopped")
	if cert != nil {
		return serveTLS(ctx, listener, cert, site, maxConns, log)
	}
	return server.Serve(ctx, listener, site, maxConns, log)
}

// announce says where the server is and, while it has no administrator, how to become the first.
func announce(ctx context.Context, accounts *account.Service, cfg *settings, term terminal) error {
	link, err := accounts.FirstRunLink(ctx)
	if err != nil && !errors.Is(err, account.ErrAlreadySetUp) {
		return fmt.Errorf("make the first-run link: %w", err)
	}
	fmt.Fprintf(term.stdout, "Last Coin is at %s\n", cfg.baseURL())
	if u := cfg.URL.URL; u != nil && address.IsLoopback(u) {
		fmt.Fprintf(term.stdout, "Phones cannot reach %s, so the QR code does not use LASTCOIN_URL.\n", u.Hostname())
	}
	if err == nil {
		printLink(term.stdout, cfg, "Open this link to create the first administrator", link)
	}
	return nil
}
