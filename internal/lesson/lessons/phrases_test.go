package lessons

import (
	"strings"
	"testing"

	"lastcoin/internal/i18n"
	"lastcoin/internal/words"
)

func TestABookSaysEveryPhraseOfItsPlanAndASampleOfEach(t *testing.T) {
	for _, plan := range Published() {
		book, samples, seen := words.Stock(plan.Wording), plan.Samples(), map[words.Key]bool{}
		for _, phrase := range plan.Phrases() {
			key := phrase.Key()
			if book.Say(key) == "" {
				t.Errorf("%s: the book lacks %s", plan.Title, words.Catalogue()[key].ID)
			}
			if sample := book.Samples(key, samples)[0]; !seen[key] && !strings.Contains(book.Say(key), "{games") && sample != book.Text(phrase) {
				t.Errorf("%s says %q, but its sample is %q", plan.Title, book.Text(phrase), sample)
			}
			seen[key] = true
		}
		for _, version := range words.Versions(plan.Wording) {
			if sample := book.Samples(version.Key, samples)[0]; sample == "" || strings.Contains(sample, "<nil>") {
				t.Errorf("%s: %s reads %q", plan.Title, version.ID, sample)
			}
		}
	}
}

func TestABookHoldsNoOtherLessonsQuestions(t *testing.T) {
	for _, plan := range Published() {
		for _, other := range Published() {
			if said := words.Stock(plan.Wording).Text(other.Questions()[0]); other != plan && said != "" {
				t.Errorf("%s says %q", plan.Title, said)
			}
		}
	}
}

func TestDefaultsPassTheirOwnCheck(t *testing.T) {
	ids := map[string]bool{}
	for _, entry := range words.Catalogue() {
		if ids[entry.ID] {
			t.Errorf("%s is defined twice", entry.ID)
		}
		ids[entry.ID] = true
		for _, game := range []words.Game{{}, {LastWins: true, Flags: true}} {
			text := entry.Default(game)
			if err := entry.Check(text, i18n.English); err != nil {
				t.Errorf("%s: %v", entry.ID, err)
			}
			for _, param := range entry.Params {
				if !strings.Contains(text, "{"+param) {
					t.Errorf("%s never uses {%s}", entry.ID, param)
				}
			}
		}
	}
}
