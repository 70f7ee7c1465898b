package i18n

import "time"

// And lists items, as in "a, b and c".
func And[T any](items []T) Message {
	return List(items, func(most Message, last T) Message { return M("{most} and {last}", most, last) })
}

// Or lists choices, as in "a, b or c".
func Or[T any](items []T) Message {
	return List(items, func(most Message, last T) Message { return M("{most} or {last}", most, last) })
}

// List separates items with commas, and has join add the last.
func List[T any](items []T, join func(most Message, last T) Message) (list Message) {
	for i, item := range items {
		switch i {
		case 0:
			list = Verbatim(item)
		case len(items) - 1:
			list = join(list, item)
		default:
			list = M("{some}, {next}", list, item)
		}
	}
	return list
}

// Verbatim is a message that is the same in every language, such as a title that a teacher typed.
func Verbatim(value any) Message { return Message{"{value}", []any{value}} }

// Date writes a day, in its own zone.
func Date(t time.Time) Message {
	return M("{day} {month} {year}", t.Day(), months[t.Month()-1], t.Year())
}

// DateTime writes a time, in its own zone, to the minute.
func DateTime(t time.Time) Message {
	return M("{weekday} {day} {month} {year}, {time}", weekdays[t.Weekday()], t.Day(), months[t.Month()-1], t.Year(), t.Format("15:04"))
}

var (
	weekdays = []Message{M("Sun"), M("Mon"), M("Tue"), M("Wed"), M("Thu"), M("Fri"), M("Sat")}
	months   = []Message{
		M("Jan"), M("Feb"), M("Mar"), M("Apr"), M("May"), M("Jun"), M("Jul"), M("Aug"), M("Sep"), M("Oct"), M("Nov"), M("Dec"),
	}
)
