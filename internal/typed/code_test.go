package typed_test

import (
	"strings"
	"testing"

	"lastcoin/internal/typed"
)

func TestACodeIsReadHoweverItArrives(t *testing.T) {
	for _, text := range []string{
		"ＭＹ５６Ｈ６７Ｘ", "ｍｙ５６\u3000ｈ６７ｘ", "МУ56Н67Х", "му56 н67х", "ΜΥ56Η67Χ", "MY٥٦H٦٧X", "\u200fMY۵۶ H۶۷X\u200e", "m y 5 6 h 6 7 x",
		"https://school.example/j/MY56H67X?utm_source=x", "https://school.example/j/MY56H67X?ref=CD25CD25#top",
		"HTTP://192.168.1.20:8080/J/MY56H67X", "school.example/coins/j/my56%20h67x/", "/j/MY 56 H6 7X",
		"Join at https://school.example/j/MY56H67X, before nine.", "(https://school.example/j/MY56H67X)",
		"请打开https://school.example/j/MY56H67X加入", "Ссылка: http://maths-pc/j/MY56H67X тут",
		"https://filter.example/?url=https%3A%2F%2Fschool.example%2Fj%2FMY56H67X%3Fa%3Db&data=05",
		"https://school.example/?code=my56h67x", "The code is MY56 H67X.", "MY56H67X (that is MY56-H67X)",
		"Room 2569 MY56 H67X", "MY56 H67X, 2569", "Call 5678 9256 or use MY56H67X", "https://zoom.example/j/98765432109?pwd=CD25CD25.1 then school.example/j/MY56H67X",
		"Zoom: https://zoom.example/j/9876543210, code MY56 H67X", "school.example/j/MY56H67X or https://other.example/j/intro",
	} {
		if got, err := typed.Code(text); got != "MY56H67X" || err != nil {
			t.Errorf("Code(%q) = %q, %v", text, got, err)
		}
	}
}

func TestARefusedCodeIsToldWhy(t *testing.T) {
	for text, want := range map[string]string{
		"MY56H67XX":               "this has 9",
		"МУ56Н67Ж":                "character Ж",
		"CD25 MY56 H67X":          "more than one",
		"K7F0 M2C9":               "character 0",
		"":                        "this has 0",
		"/j/MY56H67X /j/CD25CD25": "more than one",
		"MY56H67X or CD25CD25":    "more than one",
		"Go to https://school.example/j/MY56H6 and wait": "this has 6",
		"https://school.example/j/MY56H67?ref=CD25CD25":  "this has 7",
	} {
		if _, err := typed.Code(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Code(%q) = %v, want %q", text, err, want)
		}
	}
}

func FuzzCode(f *testing.F) {
	for _, seed := range []string{"MY56H67X", " my56-h67x ", "MYSG HG7X", "https://school.example/j/MY56H67X", "МУ56Н67Х", "MY56"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		code, err := typed.Code(text)
		if err != nil {
			return
		}
		if len(code) != typed.CodeLength || strings.Trim(code, typed.CodeLetters+typed.CodeDigits) != "" {
			t.Fatalf("%q is read as %q, which is no code", text, code)
		}
		for _, twin := range []string{code[:4] + " " + code[4:], strings.ToLower(code), "http://school.example/j/" + code, " " + text + "\n"} {
			if got, err := typed.Code(twin); got != code {
				t.Errorf("%q is %q, but %q is %q, %v", text, code, twin, got, err)
			}
		}
	})
}
