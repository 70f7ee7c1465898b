//go:build unix

package e2e_test

import (
	"fmt"
	"math/bits"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"lastcoin/internal/e2e/webtest"
	"lastcoin/internal/explore/graphgame"
	"lastcoin/internal/grundy"
)

// BenchmarkExplorer asks for every answer at the limit of every game: for each
// number of piles and each k, and on the largest graphs that fit and some that do
// not. Read cpu-ms/op, which includes the client: ns/op also counts the rests that
// the explorer takes when it is kept busy.
func BenchmarkExplorer(b *testing.B) {
	run := func(query string, status int) {
		b.Run(query[:min(len(query), 90)], func(b *testing.B) {
			visitor := webtest.Listen(b).Visitor()
			path := "/explore?" + query + "&set=1,2,3,4,5,6,7,8,9,10,11,12&divisors=2,3,4,5,6,7,8,9,10,11,12,13" + everyAnswer
			b.ReportAllocs()
			before := processorTime(b)
			for b.Loop() {
				webtest.Equal(b, "status", visitor.Get(path).Status, status)
			}
			b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
	for _, family := range grundy.Families {
		queries := hardestPiles(family)
		for _, query := range ifShort(queries[:1], queries) {
			run(query+"&first=computer", http.StatusOK)
		}
	}
	for _, family := range graphgame.Families {
		id := family.Example.Game
		for _, graph := range ifShort([]string{family.Graphs[0]}, hardestGraphs[id].fit) {
			run("game="+id+"&graph="+graph+"&first=computer", http.StatusOK)
		}
		for _, graph := range ifShort(nil, hardestGraphs[id].refused) {
			run("game="+id+"&graph="+graph, http.StatusUnprocessableEntity)
		}
	}
}

// A search stops at its limit of positions or of moves, so each game meets both: on a sparse graph and on a dense one.
var hardestGraphs = map[string]struct{ fit, refused []string }{
	"grim":        {[]string{"complete:14", "bipartite:7x7", "grid:4x4", "cycle:26"}, []string{"complete:20", "grid:5x5", "star:26"}},
	"kayles":      {[]string{"complete:20", "grid:2x13", "cycle:26", "grid:5x5"}, nil},
	"edge-nim":    {[]string{"complete:6", "cycle:3&weights=9"}, []string{"complete:7", "complete:7&weights=9", "cycle:26&weights=9"}},
	"vertex-nim":  {[]string{"complete:12", "complete:3&weights=9"}, []string{"complete:20&weights=9", "cycle:26&weights=2", "grid:5x5"}},
	"geography":   {[]string{"complete:12"}, []string{"bipartite:10x10", "grid:5x5"}},
	"loops":       {[]string{"complete:14", "bipartite:10x10", "wheel:26", "A-B-C-D-E-F-G-H-I-J-K-L-M-N-O-P-Q-R-S-T-U-V-W-X-Y-Z-A-N"}, nil},
	"triangle":    {[]string{"complete:5", "path:11"}, []string{"complete:6", "cycle:26"}},
	"transversal": {[]string{"complete:14", "cycle:14"}, []string{"complete:20", "cycle:26"}},
	"parity":      {[]string{"complete:7", "cycle:26", "grid:3x4"}, []string{"complete:14", "grid:5x5"}},
}

func hardestPiles(family *grundy.Family) []string {
	var queries []string
	add := func(limits grundy.Limits, options func(count int) []string) {
		for count := limits.Fewest; count <= limits.Most(); count++ {
			for _, piles := range fullestPiles(family, limits, count) {
				for _, option := range options(count) {
					queries = append(queries, "game="+family.Example.Game+"&piles="+commas(piles)+option)
				}
			}
		}
	}
	add(family.Limits, func(count int) []string { return hardestOptions(family.Example, count) })
	if family.Example.Sets != "" {
		add(grundy.ListedSetLimits, func(count int) []string { return []string{"&sets=" + commas(largestSets(count))} })
	}
	return queries
}

func fullestPiles(family *grundy.Family, limits grundy.Limits, count int) [][]int {
	largest := limits.Largest(count)
	full := slices.Repeat([]int{largest}, count)
	switch {
	case limits.InAll:
		return [][]int{{0, largest}, {largest / 2, largest / 2}}
	case family.Example.Game == "sharing":
		return [][]int{full, {largest, largest, 0}, {largest, largest, largest / 2}}
	default:
		return [][]int{full}
	}
}

func hardestOptions(has grundy.Form, count int) []string {
	sizes := []int{1, 2, 3, 4, 5, 6, 7}[:count]
	switch {
	case has.Last != "":
		return []string{"", "&last=loses"}
	case has.Base != "":
		return []string{"&base=2", "&base=3,2,5", "&base=200"}
	case has.Sets != "":
		return []string{"&sizes=" + commas(sizes)}
	case has.K != "":
		var options []string
		for _, k := range sizes {
			options = append(options, fmt.Sprint("&k=", k))
		}
		return options
	default:
		return []string{""}
	}
}

// largestSets returns as many sets as may be listed: every single pile, so that every position is reached, and then those with the most moves.
func largestSets(count int) []grundy.PileSet {
	var sets []grundy.PileSet
	for set := 1; set < 1<<count; set++ {
		sets = append(sets, grundy.PileSet(set))
	}
	rank := func(set grundy.PileSet) int { return (bits.OnesCount8(uint8(set)) + count - 2) % count }
	slices.SortStableFunc(sets, func(a, b grundy.PileSet) int { return rank(b) - rank(a) })
	return sets[:min(len(sets), grundy.MaxPileSets)]
}

func commas[T any](items []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(items), "[]"), " ", ",")
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	webtest.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
