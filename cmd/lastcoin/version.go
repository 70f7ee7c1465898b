package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by the linker where there is no repository to ask, as in the image.
var release string

// version is the release, or else the tag or commit that Go recorded.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

type versionCommand struct{}

func (versionCommand) Run(term terminal) error {
	_, err := fmt.Fprintf(term.stdout, "lastcoin %s %s %s/%s\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
