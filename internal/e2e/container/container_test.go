//go:build ci

// Package container builds the Dockerfile with buildah, and runs the image as a school would.
package container

import (
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

func TestTheImageServesALessonBacksUpStopsAndRestores(t *testing.T) {
	c := newContainer(t)
	Equal(t, "the version is the build's day", strings.HasPrefix(c.lastcoin("version"), "lastcoin 20"), true)

	server := c.serve()
	site := Remote(t, "http://"+c.addr)
	account := url.Values{"email": {"teacher@school.example"}, "password": {"twenty-one coins"}}
	teacher := site.Visitor()
	teacher.Get(server.firstRunLink).Submit("main button.primary", account)
	Equal(t, "the health check", c.healthy(), true)
	Equal(t, "the database's owner", c.owner("lastcoin.db"), 65532)

	class := site.Class(teacher, 2, nil)
	class.Reach("act1")
	class.Play(3, 3)
	c.lastcoin("backup", "now.db")
	class.Play(3)
	class.Reach("debrief")
	Equal(t, "the board's step", class.Projector().Step(), "debrief")

	Must(t, server.terminate())
	Equal(t, "the health check once stopped", c.healthy(), false)

	c.lastcoin("restore", "now.db")
	c.serve()
	Equal(t, "the pile after the restore", class.Phone(0).Pile(), 15)
	teacher.Get("/login").Submit("main button.primary", account)
	Equal(t, "the console's step after the restore", teacher.Get(class.Console).Step(), "act1")
}
