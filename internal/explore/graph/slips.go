package graph

import (
	"cmp"
	"slices"
	"strconv"

	"lastcoin/internal/typed"
)

// checkLinks refuses links that can each be read, but that together show a slip of the keyboard.
func checkLinks(links []link) error {
	switch {
	case len(links) == 0:
		return typed.Mistakef("There is no graph here. Type edges such as AB, BC, or a name such as cycle:5.")
	case len(links) == 1 && links[0].isLone() && len([]rune(links[0].text)) == 1 && !isNumber(links[0].from):
		return nil
	case len(links) == 1 && links[0].isLone(): // "5" or "Q3" was hardly meant as one vertex
		return unknownName(links[0].text)
	case all(links, link.isLone):
		return typed.Mistakef("%s is not joined to anything, and nor is any other vertex. Type each edge as AB or 1-2.", typed.Quote(links[0].text))
	}
	return cmp.Or(checkNaming(links), checkRunTogether(links), checkLone(links), checkBareWeights(links), checkRowsAmongEdges(links))
}

// checkNaming blames a vertex that is not named in the way that most are.
func checkNaming(links []link) error {
	uses := make([]int, len(namings))
	for _, l := range links {
		for _, name := range nonEmpty([]string{l.from, l.to}) {
			uses[namingOf(name)]++
		}
	}
	usual := namingOf(links[0].from)
	if uses[usual] < slices.Max(uses) {
		usual = slices.Index(uses, slices.Max(uses))
	}
	for _, l := range links {
		switch {
		case namingOf(l.from) == usual && namingOf(cmp.Or(l.to, l.from)) == usual:
		case l.isLone() && isNumber(l.from):
			return strayNumber(l.text)
		default:
			return typed.Mistakef("%s does not match the rest. Name the vertices all with single letters or all with numbers, as in AB, BC or 1-2, 2-3.",
				typed.Quote(l.text))
		}
	}
	return nil
}

func strayNumber(text string) error {
	return typed.Mistakef("It is not clear what the number %s belongs to. Type a weight as in AB:3 or 1-2:3, and put lone vertices last, after commas.",
		typed.Quote(text))
}

// checkRunTogether finds two numbers that have lost what stood between them, as in
// "1-2, 23" or "1-22-3". They show as a vertex far beyond the others.
func checkRunTogether(links []link) error {
	names := vertexNames(links)
	for _, l := range links {
		if n, _ := strconv.Atoi(l.from); n > max(len(names), 9) && len(names[0]) == 1 && (l.isLone() || l.midChain) {
			return typed.Mistakef("%s could be one vertex or two. Put a dash between numbered vertices and a comma between edges, as in 1-2, 2-3.", typed.Quote(l.from))
		}
	}
	return nil
}

// checkLone refuses a lone vertex that is more likely half of an edge, or a weight.
func checkLone(links []link) error {
	edges := slices.DeleteFunc(slices.Clone(links), link.isLone)
	joined := vertexNames(edges)
	isJoined := func(l link) bool { return slices.Contains(joined, l.from) }
	// As in a textbook, every vertex may be listed as well as the edges.
	if listed := slices.DeleteFunc(slices.Clone(links), link.isEdge); len(vertexNames(listed)) == len(vertexNames(links)) {
		links = slices.Concat(edges, slices.DeleteFunc(listed, isJoined))
	}
	lacksWeight := edges[len(edges)-1].weight == "" && slices.ContainsFunc(edges, func(l link) bool { return l.weight != "" })
	hasRows := slices.ContainsFunc(links, func(l link) bool { return l.inRow })
	for i, l := range links {
		switch {
		case l.isEdge() || l.weight != "":
		case hasRows || isJoined(l):
			return typed.Mistakef("%s stands alone, but looks like half of an edge. Give it its other end, or delete it.", typed.Quote(l.text))
		case isNumber(l.from) && (lacksWeight || slices.ContainsFunc(links[i:], link.isEdge)):
			return strayNumber(l.text)
		}
	}
	return nil
}

// checkBareWeights finds a gap in a column of weights. With numbers for names even one
// weight makes a column, since "2 5" may be "2 3 5" with a vertex missing.
func checkBareWeights(links []link) error {
	with := slices.DeleteFunc(slices.Clone(links), func(l link) bool { return !l.bareWeight })
	without := slices.IndexFunc(links, func(l link) bool { return l.isEdge() && l.weight == "" })
	if len(with) == 0 || without < 0 || len(with) == 1 && !isNumber(with[0].from) {
		return nil
	}
	return typed.Mistakef("%s seems to have a weight, and %s has none. Give every edge a weight, or none.", typed.Quote(with[0].text), typed.Quote(links[without].text))
}

// checkRowsAmongEdges refuses the "C D" of "AB, C D". In "AB, B C" the B cannot be lone, so that is an edge.
func checkRowsAmongEdges(links []link) error {
	joined := vertexNames(slices.DeleteFunc(slices.Clone(links), func(l link) bool { return l.inRow }))
	rows := slices.DeleteFunc(slices.Clone(links), func(l link) bool { return !l.inRow })
	if len(joined) > 0 && len(rows) == 1 && rows[0].weight == "" && !slices.Contains(joined, rows[0].from) && !slices.Contains(joined, rows[0].to) {
		return typed.Mistakef("%s could be an edge or two lone vertices. Type the edge as %s-%s.", typed.Quote(rows[0].text), rows[0].from, rows[0].to)
	}
	return nil
}

// checkNoCounts refuses a first row that may count the vertices and edges below it, as programming contests' files do.
func checkNoCounts(links []link) error {
	if len(links) < 3 || !links[0].inRow || links[0].weight != "" {
		return nil
	}
	if first, rest := links[0], links[1:]; first.from == strconv.Itoa(len(vertexNames(rest))) && first.to == strconv.Itoa(len(rest)) {
		return typed.Mistakef("%s could be an edge, or a count of the vertices and edges. Delete it if it is a count, or else type it as %s-%s.",
			typed.Quote(first.text), first.from, first.to)
	}
	return nil
}

// checkNoHeading refuses a first row such as "u v" above other letters, which may be the columns' heading.
func checkNoHeading(links []link) error {
	if len(links) < 2 || !links[0].inRow || links[0].weight != "" || isNumber(links[1].from) {
		return nil
	}
	first, below := links[0], vertexNames(links[1:])
	if slices.Contains([]string{"UV", "VW", "XY", "IJ", "ST"}, first.from+first.to) && !slices.Contains(below, first.from) && !slices.Contains(below, first.to) {
		return typed.Mistakef("%s could be an edge or a heading. Delete it if it is a heading, or else type it as %s-%s.", typed.Quote(first.text), first.from, first.to)
	}
	return nil
}
