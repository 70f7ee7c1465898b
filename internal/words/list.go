package words

import (
	"fmt"
	"strings"
)

// List joins numbers with commas and, before the last, a phrase such as [Or].
func (b *Book) List(numbers []int, last Key) string {
	return series(numbers, func(most, final string) string { return b.Say(last, most, final) })
}

// Series writes "a, b and c" in English, for the pages that teachers cannot reword.
func Series[T any](items []T, conjunction string) string {
	return series(items, func(most, final string) string { return most + " " + conjunction + " " + final })
}

func series[T any](items []T, join func(most, final string) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	last := len(texts) - 1
	if last < 1 {
		return strings.Join(texts, "")
	}
	return join(strings.Join(texts[:last], ", "), texts[last])
}
