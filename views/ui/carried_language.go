package ui

import (
	"context"
	"slices"
	"strings"

	"lastcoin/internal/i18n"
)

// CarriedParam holds the language that a student brings from a class to the pages that follow it.
// It is passed from link to link and is never stored, so it cannot reach the next user of a shared laptop.
const CarriedParam = "in"

// afterClass are the paths of those pages.
var afterClass = []string{ChallengesPath, "/solo", "/lessons/", "/explore", "/privacy", "/accessibility"}

// CarriesLanguage reports whether a path's page reads [CarriedParam].
func CarriesLanguage(path string) bool {
	return strings.Contains(path, aloneSuffix) || slices.ContainsFunc(afterClass, func(start string) bool { return strings.HasPrefix(path, start) })
}

type carriedKey struct{}

// Carrying makes [URL] add a language to each link whose page reads [CarriedParam].
func Carrying(ctx context.Context, language *i18n.Language) context.Context {
	return context.WithValue(ctx, carriedKey{}, language)
}

func carried(ctx context.Context) *i18n.Language {
	language, _ := ctx.Value(carriedKey{}).(*i18n.Language)
	return language
}

func withCarriedLanguage(ctx context.Context, path string) string {
	if !CarriesLanguage(path) || carried(ctx) == nil {
		return path
	}
	end, separator := strings.IndexByte(path+"#", '#'), "?"
	if strings.Contains(path[:end], "?") {
		separator = "&"
	}
	return path[:end] + separator + CarriedParam + "=" + carried(ctx).Code + path[end:]
}
