package picture

import (
	"net/url"

	"lastcoin/internal/lesson"
	"lastcoin/views/ui"
)

// The parameters of a sample's URL.
const (
	VariantParam = "variant" // of the lesson's rules
	BareParam    = "bare"    // asks for the figure alone, with no words
)

// SamplePath returns the URL of the named picture, as a fictional class fills it.
func SamplePath(plan *lesson.Plan, name string, bare bool) string {
	query := url.Values{}
	if plan.Variant != "" {
		query.Set(VariantParam, plan.Variant)
	}
	if bare {
		query.Set(BareParam, "on")
	}
	return ui.WithQuery(ui.LessonPlanPath(plan.Lesson)+"/"+name+".svg", query)
}
