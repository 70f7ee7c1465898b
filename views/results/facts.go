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

// Attendance says how many students joined a session. Those who played on paper or raised a hand are never in that number.
func Attendance(r history.Record) i18n.Message {
	switch {
	case r.Devices == session.NoDevices && r.Students == 0:
		return i18n.M("On paper")
	case r.OnPaper() || r.Hands.Total() > 0:
		return i18n.M("{n} {n|student|students} on devices, and others without", r.Students)
	default:
		return i18n.M("{n} {n|student|students}", r.Students)
	}
}

// countGames adds up every act's finished games, and those of them that were on paper.
func countGames(r session.Results) (games, onPaper int) {
	for _, tally := range r.Acts {
		games, onPaper = games+tally.Games(), onPaper+tally.OnPaper
	}
	return games, onPaper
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

// Gone says that some of the ticked sessions can no longer be read.
func Gone(sessions int) i18n.Message {
	return i18n.M("Ticked, but since deleted or no longer shared: {n}", sessions)
}
