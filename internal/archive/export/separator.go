package export

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Separator stands between cells.
type Separator string

// The separators.
const (
	Comma     Separator = ","
	Semicolon Separator = ";"
)

// SeparatorFor returns what Excel expects in the first locale of an Accept-Language
// header: semicolons where the decimal mark is a comma, and in Switzerland and Liechtenstein.
func SeparatorFor(acceptLanguage string) Separator {
	first, _, _ := strings.Cut(acceptLanguage, ",")
	first, _, _ = strings.Cut(first, ";")
	locale := language.Make(strings.TrimSpace(first))
	region, _ := locale.Region()
	if strings.Contains(message.NewPrinter(locale).Sprint(0.5), ",") || region.String() == "CH" || region.String() == "LI" {
		return Semicolon
	}
	return Comma
}
