package session

import "lastcoin/internal/lesson"

// Remote returns the board for students who show it on their own screens. At steps
// where their phones already show everything, it holds no counts and no
// clock, so that other students' moves and answers cause no updates.
func (v BoardView) Remote() RemoteBoardView {
	switch kind := v.Step.Kind; {
	case kind == lesson.Lobby, kind == lesson.Intro, v.Step.Timed(), v.Check != nil && v.Check.Open:
		bare := BoardView{Frame: Frame{Plan: v.Plan, Step: v.Step, Seen: v.Seen, Words: v.Words}}
		bare.Acts = make([]lesson.Tally, len(v.Acts))
		return RemoteBoardView{BoardView: bare}
	}
	return RemoteBoardView{BoardView: v, Shown: true}
}

// RemoteBoardView is the board on a student's own screen.
type RemoteBoardView struct {
	BoardView
	Shown bool
}
