package main

import (
	"strings"
	"testing"
	"time"

	"lastcoin/internal/e2e/webtest"
)

func TestPercentilesAreNearestRanks(t *testing.T) {
	var s sample
	webtest.Equal(t, "of nothing", s.percentile(99), 0)
	for d := time.Duration(150); d > 0; d-- {
		s.add(d)
	}
	for percent, want := range map[int]time.Duration{0: 1, 50: 75, 90: 135, 99: 149, 100: 150} {
		webtest.Equal(t, "percentile", s.percentile(percent), want)
	}
}

func TestTableKeepsARareLabelAmongItsNeighbours(t *testing.T) {
	var table strings.Builder
	webtest.Must(t, printTable(&table, column{{"a", "1"}, {"c", "3"}}, column{{"a", "4"}, {"b", "5"}, {"c", "6"}}))
	webtest.Equal(t, "table", table.String(), "a  1  4\nb  -  5\nc  3  6\n")
}
