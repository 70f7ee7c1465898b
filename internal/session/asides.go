package session

import "lastcoin/internal/lesson"

// An aside is a [Round] that stands in front of the step shown, and at most one does at a time.
// The step does not move, so putting the aside away is all it takes to return.

// untimed lists the asides that only the teacher moves along. They last until another step is shown.
var untimed = []lesson.Aside{lesson.TreeAside, lesson.CurveAside, lesson.GameAside}

// Aside returns what stands in front of the step shown, or "".
func (p Progress) Aside() lesson.Aside {
	for _, aside := range untimed {
		if p.Rounds[string(aside)].Stage == Showing {
			return aside
		}
	}
	if p.checkIsUp() && p.Shown == p.Reached {
		return lesson.CheckAside
	}
	return ""
}

// MayClose reports whether the ways to close the lesson are on offer.
func (p Progress) MayClose() bool { return p.Shown.Kind >= lesson.Debrief && !p.Closed && !p.open() }

func (info Info) mayShow(aside lesson.Aside) bool {
	return info.MayClose() && info.Aside() != aside && len(info.Plan.Pages(aside)) > 0
}

// Paging reports whether Next and Back act on an aside, and leave the step alone.
// They do not for the game at the rules, from which Next starts act one.
func (p Progress) Paging() bool {
	return p.MayClose() && p.Aside() != "" && p.Aside() != lesson.CheckAside
}

// show puts an untimed aside on the board, in place of any other.
func (p *Progress) show(aside lesson.Aside, page int) {
	p.putAway()
	p.setRound(string(aside), Round{Stage: Showing, Page: page})
}

// putAway uncovers the step shown. Once the class has chosen its seat, its game is kept to come back to.
func (p *Progress) putAway() {
	if aside := p.Aside(); aside != "" {
		p.setRound(string(aside), Round{Stage: PutAway, Seats: p.Rounds[string(aside)].Seats})
	}
	if !p.Example.Seated {
		p.Example = Example{}
	}
}

// leaveStep puts away an untimed aside. The check waits at the step reached.
func (p *Progress) leaveStep() {
	if p.Aside() != lesson.CheckAside {
		p.putAway()
	}
}

// turnPage moves through an aside's pages. Beyond either end, it returns to the step.
func (info *Info) turnPage(by int) {
	aside := info.Aside()
	if page := info.Rounds[string(aside)].Page + by; page >= 0 && page < len(info.Plan.Pages(aside)) {
		info.show(aside, page)
	} else {
		info.putAway()
	}
}

// page returns the page that is on the board, or nil.
func (info Info) page() *lesson.Page {
	aside := info.Aside()
	if pages, n := info.Plan.Pages(aside), info.Rounds[string(aside)].Page; n < len(pages) {
		return &pages[n]
	}
	return nil
}
