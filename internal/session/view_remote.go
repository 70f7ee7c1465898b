package session

import "lastcoin/internal/lesson"

// Remote returns the board for students who show it on their own screens. At steps
// where their phones already show everything, it holds only the step and the
// words, so that other students' moves and answers cause no updates.
func (v BoardView) Remote() RemoteBoardView {
	switch kind := v.Step.Kind; {
	case kind == lesson.Lobby, kind == lesson.Intro, v.Step.Timed(), v.Check != nil && v.Check.Open:
		return RemoteBoardView{BoardView: BoardView{Frame: Frame{Step: v.Step, Words: v.Words}}}
	}
	return RemoteBoardView{BoardView: v, Shown: true}
}

// RemoteBoardView is the board on a student's own screen.
type RemoteBoardView struct {
	BoardView
	Shown bool
}
