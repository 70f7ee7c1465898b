package chart

import (
	"math"
	"strings"
	"unicode"

	"lastcoin/internal/words"
)

// Text is a phrase broken into lines, at the font size at which they fit.
type Text struct {
	Lines []string
	Size  int
}

// Leading returns the distance between baselines.
func (t Text) Leading() int { return t.Size * 6 / 5 }

// Width estimates the width of the widest line.
func (t Text) Width() (widest int) {
	for _, line := range t.Lines {
		widest = max(widest, int(math.Round(ems(line)*float64(t.Size))))
	}
	return widest
}

// Fit sets a phrase in a box, at no more than the given size. SVG does not wrap
// text, and the font is the viewer's, so widths are generous estimates.
func Fit(phrase string, width, height, size int) Text {
	for ; ; size-- {
		lines, whole := wrap(phrase, float64(width)/float64(size))
		text := Text{Lines: lines, Size: size}
		// Shrinking reads better than breaking a word, for as long as it can be read.
		if size <= 4 || len(text.Lines)*text.Leading() <= height && (whole || size <= 12) {
			words.IsolateLines(text.Lines)
			return text
		}
	}
}

// wrap breaks a phrase into lines of at most limit ems, and reports whether it kept its words whole.
func wrap(phrase string, limit float64) (lines []string, whole bool) {
	whole = true
	line := ""
	for word := range strings.FieldsFuncSeq(phrase, breaksLine) {
		if line != "" && ems(line+" "+word) <= limit {
			line += " " + word
			continue
		}
		if line != "" {
			lines, line = append(lines, line), ""
		}
		for _, r := range word {
			if line != "" && ems(line+string(r)) > limit && !strings.ContainsRune(closingMarks, r) {
				lines, line = append(lines, line), ""
				whole = whole && isWide(r)
			}
			line += string(r)
		}
	}
	return append(lines, line), whole
}

// breaksLine reports whether a line may break at r. It may not at the
// no-break spaces that hold French punctuation to its word.
func breaksLine(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' }

// closingMarks never begin a line of Chinese: they hang beyond the one before.
const closingMarks = "，。、：；！？）”"

func ems(text string) (width float64) {
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case isWide(r), strings.ContainsRune("MWmw", r):
			width++
		case unicode.IsUpper(r):
			width += 0.72
		case strings.ContainsRune(" .,:;’'iljtfr", r):
			width += 0.34
		default:
			width += 0.6
		}
	}
	return width
}

// isWide reports whether r is a wide character, as in Chinese, where a line may break anywhere.
func isWide(r rune) bool { return r >= 0x2E80 }
