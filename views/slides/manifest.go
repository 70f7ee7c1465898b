package slides

import (
	"embed"
	"html"
	"strings"

	"github.com/google/uuid"

	"lastcoin/internal/i18n"
)

// OfficeHost serves the script that every Office add-in must load.
const OfficeHost = "https://appsforoffice.microsoft.com"

// NeedsHTTPS explains why a server has no add-in to offer.
var NeedsHTTPS = i18n.M("PowerPoint loads add-ins only over https, and this server has no https address. " +
	"Your IT team can give it one, and set LASTCOIN_URL to it. Until then, open the board in a browser window beside your slides.")

// Icons holds the files that the manifest names, in the folder icons.
//
//go:embed icons
var Icons embed.FS

//go:embed manifest.xml
var manifest string

// Manifest describes to Office the add-in of the server at site. Its ID follows from
// that URL, so it outlives upgrades and restores, and no two servers share one.
func Manifest(site string) []byte {
	id := uuid.NewSHA1(uuid.NameSpaceURL, []byte(site+"/addin"))
	return []byte(strings.NewReplacer("{id}", id.String(), "{site}", html.EscapeString(site)).Replace(manifest))
}
