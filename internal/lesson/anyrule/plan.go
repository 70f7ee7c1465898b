package anyrule

import (
	"net/url"
	"strings"
	"sync"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/typed"
	"lastcoin/internal/words"
)

const id = "any"

// Lesson is the lesson on any rule.
var Lesson = lesson.Lesson{
	ID: id, Name: i18n.M("Any rule"), Plan: readPlan,
	Pitch: i18n.M("The third lesson: take 1, 3 or 4, from one pile and then from several. 40 minutes."),
}

// The lesson's three acts.
const (
	ActOne lesson.Act = iota
	ActTwo
	ActThree
)

// The pen's rungs, as [lesson.Reveal] counts them: three of the sieve, and then three on values.
const (
	SieveRungs = 3
	// CoarseRung shows that win and lose are not enough.
	CoarseRung = SieveRungs + 1
	// WorkingRung works out the first values.
	WorkingRung = SieveRungs + 2
	// ValuesRung rings the grid's traps by their values.
	ValuesRung = SieveRungs + 3
)

// VariantOf returns the variant of one of this lesson's plans.
func VariantOf(p *lesson.Plan) *Variant { return p.Rules.(*Variant) }

func readPlan(fields url.Values) (*lesson.Plan, error) {
	takes, err := readTakes(strings.Join(fields[TakesField], ","))
	if err != nil {
		takes = publishedTakes
	}
	return PlanFor(takes), err
}

// plans holds each set of takes' plan once it is needed.
var plans sync.Map

// PlanFor returns the lesson for one of the [TakeSets].
func PlanFor(takes []int) *lesson.Plan {
	written := strings.ReplaceAll(typed.Join(takes), " ", "")
	plan, found := plans.Load(written)
	if !found {
		plan, _ = plans.LoadOrStore(written, newVariant(takes).plan(url.Values{TakesField: {written}}))
	}
	return plan.(*lesson.Plan)
}

func (v *Variant) plan(fields url.Values) *lesson.Plan {
	var acts []lesson.ActPlan
	for act, title := range []words.Key{words.ActOneTitle, words.PilesActTwo, words.PilesActThree} {
		acts = append(acts, lesson.ActPlan{Act: lesson.Act(act), Start: v.Starts[act], Title: title.With(lesson.Spoken(v.Starts[act]))})
	}
	return lesson.Plan{
		Lesson:     id,
		Variant:    fields.Encode(),
		Title:      i18n.M("Any rule: take {takes}", i18n.Or(v.Takes)),
		Summary:    i18n.M("Take {takes} from one pile, last coin wins", i18n.Or(v.Takes)),
		Rules:      v,
		Acts:       acts,
		HowToPlay:  [3]words.Phrase{words.RulesPile.With(v.Starts[ActOne].Total()), rulesTake.With(words.OneOf(v.Takes)), words.PilesLast.With()},
		Wording:    words.Game{Sets: words.OnePile | words.ManyPiles | phrases, LastWins: true},
		Votes:      v.votes(),
		Check:      [...]*lesson.Poll{v.askMove(), v.askSeat(), v.askValue()},
		Guide:      v.guide(),
		Export:     lesson.Export{Rules: "takes", MaxTake: v.LargestTake(), LastWins: true, Takes: v.Takes},
		NewLearner: v.newLearner,
	}.WithSteps(v.steps(acts)...)
}
