package browser

import (
	"net/url"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// playedClass returns a class of thirty that has played every act of a plan.
func playedClass(site *webtest.Site, teacher *webtest.Visitor, plan *lesson.Plan, title string) *webtest.Class {
	class := site.Class(teacher, 0, url.Values{"lesson": {plan.Lesson}, "title": {title}})
	class.Crowd(30)
	for _, step := range plan.Steps {
		switch step.Kind {
		case lesson.Play:
			class.Reach(step.ID)
			class.PlayMany(52)
		case lesson.Predict:
			class.Reach(step.ID)
			class.Do(guessEverything)
		default:
		}
	}
	return class
}

// guessEverything has every student answer whatever their phone is asking.
func guessEverything(s *session.Session, m session.Moment) error {
	for id := range s.NextID() {
		for _, own := range s.Phone(id).Asking {
			choice := own.Choices[m.Rand.IntN(len(own.Choices))]
			if err := s.Answer(id, session.Tap{Poll: own.Poll.ID, Choice: choice.Value}, m); err != nil {
				return err
			}
		}
	}
	return nil
}
