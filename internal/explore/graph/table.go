package graph

import (
	"regexp"
	"slices"
	"strings"

	"lastcoin/internal/typed"
)

// A table is rows from a spreadsheet under a heading. Rows with no heading are read as a list.
type table struct {
	heading []string
	rows    [][]string
}

// What a heading calls each column, in the site's languages.
var (
	fromColumn   = regexp.MustCompile(`(?i)^(from|source|src|start|tail|von|de|desde|origen?m?|origin|od|z|从|起点|من)( |$)`)
	toColumn     = regexp.MustCompile(`(?i)^(to|target|dst|dest|destination|end|head|nach|à|vers|hasta|para|destino|do|到|终点|إلى)( |$)`)
	weightColumn = regexp.MustCompile(`(?i)^(weights?|wt|w|cost|length|distance|value|gewicht|poids|peso|waga|权重|الوزن)( |$)`)
	vertexColumn = regexp.MustCompile(`(?i)^((node|vertex)\b|v$)`)
	indexColumn  = regexp.MustCompile(`(?i)^(|#|id|index|row|no\.?|nr\.?|n°)$`)
)

// findTable looks for a heading, with nothing above it but a title.
func findTable(text string) (table, bool) {
	rows := cells(nonEmpty(strings.Split(text, "\n")))
	for i := range len(rows) - 1 {
		if isHeading(nonEmpty(rows[i]), nonEmpty(rows[len(rows)-1])) {
			return table{rows[i], rows[i+1:]}, true
		}
		if title := nonEmpty(rows[i]); len(title) > 1 || !longWord.MatchString(strings.Join(title, "")) || !isTitle(title[0]) {
			break
		}
	}
	return table{}, false
}

func isTitle(text string) bool {
	_, err := readList(text)
	return err != nil
}

// isHeading reports whether some cells are labels, and cannot be a row like the last.
func isHeading(labels, last []string) bool {
	if len(labels) < 2 || len(last) == 0 || slices.ContainsFunc(labels, isAmount) {
		return false
	}
	if !all(labels, isVertex) && slices.ContainsFunc(labels, fromColumn.MatchString) && slices.ContainsFunc(labels, toColumn.MatchString) {
		return true
	}
	return all(labels, func(label string) bool {
		if isVertex(label) { // such as u and v
			return isNumber(last[0]) || len(labels) == 3 && strings.EqualFold(labels[2], "w") && isAmount(last[len(last)-1])
		}
		return isTitle(label) && !strings.ContainsAny(label, "-<>:")
	})
}

// cells divides lines at the separator that the last one uses, and drops the columns that are empty throughout.
func cells(lines []string) [][]string {
	const mostColumns = 4 * MaxVertices
	var rows [][]string
	var used [mostColumns]bool
	for _, line := range lines {
		row := strings.Fields(line)
		for _, separator := range []string{"\t", "|", ";", ","} {
			if strings.Contains(lines[len(lines)-1], separator) {
				row = strings.SplitN(line, separator, mostColumns)
				break
			}
		}
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
			used[min(i, mostColumns-1)] = used[min(i, mostColumns-1)] || row[i] != ""
		}
		rows = append(rows, row)
	}
	for r, row := range rows {
		rows[r] = nil
		for i, cell := range row {
			if used[min(i, mostColumns-1)] {
				rows[r] = append(rows[r], cell)
			}
		}
	}
	return rows
}

// columns returns where the two ends and any weight are: as the heading names them, or else in that order.
func (t table) columns() ([]int, error) {
	columns := []int{-1, -1, -1}
	var others []int
	for i, label := range t.heading {
		role := slices.IndexFunc([]*regexp.Regexp{fromColumn, toColumn, weightColumn}, func(name *regexp.Regexp) bool { return name.MatchString(label) })
		switch {
		case role >= 0 && columns[role] < 0 && len(label) > 1: // the z of "x y z" and the w of "v w" go by their places
			columns[role] = i
		case i > 0 || !indexColumn.MatchString(label):
			others = append(others, i)
		}
	}
	namesWeight := columns[2] >= 0
	for role := range columns {
		if columns[role] < 0 && len(others) > 0 {
			columns[role], others = others[0], others[1:]
		}
	}
	// A column that is not called a weight is one only if it comes last, and is not called something else.
	switch weight := columns[2]; {
	case namesWeight || weight < 0:
	case weight < max(columns[0], columns[1]) || t.heading[weight] != "" && indexColumn.MatchString(t.heading[weight]):
		others = []int{weight}
	case vertexColumn.MatchString(t.heading[weight]):
		others = []int{min(columns[0], columns[1])}
	}
	if len(others) > 0 {
		return nil, typed.Mistakef("The column %s is one too many. Keep two columns of vertices, and one of weights if there are any.", typed.Quote(t.heading[others[0]]))
	}
	return slices.DeleteFunc(columns, func(i int) bool { return i < 0 }), nil
}

func (t table) links() ([]link, error) {
	columns, err := t.columns()
	if err != nil {
		return nil, err
	}
	last := t.heading[len(t.heading)-1]
	if !weightColumn.MatchString(last) && all(t.rows, func(row []string) bool { return len(row) < len(t.heading) }) {
		return nil, typed.Mistakef("There is nothing below the heading %s.", typed.Quote(last))
	}
	var links []link
	for _, row := range t.rows {
		if slices.Equal(row, t.heading) {
			continue
		}
		more, err := t.readRow(row, columns)
		if err != nil {
			return nil, err
		}
		links = append(links, more...)
	}
	return links, nil
}

func (t table) readRow(row []string, columns []int) ([]link, error) {
	text := typed.Quote(strings.Join(nonEmpty(row), " "))
	if len(row) > len(t.heading) {
		return nil, typed.Mistakef("The row %s has more cells than the heading.", text)
	}
	picked := make([]string, max(len(columns), 2))
	for role, i := range columns {
		if i < len(row) {
			picked[role] = row[i]
		}
	}
	filled := nonEmpty(picked)
	second := t.heading[columns[min(1, len(columns)-1)]]
	switch edge := rewritten(picked[0], joints); {
	case isVertex(picked[0]) && isVertex(picked[1]) && (isVertex(second) || !weightColumn.MatchString(second)):
		return readRow(filled)
	case isEdge(edge) && len(columns) == 2 && isAmount(picked[1]) && !toColumn.MatchString(second):
		return readWeighted(edge, picked[1])
	default:
		return nil, typed.Mistakef("The row %s does not have two vertices. Name each with one letter, or with a number.", text)
	}
}
