package settings

import (
	"net/url"
	"reflect"
	"testing"
)

func FuzzReadSettings(f *testing.F) {
	for _, seed := range []string{
		"", "rules=custom&max=6&last=wins&start=21&act1=1m30&autopair=on", "rules=flags&word.rules.last=A&word.rules.last.loses=B&max=9",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, posted string) {
		values, err := url.ParseQuery(posted)
		if err != nil {
			return
		}
		// Even a refused form holds settings that can be shown, and saving them again changes nothing.
		settings := readSettings(t.Context(), values).Settings
		if again := readSettings(t.Context(), settingsValues(settings)); !again.Valid() || !reflect.DeepEqual(again.Settings, settings) {
			t.Errorf("%+v is read back as %+v", settings, again.Settings)
		}
	})
}
