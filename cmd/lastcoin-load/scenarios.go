package main

import (
	"strings"
	"time"
)

// scenario is a load that one of the project's targets is stated for.
type scenario struct {
	name          string
	rooms, phones int
	flatOut       bool // and then the baseline
	lessons       int  // if set, that many short ones replace the timed play
	settle        time.Duration
	slowDisk      bool
	stored        int // sessions to play first, which are then exported throughout the timed play
}

var scenarios = []scenario{
	{name: "class", rooms: 1, phones: 30},
	// 4,500 pairs can make 35,000 moves a second before the pause between games holds them back.
	{name: "flat-out", rooms: 300, phones: 30, flatOut: true},
	{name: "3000", rooms: 100, phones: 30},
	{name: "9000", rooms: 300, phones: 30},
	{name: "classes", rooms: 33, phones: 30},
	{name: "hall", rooms: 1, phones: 1000},
	{name: "slow-disk", rooms: 1, phones: 1000, slowDisk: true},
	// Rooms stay in memory for two minutes, and Go may take two more to collect them.
	{name: "lessons", rooms: 1, phones: 30, lessons: 500, settle: 5 * time.Minute},
	{name: "stored-1000", rooms: 1, phones: 30, stored: 1000},
	{name: "stored-10000", rooms: 1, phones: 30, stored: 10_000},
}

func scenarioNames() string {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	return strings.Join(names, ",")
}

func (s scenario) plan(duration time.Duration, inFlight int) plan {
	if s.lessons > 0 {
		duration = 0
	}
	return plan{Rooms: s.rooms, Phones: s.phones, Duration: duration, FlatOut: s.flatOut, InFlight: inFlight, Lessons: max(s.lessons, 1)}
}

// history is the quickest way to play the scenario's stored sessions.
func (s scenario) history(inFlight int) plan {
	const atOnce = 100
	return plan{Rooms: atOnce, Phones: 2, InFlight: inFlight, Lessons: s.stored / atOnce}
}
