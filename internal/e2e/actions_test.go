package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/session"
)

// sendAsScript posts forms, numbered from first, in one request as a page's script does. It returns the view.
func sendAsScript(t *testing.T, from *Visitor, to string, first int, forms ...string) *Page {
	t.Helper()
	last := len(forms) - 1
	form, err := url.ParseQuery(fmt.Sprintf("%s&page=tab&number=%d", forms[last], first+last))
	Must(t, err)
	form["earlier"] = forms[:last]
	from.Header.Set("HX-Request", "true")
	defer from.Header.Del("HX-Request")
	return from.Post(to, form)
}

// receipt returns the highest number that a view says was applied, and any refusals.
func receipt(view *Page) string {
	found := view.Find("[data-applied]")
	return found.AttrOr("data-applied", "0") + found.AttrOr("data-refused", "")
}

func TestAMoversViewComesInTheResponseAndNotOnTheirStream(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		mover, partner := class.Phone(0).Watch(), class.Phone(1).Watch()
		view := sendAsScript(t, class.Students[0], class.Door, 1, "game=1&turn=0&take=2").Says("You took 2")
		Equal(t, "the receipt", receipt(view), "1")
		Equal(t, "the partner's pile", partner.View().Pile(), 19)
		Equal(t, "the mover's views", len(mover.Views()), 1)

		partner.View().Press("take", 3)
		Equal(t, "the mover's pile", mover.View().Pile(), 16)
	})
}

func TestEveryTabOfASeatIsSentAMove(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		tabs := []*Stream{class.Phone(0).Watch(), class.Phone(0).Watch()}
		sendAsScript(t, class.Students[0], class.Door, 1, "game=1&turn=0&take=2")
		for _, tab := range tabs {
			Equal(t, "the pile", tab.View().Pile(), 19)
		}
	})
}

func TestAResponseAPollAndAStreamHoldTheSameViewInAnyLanguage(t *testing.T) {
	inLesson(t, "predict", func(t *testing.T, _ *Site, class *Class) {
		student := class.Students[0].Speaking("fr")
		student.SetCookie("lastcoin_lang", "ar")
		streams := []*Stream{class.Phone(0).Watch(), class.Phone(0).Watch()}
		response := sendAsScript(t, student, class.Door, 1, "seat=first").Body
		Equal(t, "the page's own poll", student.Get(class.Door+"/view?page=tab").Body, response)
		Equal(t, "another page's stream", streams[0].View().Body+`<template data-applied="1"></template>`, response)
	})
}

func TestWaitingActionsCountOnceAndInOrderAcrossARestart(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, site *Site, class *Class) {
		revision := class.Press("pause").Find("[name=revision]").AttrOr("value", "")
		extend := "action=extend&revision=" + revision
		sendAsScript(t, class.Teacher, class.Console, 1, extend, extend)
		site.Stop()
		site.Start()
		view := sendAsScript(t, class.Teacher, class.Console, 1, extend, extend, extend, "action=back&revision="+revision)
		Equal(t, "the receipt", receipt(view), "4")
		Equal(t, "the step", view.Step(), "rules")
		sendAsScript(t, class.Teacher, class.Console, 1, extend) // a late copy
		Equal(t, "the clock", class.Press("next").Text(".clock"), "6:30")
	})
}

func TestARefusalSaysWhyAndIsFinal(t *testing.T) {
	inLesson(t, "predict", func(t *testing.T, _ *Site, class *Class) {
		student := class.Students[0]
		class.Press("pause")
		const refused = `1{"1":"Your last tap did not count, because the lesson is paused."}`
		Equal(t, "the receipt", receipt(sendAsScript(t, student, class.Door, 1, "seat=first")), refused)
		class.Press("resume")
		again := sendAsScript(t, student, class.Door, 1, "seat=first")
		Equal(t, "the receipt for a copy", receipt(again), refused)
		Equal(t, "picked", again.Has("[aria-pressed=true]"), false)

		class.Press("bell", "bell")
		Equal(t, "after the bell", receipt(sendAsScript(t, student, class.Door, 2, "seat=first")), `2{"2":"Your last tap came too late, and did not count."}`)
	})
}

