package i18n

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/language"
)

// Find returns the language for a code as people write it, such as "fr", "FR" or "pt_BR". It returns nil if there is none.
func Find(code string) *Language {
	if i := slices.IndexFunc(Languages, func(l *Language) bool { return l.Code == code }); i >= 0 {
		return Languages[i]
	}
	tag, err := language.Parse(strings.TrimSpace(code))
	if err != nil {
		return nil
	}
	return best(tag)
}

// Match returns the language that suits a browser's Accept-Language header, or nil.
func Match(acceptLanguage string) *Language {
	key := maphash.String(seed, acceptLanguage)
	found, known := matches.Get(key)
	if !known {
		found = best(accepted(acceptLanguage)...)
		matches.Add(key, found)
	}
	return found
}

// maxAccepted is more languages than anyone lists, and bounds the work that a header can cause.
const maxAccepted = 32

// accepted returns a header's languages, best first. It leaves out the entries that
// cannot be read, since one of those would make the parser refuse the whole header.
func accepted(header string) []language.Tag {
	entries := strings.SplitN(header, ",", maxAccepted+1)
	entries = slices.DeleteFunc(entries[:min(len(entries), maxAccepted)], func(entry string) bool {
		_, _, err := language.ParseAcceptLanguage(entry)
		return err != nil
	})
	tags, _, _ := language.ParseAcceptLanguage(strings.Join(entries, ","))
	return tags
}

// matches caches the result for each Accept-Language header, since every request has one and a
// school's phones send few different ones. The key is a hash, since a header may be long.
var (
	seed       = maphash.MakeSeed()
	matches, _ = lru.New[uint64, *Language](256) // it refuses only a size below one
)

var matcher = sync.OnceValue(func() language.Matcher {
	tags := make([]language.Tag, len(Languages))
	for i, l := range Languages {
		tags[i] = l.tag
	}
	return language.NewMatcher(tags)
})

func best(wanted ...language.Tag) *Language {
	if _, i, confidence := matcher().Match(wanted...); confidence != language.No {
		return Languages[i]
	}
	return nil
}
