package store

// fileID is the same for every file, since Windows lets nobody delete or replace one that SQLite has open.
type fileID struct{}

func identify(string) (fileID, error) { return fileID{}, nil }
