package e2e_test

import (
	"net/url"
	"regexp"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/lessons"
)

// secretWords are the stems of each language's words for a trap, a twin and backward induction.
var secretWords = map[string]struct{ trap, twin, method string }{
	"en": {`\btrap`, `\btwin`, `induction`},
	"es": {`trampa`, `gemel`, `inducción`},
	"fr": {`piège`, `jume(au|lle)`, `récurrence`},
	"de": {`\bfallen?\b`, `zwilling`, `induktion`},
	"pt": {`armadilha`, `gême`, `indução`},
	"pl": {`pułap`, `bliźni`, `indukcj`},
	"ar": {`فخ`, `توأم|توائم`, `استقراء`},
	"zh": {`陷阱`, `配对`, `归纳`},
}

// The markup and the files are the same in every language, and other tests search those. This one reads the words.
func TestNoLanguageGivesATrapAwayEarly(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		for code, stems := range secretWords {
			// Each is first said at its step. English that was left untranslated would tell as much.
			english := secretWords["en"]
			trap, twin, method := stems.trap+"|"+english.trap, stems.twin+"|"+english.twin, stems.method+"|"+english.method
			due := map[string]map[string]string{
				lessons.Published()[0].Lesson: {"rung1": trap, "rung4": method},
				lessons.Published()[1].Lesson: {"rung1": trap, "twins1": twin},
				lessons.Published()[2].Lesson: {"sieve1": trap},
			}
			for _, plan := range lessons.Published() {
				class := site.Class(teacher.Speaking(code), 2, url.Values{"lesson": {plan.Lesson}, "lang": {code}})
				Equal(t, "the board's language", speaks(class.Projector(), "html"), code+" "+i18n.Find(code).Direction())
				checkSecrets(t, class, plan, due[plan.Lesson])
			}
		}
	})
}

// checkSecrets reads all that a class can see, the teacher's toolbar included, until no secret is left.
func checkSecrets(t *testing.T, class *Class, plan *lesson.Plan, due map[string]string) {
	t.Helper()
	phone := class.Phone(0).Watch()
	for _, step := range plan.Steps {
		if len(due) == 0 {
			return
		}
		if class.Reach(step.ID); step.Kind == lesson.Play {
			class.PlayMany(2)
		}
		board := class.Teacher.Get(class.Board)
		seen := board.Body
		for _, view := range phone.Views() {
			seen += view.Body
		}
		for id, stem := range due {
			secret := regexp.MustCompile("(?i)" + stem)
			if found := secret.FindString(seen); id != step.ID && found != "" {
				t.Errorf("%s of %s gives away %q, which is due at %s", step.ID, plan.Lesson, found, id)
			}
			if id == step.ID && !secret.MatchString(board.Text("#board")) {
				t.Errorf("%s of %s should be the first to say %q", step.ID, plan.Lesson, stem)
			}
		}
		delete(due, step.ID)
	}
}
