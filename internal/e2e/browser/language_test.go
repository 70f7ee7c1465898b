package browser

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson/manypiles"
	"lastcoin/internal/words"
)

// strangers returns the characters of a text that a typeface lacks: those whose width depends on what stands in for it.
const strangers = `(async (face, text) => {
	await document.fonts.load("700 40px " + face, text);
	const pen = document.createElement("canvas").getContext("2d");
	const width = (letter, standIn) => (pen.font = "700 40px " + face + "," + standIn, pen.measureText(letter).width);
	return [...new Set(text.match(/[\p{L}\p{N}\p{P}]/gu))].filter(letter => width(letter, "serif") !== width(letter, "monospace")).join("");
})(%q, %q)`

// readsLeftToRight reports whether the digits of the first match of a pattern stand in that order on the screen.
const readsLeftToRight = `((selector, pattern) => {
	const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT), range = new Range();
	while (!pattern.test(texts.nextNode().data));
	const text = texts.currentNode, {0: found, index} = pattern.exec(text.data);
	const x = at => (range.setStart(text, at), range.setEnd(text, at + 1), range.getBoundingClientRect().x);
	return x(index) < x(index + found.length - 1);
})(%q, /%s/)`

// stockWording returns every phrase of a language, without the placeholders' names.
func stockWording(language *i18n.Language) string {
	var all strings.Builder
	for _, entry := range words.Catalogue() {
		for _, source := range entry.Sources() {
			all.WriteString(language.Translate(source))
		}
	}
	return strings.NewReplacer("{", "", "}", "", "|", "", "#", "").Replace(all.String())
}

func TestLanguagesAreSetAndChosen(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher, tab := site.Teacher("teacher@school.example"), browser.Tab(chrome.OldProjector)
	class := site.Class(teacher, 2, url.Values{"lesson": {manypiles.Lesson.ID}, "lang": {"ar"}})
	class.Reach("act2")
	tab.Open(class.Board)
	webtest.Equal(t, "the position keeps its order", chrome.Eval[bool](tab, fmt.Sprintf(readsLeftToRight, ".heading", "3, 4, 5")), true)
	webtest.Equal(t, "so does the code", chrome.Eval[bool](tab, fmt.Sprintf(readsLeftToRight, ".corner b", `\w+ \w+`)), true)

	faces := map[string][]string{i18n.Latin: {"Figtree", "Caveat"}, i18n.Arabic: {"'Aref Ruqaa'"}}
	for _, language := range i18n.Languages {
		for _, face := range faces[language.Script] {
			webtest.Equal(t, face+" lacks in "+language.Code, chrome.Eval[string](tab, fmt.Sprintf(strangers, face, stockWording(language))), "")
		}
	}

	tab.Resize(chrome.SmallPhone)
	tab.As(teacher, site.URL+"/sessions/new?lang=de").Click("#languages summary")
	tab.Script(`lang.value = "fr"; lang.dispatchEvent(new Event("input", {bubbles: true}))`)
	french := words.Stock(words.Game{Language: i18n.Find("fr")}).Say(words.YourTurn)
	tab.Until(fmt.Sprintf(`[...document.querySelectorAll("textarea")].some(field => field.placeholder === %q)`, french))
	tab.Audit("the form in German")
	tab.Shoot("language-form")

	phone := browser.Tab(chrome.SmallPhone)
	phone.Speak("ar")
	class = site.Class(teacher, 0, url.Values{"lang": {"es"}})
	phone.Open(class.Door).Click("[name=join]")
	phone.Await("#phone")
	teacher.Get(class.Console+"/settings").Submit("main button.primary", url.Values{"lang": {"pl"}})
	phone.Await("html[lang=pl] #phone[lang=pl]")
	phone.Shoot("language-phone")
	phone.Click("#languages summary")
	phone.Audit("a phone's languages")
	phone.Shoot("language-phone-open")
	webtest.Equal(t, "fonts that a Polish phone loads", chrome.Eval[int](phone, fontsLoaded), 0)
	phone.Click(".tongues > a")
	phone.Await("html[dir=rtl] #phone[lang=ar]")
	phone.Finish()
	webtest.Equal(t, "fonts that an Arabic phone loads", chrome.Eval[int](phone, fontsLoaded), 0)
}

func TestAPreviewNeedNotBeInItsTeachersLanguage(t *testing.T) {
	t.Parallel()
	site := webtest.Listen(t)
	teacher := site.Teacher("teacher@school.example")
	site.Class(teacher, 0, url.Values{"lang": {"fr"}})
	tab := chrome.Launch(t).Tab(chrome.Laptop).As(teacher, site.URL+"/preview")
	teacher.Get("/preview").Press("action", "next")
	tab.Await("html[lang=en] #phone[lang=fr][data-step=rules]")
	tab.Finish()
	webtest.Equal(t, "how the page was loaded", chrome.Eval[string](tab, `performance.getEntriesByType("navigation")[0].type`), "navigate")
}

const fontsLoaded = `[...document.fonts].filter(face => face.status !== "unloaded").length`
