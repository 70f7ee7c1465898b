// Package setup is the form on which a teacher chooses a session's rules, clocks and words.
//
// A phrase's field holds only the teacher's own wording, never the default, so
// a phrase that they have left alone follows whichever rules they choose.
package setup

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"time"

	"github.com/a-h/templ"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/views/ui"
)

// NewPath is where a session is created.
const NewPath = "/sessions/new"

// Form is the form as it was typed, and as it was understood.
type Form struct {
	// Session is the session being changed, or 0 for a new one.
	Session int64
	// TooLate means that Session can no longer change, so the form offers a new one.
	TooLate bool
	// Fixed is the ID of Session's lesson, if it is known. If
	// another lesson is chosen, the form offers a new session.
	Fixed string

	Title      ui.Typed
	Offers     []Offer
	Lesson     Lesson
	Fields     url.Values          // as they were sent
	Kept       url.Values          // those that only other lessons have
	Clocks     map[string]ui.Typed // by [Clock.Name]
	Words      map[string]ui.Typed // by [words.Version.Name]
	PresetName ui.Typed
	Errors     struct{ Rules, Pile, Devices string }

	// Settings holds every value that could be read, and a stand-in for any that could not.
	Settings session.Settings
	// Presets are the teacher's own, and SchoolPresets those that colleagues share.
	Presets, SchoolPresets []session.Preset

	Alert, Notice string
	// Confirm is a press that would lose something, and waits for a yes.
	Confirm *Confirmation
	// SignedOut means that the sign-in ended while the form was open.
	SignedOut bool
	// Unfold is a group of words or [PresetsFold], to be shown open.
	Unfold string
}

// Lesson is the part of the form that each lesson draws for itself.
type Lesson interface {
	// RuleFields are the controls that choose the lesson's variant.
	RuleFields(*Form) templ.Component
}

// Confirmation asks before a button's press is carried out.
type Confirmation struct {
	Question, Yes string
	Losses        []Loss
	Name, Value   string // of the button; empty for the primary one
	Preset        int64  // the ID of the preset that the question is about
}

// Loss is a setting that a yes would replace.
type Loss struct{ Label, Value string }

// ConfirmedParam is in the query of a press that has been confirmed. It holds [Confirmation.Preset].
const ConfirmedParam = "confirmed"

// PresetsFold names the part of the form in which presets are kept.
const PresetsFold = "presets"

// Valid reports whether every field could be read.
func (f *Form) Valid() bool {
	fields := slices.AppendSeq([]ui.Typed{f.Title, f.PresetName}, maps.Values(f.Clocks))
	fields = slices.AppendSeq(fields, maps.Values(f.Words))
	return f.Errors.Rules+f.Errors.Pile+f.Errors.Devices == "" && !slices.ContainsFunc(fields, ui.Typed.Refused)
}

// OtherLesson reports whether the form holds a lesson that its session cannot change to.
func (f *Form) OtherLesson() bool { return f.Fixed != "" && f.Fixed != f.Settings.Plan.Lesson }

func (f *Form) creates() bool { return f.Session == 0 || f.TooLate || f.OtherLesson() }

func (f *Form) path() string {
	if f.creates() {
		return NewPath
	}
	return ui.SessionPath(f.Session) + "/settings"
}

// WordField returns the name of the field for a phrase, given its ID or the name of one version of it.
func WordField(name string) string { return "word." + name }

// starts says where the acts start.
func (f *Form) starts() i18n.Message {
	plan := f.Settings.Plan
	if len(plan.Acts) == 2 {
		return i18n.M("Act one starts from {first}, and act two from {second}.", plan.Start(0), plan.Start(1))
	}
	return i18n.M("Act one starts from {first}, act two from {second}, and act three from {third}.", plan.Start(0), plan.Start(1), plan.Start(2))
}

// Clock is the field for one of the lesson's clocks.
type Clock struct {
	Name  string
	Label i18n.Message
}

// Clocks lists the fields for a plan's clocks. Each is named by its key in [session.Clocks].
func Clocks(plan *lesson.Plan) (clocks []Clock) {
	for _, step := range plan.Steps {
		if step.Timed() {
			clocks = append(clocks, Clock{step.ID, step.Name})
		}
	}
	return append(clocks, Clock{session.CheckClock, i18n.M("The check")}, Clock{session.StallClock, i18n.M("Stall wait")})
}

func (f *Form) clockField(ctx context.Context, clock Clock) ui.Field {
	typed, standard := f.Clocks[clock.Name], session.DefaultSettings(f.Settings.Plan).Clocks[clock.Name]
	field := ui.Field{
		Name: clock.Name, Label: clock.Label.In(ctx), Value: typed.Text, Error: typed.Problem,
		Attrs: map[string]any{"placeholder": ui.Minutes(standard), "spellcheck": "false"},
	}
	switch length := f.Settings.Clocks[clock.Name]; {
	case typed.Refused():
	case length == standard:
		field.Hint = spell(length).In(ctx)
	default:
		field.Hint = i18n.T(ctx, "Read as {length}. The default is {standard}.", spell(length), ui.Minutes(standard))
	}
	return field
}

// spell writes a length of time so that it cannot be mistaken.
func spell(d time.Duration) i18n.Message {
	switch minutes, seconds := int(d/time.Minute), int(d%time.Minute/time.Second); {
	case minutes == 0:
		return i18n.M("{seconds} {seconds|second|seconds}", seconds)
	case seconds == 0:
		return i18n.M("{minutes} {minutes|minute|minutes}", minutes)
	default:
		return i18n.M("{minutes} {minutes|minute|minutes} {seconds} {seconds|second|seconds}", minutes, seconds)
	}
}
