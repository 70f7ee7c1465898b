package account_test

import (
	"fmt"
	"strings"
	"testing"

	"lastcoin/internal/account"
)

func TestColleaguesAreReadAsPeopleTypeThem(t *testing.T) {
	teachers := []account.Teacher{
		{ID: 1, Email: "me@school.example"},
		{ID: 2, Email: "maths@school.example"},
		{ID: 3, Email: "ta@school.example", Invited: true},
		{ID: 4, Email: "left@school.example", Disabled: true},
	}
	for typed, want := range map[string]string{
		" MATHS@School.Example, ":                                        "[2]",
		"maths @ school.example":                                         "[2]",
		"Head of Maths <maths@school.example>":                           "[2]",
		"maths@school.example ta@school.example":                         "[2 3]",
		"Maths, Head of <maths@school.example>; TA <ta@school.example>;": "[2 3]",
		"me@school.example,ta@school.example":                            "[3]",
		"maths@school.example，ta@school.example":                         "[2 3]",
		"Me@school.example":                                              "your own address",
		"":                                                               "type a colleague’s email address",
		"maths":                                                          "type a colleague’s email address",
		"maths@school.example, nobody@school.example":                    "no teacher here can sign in as nobody@school.example",
		"left@school.example":                                            "no teacher here can sign in as left@school.example",
	} {
		ids, err := account.ParseColleagues(typed, teachers[0], teachers)
		if got := fmt.Sprint(ids, err); !strings.Contains(got, want) || err != nil && ids != nil {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}
