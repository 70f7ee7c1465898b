package graph

import (
	"regexp"
	"slices"
	"strings"

	"lastcoin/internal/typed"
)

// joints rewrite every way of joining two vertices as "-", ">", "<" or "~"
// (both directions), and every way of marking a weight as a colon.
var joints = []rewrite{
	{regexp.MustCompile(`(?i) and `), ", "},
	{regexp.MustCompile(`(?i)(\b\w|\d) to `), "$1>"},
	{regexp.MustCompile(` *(<[-–—=]*>|[↔⟷⇄⇆⇔~]) *`), "~"},
	{regexp.MustCompile(` *([-–—=]*>|[→⟶⇒]) *`), ">"},
	{regexp.MustCompile(` *(<[-–—=]*|←) *`), "<"},
	{regexp.MustCompile(` +[-‐‑–—−]+ +|[-‐‑–—−]+`), "-"}, // "A-B -C" has lost a vertex, and is no chain
	{regexp.MustCompile(` *[:=] *`), ":"},
	{regexp.MustCompile(`([\pL\d]) *\(([\d.]+)\)`), "$1:$2"},
}

// separators divide a list, from the loosest to the tightest.
var separators = []string{"\n", "()[]{}", "\t|", ";", ",", " "}

// tightPairs matches "A,B B,C", the one spelling in which a comma binds tighter than a space.
var tightPairs = regexp.MustCompile(`^\w+,\w+(,\d+)?( \w+,\w+(,\d+)?)+$`)

// lopsided matches one edge with a space on one side of its dash.
var lopsided = regexp.MustCompile(`^\w+( -|- )\w+(:|$)`)

// readList reads edges such as "AB", "1-2-3" or "(A, B)", and lone vertices.
func readList(text string) ([]link, error) {
	text = rewritten(text, joints)
	if tightPairs.MatchString(text) && !slices.ContainsFunc(typed.Words(text), isEdge) {
		text = strings.ReplaceAll(text, " ", "\n")
	}
	if words := strings.Split(text, " "); isWalkInPairs(words) {
		text = ""
		for pair := range slices.Chunk(words, 2) {
			text += strings.Join(pair, " ") + "\n"
		}
	}
	links, err := readPart(text, 0, true)
	if err == nil && len(links) == 1 && links[0].inRow && !strings.ContainsAny(text, "\t([{") &&
		(strings.ContainsAny(text, ",;") || links[0].bareWeight && isNumber(links[0].from)) {
		return nil, unclearRow(text)
	}
	return links, err
}

// isWalkInPairs recognises "A B B C C A", whose repeated letter shows where the pairs divide.
func isWalkInPairs(words []string) bool {
	return len(words) > 2 && len(words)%2 == 0 && strings.EqualFold(words[1], words[2]) && all(words, isVertex) && !slices.ContainsFunc(words, isNumber)
}

// readPart divides text at one of the separators, and each piece at the next, until
// it reaches a row or a single item. With whole, text is everything that was typed.
func readPart(text string, level int, whole bool) ([]link, error) {
	if level == len(separators) {
		return readItem(text)
	}
	separator := separators[level]
	pieces := split(text, separator)
	const firstCellLevel = 2 // lines and brackets divide rows, never cells
	switch {
	case level < firstCellLevel || len(pieces) < 2:
	case isVertex(pieces[0]) && isVertex(pieces[1]) && !slices.ContainsFunc(pieces, isEdge):
		return readRow(pieces)
	case separator == " " && lopsided.MatchString(text):
		return readItem(strings.Join(pieces, ""))
	case separator == " ":
		return readWords(pieces)
	// On its own, "1-2, 3" is an edge and a lone vertex.
	case len(pieces) == 2 && isEdge(pieces[0]) && isAmount(pieces[1]) && (!whole || level == firstCellLevel):
		return readWeighted(pieces[0], pieces[1])
	}
	var links []link
	for _, piece := range pieces {
		more, err := readPart(piece, level+1, whole && len(pieces) == 1)
		if err != nil {
			return nil, err
		}
		links = append(links, more...)
	}
	return links, nil
}

// split divides text at any of some characters, and drops the pieces that hold only punctuation.
func split(text, at string) []string {
	pieces := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(at, r) })
	for i := range pieces {
		pieces[i] = strings.Trim(pieces[i], " ,;")
	}
	return nonEmpty(pieces)
}

// readRow reads two vertices and any weight, each in a cell of its own.
func readRow(cells []string) ([]link, error) {
	l := link{from: vertexName(cells[0]), to: vertexName(cells[1]), text: strings.Join(cells, " "), inRow: true}
	if len(cells) > 3 || len(cells) == 3 && isVertex(cells[2]) && !isNumber(cells[2]) {
		return nil, unclearRow(l.text)
	}
	if len(cells) == 3 {
		l.weight, l.bareWeight = cells[2], true
	}
	return []link{l}, nil
}

func unclearRow(text string) error {
	return typed.Mistakef("It is not clear which vertices %s joins. Type each edge as AB or 1-2, or on a line of its own: two vertices, then any weight.",
		typed.Quote(text))
}

// readWords reads items that have only spaces between them. A number after an edge is its weight.
func readWords(words []string) ([]link, error) {
	var links []link
	for len(words) > 0 {
		more, err := readItem(words[0])
		used := 1
		if len(words) > 1 && isEdge(words[0]) && isAmount(words[1]) {
			more, err = readWeighted(words[0], words[1])
			used = 2
		}
		if err != nil {
			return nil, err
		}
		if isNumber(words[0]) {
			return nil, strayNumber(words[0])
		}
		links, words = append(links, more...), words[used:]
	}
	return links, nil
}

func readWeighted(edge, weight string) ([]link, error) {
	links, err := readItem(edge)
	for i, l := range links {
		if l.weight != "" {
			return nil, strayNumber(weight)
		}
		links[i].weight, links[i].bareWeight, links[i].text = weight, true, edge+" "+weight
	}
	return links, err
}

func nonEmpty(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
