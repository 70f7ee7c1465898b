package ui

import (
	"context"

	"github.com/a-h/templ"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

// toastPhrases are what a page's script may have to say when it cannot ask the server.
var toastPhrases = []struct {
	attribute string
	key       words.Key
}{{"data-offline", words.Offline}, {"data-sending", words.Sending}}

// Toasts returns the attributes that hold the script's messages. They go
// on a board's view, which may pass from one session to another.
func Toasts(book *words.Book) (attributes templ.OrderedAttributes) {
	for _, phrase := range toastPhrases {
		attributes = append(attributes, templ.KV[string, any](phrase.attribute, book.Say(phrase.key)))
	}
	return attributes
}

func stockToasts(ctx context.Context) templ.OrderedAttributes {
	return Toasts(words.Stock(words.Game{Language: i18n.Of(ctx)}))
}

// RewordedToasts is [Toasts] for a phone's view, with only the messages that the teacher has
// reworded. The [Screen] around it has the stock ones, so that they are not sent with every move.
func RewordedToasts(book *words.Book) (attributes templ.OrderedAttributes) {
	for _, phrase := range toastPhrases {
		if book.Reworded(phrase.key) {
			attributes = append(attributes, templ.KV[string, any](phrase.attribute, book.Say(phrase.key)))
		}
	}
	return attributes
}
