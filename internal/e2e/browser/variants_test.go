package browser

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"lastcoin/internal/e2e/chrome"
	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/lesson/onepile"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
	"lastcoin/internal/words"
	"lastcoin/views/setup"
)

// longestWords rewords every phrase at the greatest length allowed.
func longestWords() url.Values {
	form := url.Values{}
	for _, entry := range words.Versions(lessons.Default().Wording) {
		text := entry.Default(words.Game{}) + strings.Repeat(" and so the words go on", 10)
		form.Set(setup.WordField(entry.Name), string([]rune(text)[:words.MaxLength]))
	}
	return form
}

func TestOtherRulesAndLongWordsFit(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	teacher := site.Teacher("teacher@school.example")
	board, phone := browser.Tab(chrome.Projector), browser.Tab(chrome.SmallPhone)
	for name, typed := range map[string]url.Values{
		"flags": {"rules": {"flags"}},
		"take2": {"rules": {"custom"}, "max": {"2"}, "start": {"49"}},
		"take6": {"rules": {"custom"}, "max": {"6"}, "start": {"50"}},
		"long":  longestWords(),
	} {
		class := site.Class(teacher, 2, typed)
		board.Open(class.Board)
		phone.As(class.Students[0], class.Door)
		for _, step := range sessiontest.Steps() {
			class.Reach(step.ID)
			look := func(tab *chrome.Tab, screen string) {
				tab.AwaitStep(step.ID)
				what := fmt.Sprintf("%s-%s-%02d-%v", name, screen, step.Index, step)
				checkFits(t, tab, what)
				if chrome.Eval[bool](tab, `document.documentElement.scrollWidth > innerWidth`) {
					t.Errorf("%s scrolls sideways", what)
				}
				tab.Shoot(what)
			}
			look(phone, "phone")
			if step.Kind == lesson.Play {
				playOneGame(class)
			}
			for _, size := range []chrome.Size{chrome.OldProjector, chrome.Projector} {
				board.Resize(size)
				look(board, fmt.Sprint("board", size.Width))
			}
		}
	}
}

// Chinese breaks at its punctuation, which a teacher's own words may lack.
func TestChineseWithNoPunctuationStillWraps(t *testing.T) {
	t.Parallel()
	site, browser := webtest.Listen(t), chrome.Launch(t)
	form := url.Values{"lang": {"zh"}}
	for _, entry := range words.Versions(lessons.Default().Wording) {
		form.Set(setup.WordField(entry.Name), strings.Repeat("硬币", words.MaxLength/4))
	}
	class := site.Class(site.Teacher("teacher@school.example"), 2, form)
	board, phone := browser.Tab(chrome.OldProjector).Open(class.Board), browser.Tab(chrome.SmallPhone).As(class.Students[0], class.Door)
	for _, step := range []string{"rules", "act1", "rung4", "debrief"} {
		class.Reach(step)
		for _, tab := range []*chrome.Tab{board, phone} {
			tab.AwaitStep(step)
			checkFits(t, tab, step)
			webtest.Equal(t, "text beyond its box at "+step, chrome.Eval[int](tab,
				`[...document.querySelectorAll("h1, h2, .board :is(p, li)")].filter(box => box.scrollWidth > box.clientWidth + 2 && !box.closest(".unseen")).length`), 0)
		}
	}
}

// playOneGame has a class of two take as many as they may until the pile is gone.
func playOneGame(class *webtest.Class) {
	class.Do(func(s *session.Session, m session.Moment) error {
		for mover := session.StudentID(0); !s.Phone(mover).Table.Play.Over(); mover = 1 - mover {
			if table := s.Phone(mover).Table; table.MyTurn() {
				if err := s.Take(mover, table.Cue, lesson.Move{Take: min(onepile.VariantOf(s.Info().Plan).MaxTake, table.Play.Position().Total())}, m); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
