package typed_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"lastcoin/internal/typed"
)

func TestSearchIgnoresCaseAccentsAndOrder(t *testing.T) {
	for _, test := range []struct {
		text, title string
		found       bool
	}{
		{"  MATHS  10 ", "Year 10 maths", true},
		{"maths 11", "Year 10 maths", false},
		{"eleves", "Élèves de 3ème", true},
		{"e\u0301le\u0300ves", "ELEVES", true},
		{"STRASSE", "Hauptstraße", true},
		{"lodz", "Łódź", true},
		{"ΤΑΞΗΣ", "της τάξης", true},
		{"емкость", "ЁМКОСТЬ", true},
		{"ışık", "IŞIK", true},
		{"izmir", "İzmir", true},
		{"lop dai so", "Lớp Đại số", true},
		{"3年", "３年Ｂ組", true},
		{"مدرسة", "مَدْرَسَة", true},
		{"الصف 3", "الصف ٣ أ", true},
		{"الصف ۳ ا", "صف 3 أ", true},
		{"مدرسه الاولي", "مدرسة الأولى", true},
		{"رياضيات", "ريـاضـيات", true},
		{"شئون", "شؤون الطلاب", true},
		{"عبدالله", "صف عبد الله", true},
		{"عبد الله", "صف عبدالله", true},
		{"الصف 4", "الصف ٣ أ", false},
		{"数学，3班", "3班 数学", true},
		{"monday's", "Monday’s set", true},
		{"%", "Top set", false},
		{"100%", "100% effort", true},
		{"9_b", "9ab", false},
		{"9_b", "9_B", true},
	} {
		search, err := typed.ParseSearch(test.text)
		if err != nil || search.Finds(test.title) != test.found {
			t.Errorf("%q in %q: want %t (error %v)", test.text, test.title, test.found, err)
		}
	}
	if _, err := typed.ParseSearch(strings.Repeat("é", typed.MaxSearch+1)); !errors.Is(err, typed.ErrLongSearch) {
		t.Errorf("a long search: %v", err)
	}
}

func FuzzParseSearch(f *testing.F) {
	for _, seed := range []string{"Year 9", "ÉTÉ straße", "ΟΔΟΣ ılık", "100% _a_", "수학 ﬁ", "l’été", "\xf0ö"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		search, err := typed.ParseSearch(text)
		if err != nil {
			return
		}
		text = strings.ToValidUTF8(text, "") // as every title is
		for _, title := range []string{text, "a " + text + " z", strings.ToUpper(text), strings.ToLower(text), norm.NFC.String(text)} {
			if !search.Finds(title) {
				t.Errorf("%+q does not find %+q", text, title)
			}
		}
		if search.Finds("") != (len(search) == 0) {
			t.Errorf("%+q finds a title that has none of it", text)
		}
	})
}
