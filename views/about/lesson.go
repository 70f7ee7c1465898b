package about

import (
	"context"
	"net/url"
	"strings"
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/words"
	"lastcoin/views/picture"
	"lastcoin/views/ui"
)

// Lesson is a lesson with the rules, clocks and words that it is taught with.
type Lesson struct {
	name     i18n.Message
	settings session.Settings
	words    *words.Book
	session  *session.Info // nil for the lesson as published
}

// Published returns a lesson as published, in the reader's language.
func Published(ctx context.Context, l lesson.Lesson) Lesson {
	settings := session.DefaultSettings(l.Published())
	settings.Language = i18n.Of(ctx)
	return Lesson{name: l.Name, settings: settings, words: settings.Book()}
}

// InSession returns a lesson as one session has set it up.
func InSession(l lesson.Lesson, info *session.Info) Lesson {
	return Lesson{name: l.Name, settings: info.Settings, words: info.Book(), session: info}
}

func (l Lesson) plan() *lesson.Plan { return l.settings.Plan }

func (l Lesson) guide() lesson.Guide { return l.plan().Guide }

func (l Lesson) frame(step *lesson.Step) session.Frame {
	return session.Frame{Plan: l.plan(), Step: step, Words: l.words, Devices: l.settings.Devices}
}

// partTime returns the time to allow for the guide's nth part, with the lesson's own clocks.
func (l Lesson) partTime(n int) time.Duration {
	length := l.guide().Parts[n].Time
	for _, step := range l.plan().PartSteps(n) {
		if step.Timed() {
			length += l.settings.Clocks[step.ID] - step.Clock
		}
	}
	return length
}

// minutes returns the time to allow for the whole lesson.
func (l Lesson) minutes() int {
	var total time.Duration
	for n := range l.guide().Parts {
		total += l.partTime(n)
	}
	return int(total.Round(time.Minute).Minutes())
}

// picturePath returns the path of the named picture, as a fictional class fills it.
func (l Lesson) picturePath(name string) string {
	if l.session == nil {
		// The URL names the language, because a browser reuses an image after the language has changed.
		sample, _ := url.Parse(picture.SamplePath(l.plan(), name, false))
		query := sample.Query()
		query.Set(ui.LanguageParam, l.settings.Language.Code)
		return ui.WithQuery(sample.Path, query)
	}
	return ui.SessionPlanPath(l.session.ID) + "/" + name + ".svg"
}

// describe says what a step's board shows.
func (l Lesson) describe(ctx context.Context, step *lesson.Step) string {
	if step.Kind == lesson.Intro {
		rules := l.frame(step).HowToPlay()
		return strings.Join(rules[:], " ")
	}
	return i18n.T(ctx, "The board at this step: {step}", step.Name)
}
