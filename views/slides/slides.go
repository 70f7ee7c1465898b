// Package slides is the ways into a teacher's slides: pictures of the boards,
// their permanent board link, and the PowerPoint add-in that shows it.
package slides

import (
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/views/picture"
	"lastcoin/views/ui"
)

// Link is a teacher's permanent board link.
type Link struct {
	Token   string // empty until they make one
	Address string
	Session *lesson.Session // the one it follows, if any
}

func (l Link) follows(session *lesson.Session) bool {
	return l.Session != nil && l.Session.ID == session.ID
}

func (l Link) blank() bool { return l.Session == nil || !l.Session.InClass(time.Now()) }

func minutes(d time.Duration) int { return int(d / time.Minute) }

// Offered lists the places that a class has been shown or, if all is set, every place.
func Offered(p lesson.Progress, all bool) []lesson.Place {
	if all {
		return lesson.Places()
	}
	return p.Visited()
}

func pictureFile(session *lesson.Session, place lesson.Place, all bool) string {
	file := ui.SessionPath(session.ID) + "/slides/" + picture.Name(place) + ".svg"
	if all {
		file += "?show=all"
	}
	return file
}
