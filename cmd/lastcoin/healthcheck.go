package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"
)

type healthcheckCommand struct{}

// Run uses plain http, over which even a server with a certificate serves /healthz.
func (healthcheckCommand) Run(ctx context.Context, cfg *settings, term terminal) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, cfg.Addr.localURL()+"/healthz", nil)
	if err != nil {
		return err
	}
	// A transport of its own, so that a school's HTTP_PROXY is not asked.
	client := http.Client{Timeout: 4 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("the server is not answering: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10)) // the status is enough without it
		return fmt.Errorf("the server is unhealthy: %s answered %s: %s", request.URL, response.Status, bytes.TrimSpace(reason))
	}
	fmt.Fprintln(term.stdout, "ok")
	return nil
}
