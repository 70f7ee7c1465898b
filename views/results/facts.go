package results

import (
	"slices"
	"time"

	"lastcoin/internal/archive/history"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// When gives the time at which a session was created, or nothing if that is its title.
func When(info session.Info, zone *time.Location) i18n.Message {
	when := i18n.DateTime(info.Created.In(zone))
	if slices.ContainsFunc(i18n.Languages, func(l *i18n.Language) bool { return l.Say(when) == info.Title }) {
		return i18n.Message{}
	}
	return when
}

// Attendance says how many students joined a session. A class with no devices is never counted.
func Attendance(info session.Info, students int) i18n.Message {
	if info.Devices == session.NoDevices && students == 0 {
		return i18n.M("On paper")
	}
	return i18n.M("{n} {n|student|students}", students)
}

// Status says how far a session got, or nothing if its lesson is complete.
func Status(info session.Info, now time.Time) i18n.Message {
	switch {
	case info.Reached.Kind >= lesson.Debrief && !history.UnderWay(info, now):
		return i18n.Message{}
	case !info.Over(now):
		return i18n.M("Now at: {step}", info.Reached.Name)
	case info.Drawn():
		return i18n.M("Stopped at: {step}", info.Reached.Name)
	default:
		return i18n.M("Never started")
	}
}
