package session

import "slices"

// Every action on a live screen is a numbered press of one page. A page sends a press again until a
// view tells it the outcome, so the session keeps a receipt for each page, and applies each number once.

// Teachers stands in for a student as the sender of any teacher's press.
const Teachers StudentID = -2

// keptPages is how many of one sender's pages have a receipt. A page that has lost
// its receipt can carry on: only a copy of a press that is still in transit would count again.
const keptPages = 16

// Press identifies one action. One with no page is not checked for repeats.
type Press struct {
	Sender StudentID // the seat's student, or [Teachers]
	Page   string    // a random name
	Number int       // from 1, on that page
	Oldest int       // the lowest number whose outcome the page has not yet heard
}

// Receipt is what became of a page's presses. It is stored as JSON.
type Receipt struct {
	Page    string         `json:"page"`
	Applied int            `json:"applied"`           // the highest number that was carried out or refused
	Refused map[int]string `json:"refused,omitempty"` // why, by number, in words for the page to show
}

// Receipts is the receipts of one sender's pages, the most recently used first. Pages is replaced, never modified.
type Receipts struct {
	Sender StudentID
	Pages  []Receipt
}

// Of returns a page's receipt, which is zero if it has none.
func (r Receipts) Of(page string) Receipt {
	if i := slices.IndexFunc(r.Pages, func(receipt Receipt) bool { return receipt.Page == page }); i >= 0 {
		return r.Pages[i]
	}
	return Receipt{}
}

func (r Receipts) applyTo(s *Session) {
	s.receipts[r.Sender] = r
	if r.Sender == Teachers {
		s.changes.Board = true
	} else {
		s.changes.Students = append(s.changes.Students, r.Sender)
	}
}

// Once runs a press's command, unless that press or a later one of its page has had its outcome.
// The receipt is saved with the command's own rows, so it holds across a restart.
func (s *Session) Once(press Press, command func() error) error {
	if s.settled(press) {
		return nil
	}
	if err := command(); err != nil {
		return err
	}
	s.acknowledge(press, "")
	return nil
}

// Refuse makes a refusal the outcome of a press, unless it already has one.
func (s *Session) Refuse(press Press, why string) {
	if !s.settled(press) {
		s.acknowledge(press, why)
	}
}

func (s *Session) settled(press Press) bool {
	return press.Page != "" && press.Number <= s.receipts[press.Sender].Of(press.Page).Applied
}

// acknowledge writes a press's receipt. why is empty if the press was carried out.
func (s *Session) acknowledge(press Press, why string) {
	if press.Page == "" {
		return
	}
	earlier := s.receipts[press.Sender]
	receipt := Receipt{Page: press.Page, Applied: press.Number}
	for number, reason := range earlier.Of(press.Page).Refused {
		if number >= press.Oldest {
			receipt.refuse(number, reason)
		}
	}
	if why != "" {
		receipt.refuse(press.Number, why)
	}
	pages := []Receipt{receipt}
	for _, other := range earlier.Pages {
		if other.Page != press.Page && len(pages) < keptPages {
			pages = append(pages, other)
		}
	}
	s.write(Receipts{Sender: press.Sender, Pages: pages})
}

func (r *Receipt) refuse(number int, why string) {
	if r.Refused == nil {
		r.Refused = map[int]string{}
	}
	r.Refused[number] = why
}
