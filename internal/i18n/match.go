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
		tags, _, _ := language.ParseAcceptLanguage(acceptLanguage) // a header that cannot be read asks for nothing
		found = best(tags...)
		matches.Add(key, found)
	}
	return found
}

// Every tap carries the header, and a school's phones send few different ones. They are kept by hash, since one may be long.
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
