package static

// Content returns a file, for documents that must carry their own copy. It must not be modified.
func Content(name string) []byte { return assets[name].plain }
