// Package preview is a teacher's rehearsal: the board, the console and a phone on one page.
package preview

import (
	"slices"
	"time"

	"github.com/a-h/templ"

	"lastcoin/internal/i18n"
	"lastcoin/internal/session"
	"lastcoin/views/console"
	"lastcoin/views/phone"
	"lastcoin/views/setup"
)

// The page, and its live regions.
const (
	Path        = "/preview"
	ConsolePath = Path + "/console"
	PhonePath   = Path + "/phone"
	DeskPath    = Path + "/paper"
)

// What Start again may start from. Any other value is the ID of a lesson or of a preset.
const (
	FromSame     = "same"
	FromLatest   = "latest"
	FromStandard = "standard"
)

// Typed describes settings that come straight from the form.
var Typed = i18n.M("The settings you chose")

// Named describes the settings of a session or a preset.
func Named(name string) i18n.Message { return i18n.M("The settings of “{name}”", name) }

// Withheld is the one control that a preview lacks. It has no code to replace,
// and nobody could come back to the emptied lobby.
const Withheld = session.NewCode

// View is everything on the page.
type View struct {
	Console, Phone templ.Component
	Desk           templ.Component // in place of Phone, with no devices
	Lesson         string          // the ID of the one being rehearsed
	Source         i18n.Message    // of the settings in use, or zero for the standard ones
	Language       *i18n.Language  // of the board and the phone
	HasSession     bool            // the teacher has a latest session to take settings from
	Offers         []setup.Offer
	Presets        []session.Preset
	Patience       time.Duration // before a stand-in takes the teacher's turn
	// Phones holds every lesson's phone views, since this page
	// follows a preview that is started in another tab.
	Phones []phone.Lesson
}

// assets names the page's stylesheets, and its phone's scripts.
func (v View) assets() (styles, scripts []string) {
	styles = slices.Concat(console.Styles, phone.Styles)
	for _, l := range v.Phones {
		styles = append(styles, l.PhoneStyles()...)
	}
	scripts = []string{"phone"}
	if v.Desk != nil {
		scripts = []string{"paper"}
	}
	return append(styles, "preview"), scripts
}

func withholding(v console.View) console.View {
	view := *v.ConsoleView
	view.Allowed = slices.DeleteFunc(slices.Clone(view.Allowed), func(a session.Action) bool { return a == Withheld })
	v.ConsoleView = &view
	return v
}
