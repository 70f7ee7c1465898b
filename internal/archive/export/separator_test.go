package export

import "testing"

func TestTheSeparatorSuitsTheLocale(t *testing.T) {
	for want, headers := range map[Separator][]string{
		Comma:     {"", "*", "no such thing", "en-GB,de;q=0.8", "en-US", "ja", "es-MX,es;q=0.9", "he", "zh-CN"},
		Semicolon: {"de", "de-CH", "fr-FR,fr;q=0.9,en;q=0.8", "fr-CA", " PT-br ", "es-ES", "nl;q=0.9", "ru", "tr", "nb-NO"},
	} {
		for _, header := range headers {
			if got := SeparatorFor(header); got != want {
				t.Errorf("%q gets %q", header, got)
			}
		}
	}
}
