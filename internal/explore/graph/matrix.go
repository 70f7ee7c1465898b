package graph

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastcoin/internal/typed"
)

// A matrix has a row and a column for each vertex. A cell that is not 0 or empty is an edge's weight.
type matrix struct {
	names []string // from its labels, if it has any
	rows  [][]string
}

// findMatrix takes rows from lines, from brackets or from between semicolons.
func findMatrix(text string) (matrix, bool) {
	lines := nonEmpty(strings.Split(text, "\n"))
	if len(lines) == 1 || strings.ContainsAny(text, "[({") {
		lines = split(text, "\n;()[]{}")
	}
	if len(lines) < 2 {
		return matrix{}, false
	}
	rows := cells(lines)
	if all(lines, func(line string) bool { return len(line) == len(lines) && strings.Trim(line, "01") == "" }) {
		for i, line := range lines {
			rows[i] = strings.Split(line, "")
		}
	}
	if m, ok := labelledMatrix(rows[0], rows[1:]); ok {
		return m, true
	}
	return matrix{rows: rows}, holdsNumbers(rows) && !couldBeEdges(rows)
}

// labelledMatrix recognises the vertices' names across the top, and perhaps down the side too.
func labelledMatrix(top []string, rows [][]string) (matrix, bool) {
	if len(top) == len(rows)+1 && !isNumber(top[0]) && (!isVertex(top[0]) || !isNumber(top[1])) {
		top = top[1:] // the corner
	}
	if len(top) != len(rows) || len(top) < 2 || !all(top, isVertex) {
		return matrix{}, false
	}
	var m matrix
	for i, row := range rows {
		name := vertexName(top[i])
		if slices.Contains(m.names, name) || namingOf(name) != namingOf(top[0]) {
			return matrix{}, false
		}
		m.names = append(m.names, name)
		if len(row) == len(top)+1 && vertexName(row[0]) == name {
			m.rows = append(m.rows, row[1:])
		}
	}
	if len(m.rows) == len(rows) {
		return m, len(top) > 2 || holdsNumbers(m.rows)
	}
	m.rows = rows
	return m, !isNumber(top[0]) && holdsNumbers(rows) && !couldBeEdges(rows)
}

// isMislabelled recognises a labelled matrix that findMatrix could not read. It has an empty corner, and is too wide for rows of edges.
func isMislabelled(text string) bool {
	rows := cells(nonEmpty(strings.Split(text, "\n")))
	return len(rows) > 1 && len(rows[0]) > 4 && rows[0][0] == "" && (isVertex(rows[0][1]) || isVertex(rows[0][2]))
}

func holdsNumbers(rows [][]string) bool {
	return all(slices.Concat(rows...), func(cell string) bool { return cell == "" || isAmount(cell) })
}

func isZero(cell string) bool { return strings.Trim(cell, "0,") == "" }
func isBit(cell string) bool  { return isZero(cell) || cell == "1" }

// couldBeEdges tells rows of two vertices and a weight from a matrix, which when it is small has the same shape.
func couldBeEdges(rows [][]string) bool {
	width := min(len(rows[0]), len(rows[1]))
	hollow := len(rows) == width // square, with only zeros on its diagonal
	for i, row := range rows {
		hollow = hollow && i < len(row) && isZero(row[i])
	}
	bits := all(slices.Concat(rows...), isBit)
	switch width {
	case 0, 1:
		return true
	case 2:
		return !hollow || !bits && rows[0][1] != rows[1][0]
	case 3:
		return !hollow && !bits
	default:
		return false
	}
}

func (m matrix) links(directed bool) ([]link, error) {
	if err := m.checkCells(); err != nil {
		return nil, err
	}
	n := len(m.rows)
	for len(m.names) < n {
		m.names = append(m.names, strconv.Itoa(len(m.names)+1))
	}
	if !directed {
		if err := m.checkSymmetry(); err != nil {
			return nil, err
		}
	}
	weighted := !all(slices.Concat(m.rows...), isBit)
	var links []link
	for i, row := range m.rows {
		for j, cell := range row {
			l := link{from: m.names[i], to: m.names[j], text: fmt.Sprintf("%s-%s:%s", m.names[i], m.names[j], cell)}
			if weighted {
				l.weight = cell
			}
			if !isZero(cell) {
				links = append(links, l)
			}
		}
	}
	if len(links) == 0 {
		return nil, typed.Mistakef("This matrix has only zeros, so the graph has no edge.")
	}
	joined := vertexNames(links)
	for _, name := range m.names {
		if !slices.Contains(joined, name) {
			links = append(links, link{from: name, text: name})
		}
	}
	return links, checkRunTogether(links)
}

// checkCells checks that the matrix is square and holds numbers. Empty cells may stand for
// zeros, but a few of them among written zeros are taken for missing numbers.
func (m matrix) checkCells() error {
	n, cells := len(m.rows), slices.Concat(m.rows...)
	strays := len(cells)-len(nonEmpty(cells)) < n && slices.Contains(cells, "0")
	for i, row := range m.rows {
		if j := slices.IndexFunc(row, func(cell string) bool { return cell != "" && !isAmount(cell) }); j >= 0 {
			return typed.Mistakef("%s, in row %d of the matrix, is not a number.", typed.Quote(row[j]), i+1)
		}
		if len(row) != n || strays && slices.Contains(row, "") {
			return typed.Mistakef("Row %d has %d numbers. An edge is two vertices and any weight, and a matrix of %d rows needs %d in each.", i+1, len(nonEmpty(row)), n, n)
		}
	}
	return nil
}

// checkSymmetry checks that the two halves of the matrix agree, unless only one is filled in.
func (m matrix) checkSymmetry() error {
	var above, below bool
	var differs error
	for i := range m.rows {
		for j := range i {
			upper, lower := cmp.Or(m.rows[j][i], "0"), cmp.Or(m.rows[i][j], "0")
			above, below = above || !isZero(upper), below || !isZero(lower)
			if upper != lower && differs == nil {
				differs = typed.Mistakef("The matrix has %s from %s to %s, but %s the other way. In this game an edge runs both ways.",
					typed.Quote(upper), m.names[j], m.names[i], typed.Quote(lower))
			}
		}
	}
	if above && below {
		return differs
	}
	return nil
}
