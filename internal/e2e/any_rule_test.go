package e2e_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	. "lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/lesson/anyrule"
)

func anyRuleForm(teacher *Visitor, takes string) *Page {
	return teacher.Get("/sessions/new?lesson=any").Submit("main button.primary", url.Values{"takes": {takes}})
}

func TestNothingGivesATrapOrAValueAwayBeforeThePen(t *testing.T) {
	t.Parallel()
	type secret struct {
		until string // the step that may first show it
		sign  *regexp.Regexp
	}
	secrets := map[string][]secret{
		"board": {
			{"sieve1", regexp.MustCompile(`(?i)trap`)},
			{"sieve2", regexp.MustCompile(`ring-2"`)},
			{"sieve3", regexp.MustCompile(`ring-(7|9|14|16)"|every 7`)},
			{"values1", regexp.MustCompile(`ring-\d-\d`)},
			{"values2", regexp.MustCompile(`(?i)\bvalues?[ <-]`)},
			{"values3", regexp.MustCompile(`(?i)grundy|value-6"|value-\d-|ring-8-3|>6</th><td>2<`)},
		},
		"phone": {
			{"sieve3", regexp.MustCompile(`(?i)trap|class="(good|missed|stuck)"|best:|<b dir=`)},
			{"values3", regexp.MustCompile(`class="several"`)},
			{"act3", regexp.MustCompile(`(?i)#values|the values|>value<`)},
		},
	}
	Run(t, func(t *testing.T, site *Site) {
		class := site.ClassAt(anyRuleForm(site.Teacher("teacher@school.example"), ""), 2)
		stream := class.Phone(0).Watch()
		for _, step := range anyrule.Lesson.Published().Steps {
			if step.Page > 0 {
				continue
			}
			if class.Reach(step.ID); step.Kind == lesson.Play {
				class.PlayMany(4)
			}
			Settle()
			board, _ := class.Projector().Find("#board").Html()
			for screen, sent := range map[string]string{"board": board, "phone": sentTo(class.Students[0], class.Phone(0), stream)} {
				if due := secrets[screen]; len(due) > 0 && due[0].until == step.ID {
					Equal(t, "the "+screen+" has what is sought at "+step.ID, due[0].sign.MatchString(sent), true)
					secrets[screen] = due[1:]
				}
				for _, s := range secrets[screen] {
					Equal(t, "what the "+screen+" gives away at "+step.ID, s.sign.FindString(sent), "")
				}
			}
			if step.Kind == lesson.Predict || step.Kind == lesson.Split {
				Equal(t, "the values that stay up at "+step.ID, class.Projector().Find("#reminder td").Text(), "010123201012")
			}
		}
	})
}

func TestATeacherChoosesTheTakes(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		refused := anyRuleForm(teacher, "1 3 5").Says("nobody’s choice matters")
		Equal(t, "the status", refused.Status, http.StatusUnprocessableEntity)
		Equal(t, "what was typed", refused.Find("#takes").AttrOr("value", ""), "1 3 5")

		class := site.ClassAt(anyRuleForm(teacher, "4 or 1"), 2)
		class.Reach("act1")
		Equal(t, "the buttons", class.Phone(0).Find("[name=take] b").Text(), "14")
		class.PlayMany(2)
		class.Reach("act2")
		site.Stop()
		site.Start()
		moves := class.Phone(0).Find(".rows button").AddSelection(class.Phone(1).Find(".rows button"))
		Equal(t, "the coins that can be lifted", moves.Find("b").Text(), "4141")
		class.PlayMany(2)
		class.Reach("ended")

		file := func(name string) *Page { return teacher.Get(class.Console + "/" + name) }
		Equal(t, "the summary", csvColumns(t, file("summary.csv"), "act", "start", "rules", "takes"), "1,17,takes,1 4|2,15,takes,1 4|3,24,takes,1 4")
		Equal(t, "the strip's acts", csvColumns(t, file("strip.csv"), "act"), strings.Repeat("1|", 16)+"1")
		positions := csvColumns(t, file("positions.csv"), "act", "pile_a", "pile_b", "pile_c", "trap")
		Equal(t, "positions start with act two", strings.HasPrefix(positions, "2,9,6,,0|2,9,5,,0|2,9,4,,1|"), true)
		Equal(t, "and go on to act three", strings.Contains(positions, "|3,6,8,10,1|"), true)
	})
}

func TestOnlyClassesWithTheSameTakesArePooled(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		teacher := site.Teacher("teacher@school.example")
		var class *Class
		for _, takes := range []string{"1,3,4", "1,3,4,6", "431"} { // all three start from 16
			if class != nil {
				class.Reach("ended")
			}
			class = site.ClassAt(anyRuleForm(teacher, takes), 2)
			class.Reach("act1")
			class.PlayMany(2)
		}
		class.Reach("strip1").Submit("[name=pool]", nil)
		class.Projector().Says("Pooled with 1 earlier class", "4 finished games")
	})
}

func TestThePreviewRehearsesTheThirdLesson(t *testing.T) {
	t.Parallel()
	Run(t, func(t *testing.T, site *Site) {
		form := site.Teacher("teacher@school.example").Get("/sessions/new?lesson=any")
		page := previewReach(form.Submit(`[formaction$="/preview"]`, url.Values{"takes": {"1,2,6"}}), "values3")
		Equal(t, "the classmates' turns are on the grid", page.Has(`#board [data-position="0 3"][data-trap]:not([data-lost="0"])`), true)
		previewReach(page, "ended").Says("Every pile is Nim in disguise")
	})
}
