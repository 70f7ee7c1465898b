package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"slices"
)

// SQLite overwrites a deleted row, but not the copies that it left in pages'
// unused space when it moved the row about. Its own cure, VACUUM, stops every
// write for as long as it takes to copy the database. So this file clears that
// space a few pages at a time, through the sqlite_dbpage table, in ordinary
// transactions. The layout is at https://sqlite.org/fileformat2.html#b_tree_pages.

// pagesAtOnce is how many pages one transaction clears.
const pagesAtOnce = 64

const selectPage = `SELECT data FROM sqlite_dbpage WHERE pgno = ?`

// clearUnusedSpace zeroes the unused space of every table and index that may hold text.
func (s *Store) clearUnusedSpace(ctx context.Context) error {
	dirty, err := s.dirtyPages(ctx)
	if err != nil {
		return err
	}
	for numbers := range slices.Chunk(dirty, pagesAtOnce) {
		if err := s.tidy(ctx, func(tx *sql.Tx) error { return clearPages(tx, numbers) }); err != nil {
			return err
		}
	}
	return nil
}

// dirtyPages walks the b-trees, and returns the pages with something in their unused space.
// It passes over the lessons' rows, which are most of the database and hold only numbers.
func (s *Store) dirtyPages(ctx context.Context) (dirty []int64, err error) {
	tx, err := s.read.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer tx.Rollback()
	pending, err := scanIDs(tx.Query(`
		SELECT rootpage FROM sqlite_schema
		WHERE rootpage > 0 AND tbl_name NOT IN (SELECT value FROM json_each(?))`, asJSON{lessonTables}))
	if err != nil {
		return nil, err
	}
	read, err := tx.Prepare(selectPage)
	if err != nil {
		return nil, err
	}
	defer read.Close()
	seen := map[int64]bool{}
	for len(pending) > 0 {
		number := pending[len(pending)-1]
		var p page
		if err := read.QueryRow(number).Scan((*[]byte)(&p)); err != nil {
			return nil, err
		}
		children, unused, ok := p.parse()
		if !ok || seen[number] {
			return nil, fmt.Errorf("%w at page %d", ErrDamaged, number)
		}
		pending = append(pending[:len(pending)-1], children...)
		if len(children) > 0 {
			seen[number] = true // only these could lead round in a circle
		}
		if zero(unused) {
			dirty = append(dirty, number)
		}
	}
	return dirty, nil
}

// clearPages reads each page again, since it may have changed or found another use.
func clearPages(tx *sql.Tx, numbers []int64) error {
	for _, number := range numbers {
		var p page
		if err := tx.QueryRow(selectPage, number).Scan((*[]byte)(&p)); err != nil {
			return err
		}
		if _, unused, ok := p.parse(); !ok || !zero(unused) {
			continue
		}
		if _, err := tx.Exec(`UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, []byte(p), number); err != nil {
			return err
		}
	}
	return nil
}

// zero clears some stretches of a page, and reports whether that changed any.
func zero(stretches [][]byte) (changed bool) {
	for _, stretch := range stretches {
		changed = changed || bytes.Count(stretch, []byte{0}) < len(stretch)
		clear(stretch)
	}
	return changed
}

// page is any page but the first. A b-tree page holds a header, an array of
// pointers to its cells, a gap, and then the cells with free blocks among them.
type page []byte

// The first byte of a b-tree page. Any other page starts with a page number,
// whose first byte is below 2 in a database of up to 128 GB.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

func (p page) uint16(at int) int   { return int(binary.BigEndian.Uint16(p[at:])) }
func (p page) uint32(at int) int64 { return int64(binary.BigEndian.Uint32(p[at:])) }

// parse returns the pages below p and p's unused stretches, if it is a sound b-tree page.
func (p page) parse() (children []int64, unused [][]byte, ok bool) {
	var header int
	switch p[0] {
	case indexLeaf, tableLeaf:
		header = 8
	case indexInterior, tableInterior:
		header, children = 12, []int64{p.uint32(8)}
	default:
		return nil, nil, false
	}
	firstFree, gap, cells := p.uint16(1), header+2*p.uint16(3), p.uint16(5)
	if gap > cells || cells > len(p) {
		return nil, nil, false
	}
	holdsFourBytes := func(at, from int) bool { return from <= at && at+4 <= len(p) }
	for pointer := header; pointer < gap; pointer += 2 {
		cell := p.uint16(pointer)
		if !holdsFourBytes(cell, cells) {
			return nil, nil, false
		}
		if children != nil {
			children = append(children, p.uint32(cell))
		}
	}
	unused = [][]byte{p[gap:cells]}
	// Free blocks are chained in order. Each starts with the next one's place and its own size.
	for block, end := firstFree, cells; block != 0; block = p.uint16(block) {
		if !holdsFourBytes(block, end) {
			return nil, nil, false
		}
		if end = block + p.uint16(block+2); end < block+4 || end > len(p) {
			return nil, nil, false
		}
		unused = append(unused, p[block+4:end])
	}
	return children, unused, true
}
