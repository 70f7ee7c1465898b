package account

import (
	"fmt"
	"strings"
	"testing"
)

func TestACommaForADotIsRefusedInAList(t *testing.T) {
	for list, want := range map[string]string{
		"ann@school.example\nbo@school,example":        "“bo@school,example”",
		"Ann <ann@school,ac.uk>, bo@school.ac.uk":      "“ann@school,ac.uk”",
		"ann@school.example,Ann\nbo@school.example,Bo": "[ann@school.example bo@school.example]",
		"ann@intranet,bo@intranet":                     "[ann@intranet bo@intranet]",
	} {
		if got := fmt.Sprint(parseEmails(list)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", list, got, want)
		}
	}
}
