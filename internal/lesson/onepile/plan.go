package onepile

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

const id = "one"

// Lesson is the one-pile lesson.
var Lesson = lesson.Lesson{
	ID: id, Name: i18n.M("One pile"), Plan: readPlan,
	Pitch: i18n.M("The class learns to reason back from the last coin. Start here. 20 minutes."),
	Adaptations: []lesson.Adaptation{{
		Name: i18n.M("Ages 7 to 9"), Fields: Young.Fields(),
		Pitch: i18n.M("The first lesson with ten coins. Take 1 or 2. Short, plain words."),
	}},
}

// The lesson's two acts.
const (
	ActOne lesson.Act = iota
	ActTwo
)

// Pile returns the pile that an act starts from. One more in act two turns the winning seat around.
func (v Variant) Pile(act lesson.Act) int { return v.Start + int(act) }

// VariantOf returns the variant of one of this lesson's plans.
func VariantOf(p *lesson.Plan) Variant { return p.Rules.(Variant) }

func readPlan(fields url.Values) (*lesson.Plan, error) {
	v, err := ReadVariant(fields)
	if errors.Is(err, ErrStart) || err == nil && !v.Teachable() {
		typed := fmt.Sprintf("%.10s", strings.ToLower(words.Tidy(fields.Get("start"))))
		err = lesson.Unteachable{
			Cause: i18n.Error("with these rules, the lesson does not work from {pile}. Choose a pile of {piles}", typed, i18n.Or(v.Starts())),
		}
	}
	v.Start = v.NearestStart(v.Start)
	return v.Plan(), err
}

// plans holds each teachable variant's plan once it is needed. There are about a hundred.
var plans sync.Map

// Plan returns the lesson for a variant that is [Variant.Teachable].
func (v Variant) Plan() *lesson.Plan {
	plan, found := plans.Load(v)
	if !found {
		outline := v.outline()
		outline.Votes, outline.Check, outline.Tree, outline.Guide = v.votes(), v.check(), v.treePages(), v.guide()
		plan, _ = plans.LoadOrStore(v, outline.WithSteps(v.steps(outline.Acts)...))
	}
	return plan.(*lesson.Plan)
}

// Practice returns a plan whose only step is to play, which any variant allows.
func (v Variant) Practice() *lesson.Plan {
	outline := v.outline()
	return outline.WithSteps(lesson.PlayStep(outline.Acts[ActOne], 0, i18n.Message{}))
}

// outline is the plan without its steps.
func (v Variant) outline() lesson.Plan {
	one, two := v.Pile(ActOne), v.Pile(ActTwo)
	return lesson.Plan{
		Lesson:  id,
		Variant: v.Fields().Encode(),
		Title:   v.Title(),
		Summary: v.summary(),
		Rules:   v,
		Acts: []lesson.ActPlan{
			{Act: ActOne, Start: lesson.Piles(one), Title: words.ActOneTitle.With(one)},
			{Act: ActTwo, Start: lesson.Piles(two), Title: actTwoTitle.With(two)},
		},
		HowToPlay:  [3]words.Phrase{words.RulesPile.With(one), rulesTake.With(words.OneOf(v.Takes())), rulesLast.With()},
		Wording:    words.Game{Sets: words.OnePile | phrases, LastWins: v.LastWins, Flags: v.Flags, Young: v.Young},
		Export:     lesson.Export{Rules: v.Name(), MaxTake: v.MaxTake, LastWins: v.LastWins},
		NewLearner: v.newLearner,
	}
}
