// Package migrations holds the database schema as goose migrations. Tables are
// STRICT and times are integer Unix milliseconds. Migrations only go up: the
// way back is the backup taken before each upgrade.
package migrations

import "embed"

// FS holds the migrations at its root, where goose looks for them.
//
//go:embed *.sql
var FS embed.FS