func TestAPressThatAsksForWhatIsAlreadySoChangesNothing(t *testing.T) {
	inLesson(t, "strip1", func(t *testing.T, _ *Site, class *Class) {
		revision := "&revision=" + class.Press().Find("[name=revision]").AttrOr("value", "")
		ask, lock := "action=ask&vote="+revision, "action=lock"+revision
		Equal(t, "the receipt", receipt(sendAsScript(t, class.Teacher, class.Console, 1, ask, ask, lock, lock)), "4")
		Equal(t, "the vote is open", class.Phone(0).Has(Button("answer", 5)), true)

		pick := func(pile, picked string) string { return "poll=sank&answer=" + pile + "&picked=" + picked }
		view := sendAsScript(t, class.Students[0], class.Door, 1, pick("1", ""), pick("5", "1"), pick("5", ""), pick("1", "1|5"))
		Equal(t, "picked", view.Find("[name=picked]").AttrOr("value", ""), "5")
	})
}

func TestEachGameOfOneRequestHasItsOwnOutcome(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		view := sendAsScript(t, class.Teacher, class.Console+"/paper", 1, "takes=3333333", "takes=333", "takes=3333333").Says("2 games")
		Equal(t, "only the second was refused", strings.HasPrefix(receipt(view), `3{"2":`) && strings.Count(receipt(view), `":"`) == 1, true)
	})
}

func TestBadlyNumberedActionsAreRefusedWhole(t *testing.T) {
	inLesson(t, "predict", func(t *testing.T, _ *Site, class *Class) {
		for _, posted := range []string{
			"page=tab", "page=tab&number=0", "page=tab&number=1&earlier=seat%3Dsecond", "page=tab&number=2&earlier=%25",
			"number=1&page=" + strings.Repeat("x", 33), "page=tab&number=999" + strings.Repeat("&earlier=seat%3Dsecond", 200),
		} {
			form, _ := url.ParseQuery("seat=first&" + posted)
			Equal(t, "the status for "+posted[:8], class.Students[0].Post(class.Door, form).Status, http.StatusBadRequest)
		}
		Equal(t, "picked", class.Phone(0).Has("[aria-pressed=true]"), false)
	})
}

func TestAFormWithoutScriptCountsOnceAcrossARestart(t *testing.T) {
	inLesson(t, "predict", func(t *testing.T, site *Site, class *Class) {
		first := class.Phone(0)
		first.Press("seat", "first").Press("seat", "second")
		site.Stop()
		site.Start()
		Equal(t, "the choice after a late copy", first.Press("seat", "first").Find("[aria-pressed=true]").AttrOr("value", ""), "second")
	})
}

func TestTheOfferToPoolFollowsAColleaguesSharing(t *testing.T) {
	Run(t, func(t *testing.T, site *Site) {
		theirs := site.Class(site.Teacher("colleague@school.example"), 0, nil)
		theirs.Reach("act1")
		theirs.Do(func(s *session.Session, m session.Moment) error { return s.EnterGame(0, "3333333", m) })
		theirs.Press("end", "end")
		class := site.Class(site.Teacher("teacher@school.example"), 0, nil)
		console := class.Reach("strip1").Watch()
		offered := func() bool {
			Settle()
			return console.View().Has(Button("pool", "school"))
		}
		Equal(t, "offered before", offered(), false)
		Must(t, site.Archive.Share(t.Context(), theirs.ID))
		Equal(t, "offered once shared", offered(), true)
		Must(t, site.Archive.Withdraw(t.Context(), theirs.ID))
		Equal(t, "offered once withdrawn", offered(), false)
		Equal(t, "the receipt", receipt(sendAsScript(t, class.Teacher, class.Console+"/pool", 1, "pool=school")),
			`1{"1":"There is no longer an earlier class to pool with."}`)
	})
}
