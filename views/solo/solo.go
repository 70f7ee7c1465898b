// Package solo is the page on which anyone plays the computer, or a friend.
//
// It shows the visitor's own games. The solver's opinion of one comes only when it is asked for.
package solo

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"lastcoin/internal/alone/solo"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/session"
	"lastcoin/internal/words"
	manypilesviews "lastcoin/views/manypiles"
	onepileviews "lastcoin/views/onepile"
	"lastcoin/views/phone"
	"lastcoin/views/ui"
)

// Styles returns the stylesheets that a run's [Table] needs.
func Styles(r solo.Run) []string {
	own := lessonOf(r).PhoneStyles()
	if r.Friend {
		own = append(own, "duo")
	}
	return slices.Concat(phone.Styles, own, []string{"solo"})
}

func head(ctx context.Context, r solo.Run) ui.Head {
	page := ui.Head{Title: i18n.T(ctx, "Play the computer"), Script: "solo", Styles: append(Styles(r), "wide", "solo-page", "solo-setup")}
	if r.Friend {
		page.Title = i18n.T(ctx, "Play a friend")
	}
	return page
}

func lessonOf(r solo.Run) phone.Lesson {
	if r.Many() {
		return manypilesviews.Views{}
	}
	return onepileviews.Views{}
}

// frame is the part of a lesson that a table needs, in the viewer's language.
func frame(ctx context.Context, s solo.Setup) session.Frame {
	var plan *lesson.Plan
	if s.Many() {
		plan = manypiles.Lesson.Published()
	} else {
		plan = s.Variant.Practice()
	}
	wording := plan.Wording
	wording.Language = i18n.Of(ctx)
	book := words.Stock(wording)
	if s.LastLoses { // the last coin never loses in the second lesson
		book = words.NewBook(wording, map[string]string{words.Catalogue()[words.PilesLast].ID: i18n.T(ctx, "Whoever takes the last coin loses.")})
	}
	return session.Frame{Plan: plan, Step: plan.First(lesson.Play), Words: book}
}

// seat shows a run as a lesson's phone would to one of its players.
func seat(ctx context.Context, r solo.Run, player lesson.Player) phone.View {
	record := r.Record()
	v := &session.PhoneView{
		Frame: frame(ctx, r.Setup),
		Table: session.Table{Cue: session.Cue{Game: r.Past.Games() + 1, Turn: r.Game.Played()}, Play: r.Game, Player: player, House: !r.Friend},
		Won:   record.Won, Lost: record.Lost,
	}
	if player != r.Player() {
		v.Side, v.Won, v.Lost = session.Square, record.Lost, record.Won
	} else if r.Friend {
		v.Side = session.Triangle
	}
	return phone.View{PhoneView: v, Lesson: lessonOf(r), Path: solo.Path(r)}
}

// screen is the visitor's seat or, with a friend, the device that the two share.
func screen(ctx context.Context, r solo.Run) phone.View {
	v := seat(ctx, r, r.Player())
	if r.Friend {
		shared := session.SharedView(*v.PhoneView, *seat(ctx, r, r.Player().Other()).PhoneView, session.Handover{})
		v.PhoneView = &shared
	}
	return v
}

// changeover is the screen just after a friend's move, while it accepts no other move.
func changeover(ctx context.Context, r solo.Run) phone.View {
	v := screen(ctx, r)
	v.Table.Changeover = true
	return v
}

// hanging lists the positions that the strip shows: with one pile every
// size, and with several the positions that most often lost.
func hanging(r solo.Run, record solo.Record) []lesson.Position {
	const fitAcross = 7
	if r.Many() {
		return record.MostFaced(fitAcross)
	}
	piles := r.Positions()
	slices.Reverse(piles)
	return piles
}

func stripTitle(r solo.Run, record solo.Record) i18n.Message {
	switch empty := len(record.Faced) == 0; {
	case r.Friend && empty:
		return i18n.M("Piles that the loser faced will hang here")
	case r.Friend:
		return i18n.M("Piles that the loser faced")
	case empty:
		return i18n.M("Piles from games you lose will hang here")
	default:
		return i18n.M("Piles you faced in games you lost")
	}
}

// depth returns how far a position's stack hangs, as a share of the strip's height.
func depth(record solo.Record, p lesson.Position) string {
	const shallowest = 4 // so that one loss does not fill the strip
	deepest := slices.Max(slices.AppendSeq([]int{shallowest}, maps.Values(record.Faced)))
	return fmt.Sprint(100*record.Faced[p]/deepest, "%")
}
