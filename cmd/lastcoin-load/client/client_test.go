package client

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"lastcoin/internal/e2e/webtest"
)

func serve(t *testing.T, handler http.HandlerFunc) (*httptest.Server, Site) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	var site Site
	webtest.Must(t, site.UnmarshalText([]byte(server.URL)))
	return server, site
}

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		" HTTPS://School.Example/Coins/ ": "https://school.example/Coins",
		"http://[::1]:8080":               "http://[::1]:8080",
		"school.example":                  "",
		"http://:8080":                    "",
		"https://me:pw@school.example":    "",
		"https://school.example/?a":       "",
	} {
		var site Site
		err := site.UnmarshalText([]byte(typed))
		webtest.Equal(t, typed, site.String(), want)
		webtest.Equal(t, typed+" is refused", errors.Is(err, ErrURL), want == "")
	}
}

func TestARedirectCannotLeadElsewhere(t *testing.T) {
	other, _ := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the other server was visited") })
	_, site := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, other.URL, http.StatusSeeOther) })
	if _, err := SignIn(t.Context(), site, "teacher@school.example", "secret"); err == nil || !strings.Contains(err.Error(), "redirected away") {
		t.Errorf("got %v, want the redirect refused", err)
	}
}

func TestAConnectionIsKeptAndReplacedWhenTheServerDropsIt(t *testing.T) {
	server, site := serve(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.RemoteAddr) })
	b := newBrowser(t.Context(), site)
	port := func() string {
		got, err := b.visit("/", nil)
		webtest.Must(t, err)
		return string(got.body)
	}
	first := port()
	webtest.Equal(t, "the second visit's port", port(), first)
	server.CloseClientConnections()
	webtest.Equal(t, "a new port", port() != first, true)
}

func TestAStreamReportsSilenceAndItsEnd(t *testing.T) {
	var moves atomic.Int64
	server, site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			n := moves.Add(1)
			w.WriteHeader([]int{http.StatusOK, http.StatusOK, http.StatusBadGateway}[n-1])
			if n == 2 {
				fmt.Fprint(w, `<template data-applied="2" data-refused="{}">`)
			}
			fmt.Fprint(w, `<div data-view="e.6"><form><input name="game" value="2"><input name="turn" value="6">`) // older than the stream's
			return
		}
		fmt.Fprint(w, "event: ping\ndata:\n\nevent: view\ndata: <div data-view=\"e.7\" data-step=\"act1\">\ndata: ",
			`<form><input name="game" value="2"><input name="turn" value="5"><button name="take" value="1" disabled>`, "\n\n")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	phone, err := Attach(t.Context(), site, "/", "/")
	webtest.Must(t, err)
	v := phone.Latest()
	webtest.Equal(t, "view", v, View{Number: 7, Step: "act1", Game: 2, Turn: 5, Size: v.Size, Arrived: v.Arrived})
	for _, want := range []error{nil, ErrRefused, StatusError{"a move", http.StatusBadGateway}} {
		webtest.Equal(t, "move", phone.Take(2, 5, 1), want)
	}

	next := func(v View) bool { return v.Shows(2, 6) }
	_, err = phone.Await(time.Millisecond, next)
	webtest.Equal(t, "silence", err, ErrNotShown)
	server.CloseClientConnections()
	if _, err = phone.Await(Patience, next); err == nil || errors.Is(err, ErrNotShown) {
		t.Errorf("got %v, want the stream's end", err)
	}
}
