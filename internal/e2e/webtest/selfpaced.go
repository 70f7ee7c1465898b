package webtest

// GoOn presses the first button that takes a student further in the lesson alone: Next, a take, or a choice of a question that has no answer.
func (p *Page) GoOn() *Page {
	p.visitor.t.Helper()
	for _, button := range []string{Button("action", "next"), "button[name=take][value]:not([disabled])"} {
		if p.Has(button) {
			return p.Submit(button, nil)
		}
	}
	return p.Submit("form:not(:has([aria-pressed=true])) button[aria-pressed]", nil)
}

// GoOnTo calls [Page.GoOn] until a step is shown.
func (p *Page) GoOnTo(step string) *Page {
	p.visitor.t.Helper()
	for p.Step() != step {
		p = p.GoOn()
	}
	return p
}
