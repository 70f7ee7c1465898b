package lesson

// Reveal is what a class may have seen once it has reached a step. It alone decides "may this be
// shown yet?", for the board, phones, results and pictures. The zero value reveals nothing.
type Reveal struct {
	// Each of these counts acts, from the first.
	begun, charted, inked, explained int

	Rungs  int  // how many Pen steps have been shown
	Asked  bool // the prediction has opened
	Split  bool // and its result has been shown
	Taught bool // every act is explained, so the takeaway spoils nothing
}

// Begun reports whether an act has started.
func (r Reveal) Begun(act Act) bool { return int(act) < r.begun }

// Charted reports whether an act's turns may be shown.
func (r Reveal) Charted(act Act) bool { return int(act) < r.charted }

// Inked reports whether the pen has started on an act's chart.
func (r Reveal) Inked(act Act) bool { return int(act) < r.inked }

// Explained reports whether an act's turns may be judged against the traps.
func (r Reveal) Explained(act Act) bool { return int(act) < r.explained }

// after adds what a step shows, in a plan with so many acts.
func (r Reveal) after(step *Step, acts int) Reveal {
	switch step.Kind {
	case Play:
		r.begun++
	case Chart:
		r.charted = r.begun
	case Pen:
		r.inked, r.Rungs = r.begun, r.Rungs+1
	case Predict:
		r.Asked = true
	case Split:
		r.Split = true
	case Debrief:
		r.charted = r.begun // even an act with no Chart step
	default:
	}
	r.explained = max(r.explained, step.Explains)
	r.Taught = r.explained == acts
	return r
}
