package ui

import "github.com/a-h/templ"

// CodeField asks for a join code.
func CodeField(label, typed, problem string) Field {
	return Field{
		Name: "code", Label: label, Value: typed, Error: problem,
		Attrs: templ.Attributes{
			"required": true, "autofocus": true, "autocomplete": "off",
			"autocapitalize": "characters", "autocorrect": "off", "spellcheck": "false",
		},
	}
}
