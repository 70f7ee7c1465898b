package onepile

import (
	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// PhoneAssets adds nothing to the phone's own stylesheet and script.
func (Views) PhoneAssets() (styles []string, script string) { return nil, "phone" }

// Move is the number taken.
func (Views) Move(_ *words.Book, m lesson.Move) any { return m.Take }

// RecordKey speaks of one pile.
func (Views) RecordKey() words.Key { return words.RecordKey }
