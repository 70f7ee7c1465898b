package graph

import (
	"regexp"
	"slices"
	"strings"

	"lastcoin/internal/typed"
)

// A naming is one way to name vertices: 1, V1 or A.
type naming struct {
	vertex *regexp.Regexp // a whole text that is one name
	name   *regexp.Regexp
	item   *regexp.Regexp // a vertex, an edge or a chain of edges, and then any weight
}

// newNaming takes the patterns of a name, of an item's vertices with N for each name, and of a weight.
func newNaming(name, vertices, weight string) naming {
	return naming{
		vertex: regexp.MustCompile(`^` + name + `$`),
		name:   regexp.MustCompile(name),
		item:   regexp.MustCompile(`^(` + strings.ReplaceAll(vertices, "N", name) + `)(` + weight + `)?$`),
	}
}

const (
	chain     = `N(?:[-<>~]N)*`
	anyWeight = `:[^:]+` // checked later, so that a bad one is refused as a weight
)

var (
	byNumber = newNaming(`\d+`, chain, anyWeight)
	namings  = []naming{byNumber, newNaming(`\pL\d+`, chain+`|NN`, anyWeight), newNaming(`\pL`, chain+`|NN`, anyWeight+`|\d[\d.]*`)}

	amount       = regexp.MustCompile(`^-?\d+([.,]\d+)?$`)
	leadingZeros = regexp.MustCompile(`(^|\D)0+(\d)`)
	longWord     = regexp.MustCompile(`\pL{3}`)
	mixedNames   = regexp.MustCompile(`^[\pL\d]+([-<>~][\pL\d]+)+(:|$)`)
)

// namingOf returns the index of the naming that a vertex's name follows, or -1.
func namingOf(name string) int {
	return slices.IndexFunc(namings, func(n naming) bool { return n.vertex.MatchString(name) })
}

func isVertex(text string) bool { return namingOf(text) >= 0 }
func isNumber(text string) bool { return byNumber.vertex.MatchString(text) }

// isAmount reports whether text was meant as a number, though perhaps not a whole one.
func isAmount(text string) bool { return amount.MatchString(text) }

func isEdge(text string) bool {
	links, err := readItem(text)
	return err == nil && links[0].isEdge()
}

func vertexName(text string) string {
	return strings.ToUpper(leadingZeros.ReplaceAllString(text, "$1$2"))
}

// readItem reads a word such as "A", "AB:3" or "1>2>3".
func readItem(item string) ([]link, error) {
	for _, n := range namings {
		if match := n.item.FindStringSubmatch(item); match != nil {
			return n.links(match[1], link{text: item, weight: strings.TrimPrefix(match[2], ":")}), nil
		}
	}
	switch {
	case longWord.MatchString(item):
		return nil, unknownName(item)
	case mixedNames.MatchString(item):
		return nil, typed.Mistakef("%s is not an edge. Name the vertices all with single letters or all with numbers, as in AB, BC or 1-2, 2-3.", typed.Quote(item))
	default:
		return nil, typed.Mistakef("%s is not an edge. Type each edge as AB or 1-2, with commas between.", typed.Quote(item))
	}
}

// links returns a copy of l for each edge in a chain of vertices.
func (n naming) links(chain string, l link) []link {
	vertices, joints := n.name.FindAllString(chain, -1), n.name.Split(chain, -1)
	if len(vertices) == 1 {
		l.from = vertexName(chain)
		return []link{l}
	}
	var links []link
	for i := 1; i < len(vertices); i++ {
		left, right := vertexName(vertices[i-1]), vertexName(vertices[i])
		joint := "-"
		if i < len(joints) {
			joint = joints[i]
		}
		if joint != "<" {
			l.from, l.to, l.midChain = left, right, i > 1
			links = append(links, l)
		}
		if joint == "<" || joint == "~" {
			l.from, l.to, l.midChain = right, left, i < len(vertices)-1
			links = append(links, l)
		}
	}
	return links
}

func unknownName(word string) error {
	return typed.Mistakef("%s is neither an edge nor a named graph. Give each vertex one letter, as in AB, BC, or type %s.",
		typed.Quote(word), namedExamples)
}
