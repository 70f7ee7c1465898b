package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

// column is one run's part of the table.
type column []cell

type cell struct{ label, value string }

func (c *column) add(label, format string, values ...any) {
	*c = append(*c, cell{label, fmt.Sprintf(format, values...)})
}

func (c *column) addTime(label string, d time.Duration) {
	c.add(label, "%.1f ms", d.Seconds()*1000)
}

func (c *column) addShare(label string, part, whole time.Duration) {
	c.add(label, "%.0f%%", 100*part.Seconds()/whole.Seconds())
}

func (c *column) addSpread(label string, s sample) {
	if len(s) > 0 {
		c.addTime(label+", median", s.percentile(50))
		c.addTime(label+", slowest", s.percentile(100))
	}
}

func (r *result) column() (c column) {
	c.add("Load", "%v", r.plan)
	c.add("Moves checked, none lost", "%d", r.checked)
	c.addSpread("A room joins", r.joins)
	c.addSpread("Next reaches a room", r.nexts)
	c.addSpread("Download during play", r.downloads)
	c.addFigures("", &r.server, r.plan)
	c.addFigures("Baseline: ", &r.baseline, r.plan)
	if r.plan.FlatOut && r.baseline.moves > 0 {
		c.add("Server's rate against the baseline", "%.0f%%", 100*r.server.rate()/r.baseline.rate())
	}
	return c
}

func (c *column) addFigures(prefix string, f *figures, p plan) {
	if f.moves == 0 {
		return
	}
	c.add(prefix+"Moves a second", "%.0f", f.rate())
	for _, percent := range []int{50, 90, 99} {
		c.addTime(fmt.Sprintf("%sTap to partner, p%d", prefix, percent), f.delays.percentile(percent))
	}
	c.addTime(prefix+"Tap to partner, max", f.delays.percentile(100))
	c.add(prefix+"View size", "%d B", f.meanViewSize())
	if p.FlatOut {
		c.addShare(prefix+"Tables in use", f.seated, f.elapsed)
	}
	c.addCPU(prefix+"Generator", f.ownCPU, f)
	if f.meter != nil {
		c.addCPU(prefix+"Server", f.drivenCPU, f)
	}
}

func (c *column) addCPU(who string, used time.Duration, f *figures) {
	c.addShare(who+" CPU, of one core", used, f.elapsed)
	c.add(who+" CPU for a move", "%d µs", used.Microseconds()/int64(f.moves))
}

// printTable puts columns side by side. A label that only some have stays among its neighbours.
func printTable(w io.Writer, columns ...column) error {
	var labels []string
	values := map[string][]string{}
	for i, c := range columns {
		next := 0
		for _, cell := range c {
			if values[cell.label] == nil {
				labels = slices.Insert(labels, next, cell.label)
				values[cell.label] = make([]string, len(columns))
			}
			next = slices.Index(labels, cell.label) + 1
			values[cell.label][i] = cell.value
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, label := range labels {
		fmt.Fprint(table, label)
		for _, value := range values[label] {
			fmt.Fprint(table, "\t", cmp.Or(value, "-"))
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
