package ui

// Typed is what a field holds and, if it was refused, why.
type Typed struct{ Text, Problem string }

// Refused reports whether the field could not be read.
func (t Typed) Refused() bool { return t.Problem != "" }
