package web

import (
	"strings"
	"testing"
)

func FuzzRoutePath(f *testing.F) {
	for _, seed := range []string{"", "/J/MY56H67X).", "/Coins/live/abc.def", "/board/AB/events", "//coinsx/"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, arrived string) {
		path := routePath(arrived, "/coins")
		if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") {
			t.Errorf("%q becomes %q, which is no path on this site", arrived, path)
		}
		if twin := routePath(arrived+").", "/coins"); twin != path {
			t.Errorf("%q becomes %q, but %q at the end of a sentence", arrived, path, twin)
		}
		if twin, bare := routePath("/COINS/"+arrived, "/coins"), routePath("/"+arrived, ""); twin != bare {
			t.Errorf("%q becomes %q, but %q under a subpath", arrived, bare, twin)
		}
	})
}
