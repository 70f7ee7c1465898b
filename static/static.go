// Package static holds the stylesheets, scripts and fonts, and serves them.
//
// Every file is served under one version that changes whenever any file does,
// so browsers may keep them for ever and files may name each other relatively.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
)

//go:embed css js/*.js fonts vendor icon.svg
var files embed.FS

// The container image has no table of media types to consult.
var mediaTypes = map[string]string{
	".css":     "text/css; charset=utf-8",
	".js":      "text/javascript; charset=utf-8",
	".svg":     "image/svg+xml",
	".png":     "image/png",
	".woff2":   "font/woff2",
	".LICENSE": "text/plain; charset=utf-8",
}

var assets, version = load()

func load() (map[string]asset, string) {
	all, digest := map[string]asset{}, sha256.New()
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(name)
		digest.Write(content)
		all[name] = newAsset(content, func() []byte { return minified(name, content) })
		return err
	})
	if err != nil {
		panic(err) // the files are part of the program
	}
	return all, hex.EncodeToString(digest.Sum(nil)[:4])
}

// Version names this set of files.
func Version() string { return version }

// Path returns the URL of a file, below the site's root.
func Path(name string) string { return "/static/" + version + "/" + name }

// Serve responds with a file, and reports whether there is one. A page
// from before an upgrade gets today's file, but may not cache it.
func Serve(w http.ResponseWriter, r *http.Request, requested, name string) bool {
	file, found := find(name)
	if !found {
		return false
	}
	header, content := w.Header(), file.plain()
	header.Set("Content-Type", mediaTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	if requested == version {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && len(file.zipped()) < len(content) {
		header.Set("Content-Encoding", "gzip")
		content = file.zipped()
	}
	header.Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // nothing can be said to a browser that has gone
	return true
}
