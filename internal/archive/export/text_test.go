package export

import "testing"

func TestTextStaysText(t *testing.T) {
	for title, want := range map[string]string{
		`Year 10 maths`:         `"Year 10 maths"`,
		`Mon 2 Jan 2006, 15:04`: `"Mon 2 Jan 2006, 15:04"`,
		`Élèves, "3ème"; 数学`:    `"Élèves, ""3ème""; 数学"`,
		`10B`:                   `"10B"`,
		`9E`:                    `"9E"`,
		`May`:                   `"May"`,
		`a=b, -c`:               `"a=b, -c"`,
		`=1+1`:                  `"'=1+1"`,
		` +A1`:                  `"' +A1"`,
		`-A1`:                   `"'-A1"`,
		`@SUM(A1)`:              `"'@SUM(A1)"`,
		`＝A1`:                   `"'＝A1"`,
		"\tA1":                  "\"'\tA1\"",
		`a;=A1;=A2`:             `"a;'=A1;'=A2"`,
		`9/1`:                   `"'9/1"`,
		`007`:                   `"'007"`,
		`10E2`:                  `"'10E2"`,
		`3 March`:               `"'3 March"`,
		`9:30 am`:               `"'9:30 am"`,
		`3 mai`:                 `"'3 mai"`,
		`1. Mai`:                `"'1. Mai"`,
		`2 févr. 2027`:          `"'2 févr. 2027"`,
		`3 de Março de 2027`:    `"'3 de Março de 2027"`,
		`3 МАЯ`:                 `"'3 МАЯ"`,
		`2027年5月3日`:             `"'2027年5月3日"`,
		`９／１`:                   `"'９／１"`,
		`3 Sept`:                `"'3 Sept"`,
		`VRAI`:                  `"'VRAI"`,
		` falsch`:               `"' falsch"`,
		`3 maisons`:             `"3 maisons"`,
		`Year 9 Set 1`:          `"Year 9 Set 1"`,
		`9A`:                    `"9A"`,
		`3年2組`:                  `"3年2組"`,
		`True`:                  `"'True"`,
	} {
		if got := text(title, Comma); got != want {
			t.Errorf("%q: got %s, want %s", title, got, want)
		}
	}
	if got, want := text("a,=A1;=A2", Semicolon), `"a,'=A1;=A2"`; got != want {
		t.Errorf("with semicolons: got %s, want %s", got, want)
	}
}
