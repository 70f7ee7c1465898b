package e2e_test

import (
	"net/http"
	"testing"

	. "lastcoin/internal/e2e/webtest"
)

// scripted has each student send taps as a page's script does.
func scripted(class *Class) {
	for _, student := range class.Students {
		student.Header.Set("HX-Request", "true")
		student.Header.Set("Prefer", "return=representation")
	}
}

func applied(answer *Page) bool { return answer.Header.Get("Preference-Applied") != "" }

func TestAMoversViewComesInTheAnswerAndNotOnTheirStream(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		mover, partner := class.Phone(0).Watch(), class.Phone(1).Watch()
		scripted(class)
		answer := mover.View().Press("take", 2).Says("You took 2")
		Equal(t, "the preference was applied", applied(answer), true)
		Equal(t, "the partner's pile", partner.View().Pile(), 19)

		partner.View().Press("take", 3)
		Equal(t, "the mover's views", len(mover.Views()), 2)
		Equal(t, "the mover's pile", mover.View().Pile(), 16)

		Equal(t, "the preference was applied to a repeat", applied(mover.Views()[0].Press("take", 2)), false)
		class.Press("pause")
		mover.View().Says("Paused")
		partner.View().Says("Paused")
	})
}

func TestEveryTabOfASeatIsSentAMove(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		tabs := []*Stream{class.Phone(0).Watch(), class.Phone(0).Watch()}
		scripted(class)
		tabs[0].View().Press("take", 2)
		for _, tab := range tabs {
			Equal(t, "the pile", tab.View().Pile(), 19)
		}
	})
}

func TestAScriptWithNoPreferenceIsShownItsMoveByTheStream(t *testing.T) {
	inLesson(t, "act1", func(t *testing.T, _ *Site, class *Class) {
		mover := class.Phone(0).Watch()
		class.Students[0].Header.Set("HX-Request", "true")
		Equal(t, "the status", mover.View().Press("take", 2).Status, http.StatusNoContent)
		Equal(t, "the pile", mover.View().Pile(), 19)
	})
}

func TestAnAnswerHoldsTheViewThatAStreamWouldInAnyLanguage(t *testing.T) {
	for step, tap := range map[string]string{"predict": "[name=seat]", "act1": Button("take", 1)} {
		t.Run(step, func(t *testing.T) {
			inLesson(t, step, func(t *testing.T, _ *Site, class *Class) {
				student := class.Students[0].Speaking("fr")
				student.SetCookie("lastcoin_lang", "ar")
				tabs := []*Stream{class.Phone(0).Watch(), class.Phone(0).Watch()}
				scripted(class)
				before := tabs[0].View()
				button := before.Find(tap).First()
				answer := before.Press(button.AttrOr("name", ""), button.AttrOr("value", ""))
				Equal(t, "the preference was applied", applied(answer), true)
				Equal(t, "the answer", answer.Body, tabs[1].View().Body)
			})
		})
	}
}
