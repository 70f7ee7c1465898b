package ui

import "lastcoin/views/markup"

// Post is a [Form] around its children.
func Post(path string) markup.Func { return Form(path, markup.Children) }

// Form works without script, and htmx sends it when there is script.
func Form(path string, fields markup.Func) markup.Func {
	return func(w *markup.Writer) {
		action := URL(w.Context(), path)
		w.Add(`<form method="post" action="{}" hx-post="{}">`, action, action)
		fields(w)
		w.Add(`</form>`)
	}
}

// Hidden is a number that a form sends back.
func Hidden(name string, value int) markup.Func {
	return func(w *markup.Writer) { w.Add(`<input type="hidden" name="{}" value="{}">`, name, value) }
}
