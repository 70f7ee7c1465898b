package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"lastcoin/internal/lesson"
)

const selectPresets = `SELECT id, name, ` + settingsColumns + ` FROM presets WHERE teacher_id = ?`

func presetFields(p *lesson.Preset) []any {
	return append([]any{&p.ID, &p.Name}, settingsFields(&p.Settings)...)
}

// Presets lists a teacher's presets by name.
func (s *Store) Presets(ctx context.Context, teacherID int64) ([]lesson.Preset, error) {
	rows, err := s.read.QueryContext(ctx, selectPresets+` ORDER BY folded`, teacherID)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var presets []lesson.Preset
	for rows.Next() {
		var preset lesson.Preset
		if err := rows.Scan(presetFields(&preset)...); err != nil {
			return nil, err
		}
		presets = append(presets, preset)
	}
	return presets, rows.Err()
}

// Preset returns one of a teacher's presets, or [ErrNotFound].
func (s *Store) Preset(ctx context.Context, teacherID, id int64) (lesson.Preset, error) {
	var preset lesson.Preset
	err := s.read.QueryRowContext(ctx, selectPresets+` AND id = ?`, teacherID, id).Scan(presetFields(&preset)...)
	return preset, ifNoRows(err, ErrNotFound)
}

// SavePreset keeps settings under a name, replacing any preset whose name
// differs only in case. It may return [lesson.ErrTooManyPresets].
func (s *Store) SavePreset(ctx context.Context, teacherID int64, name string, settings lesson.Settings) error {
	const columns = `name, ` + settingsColumns
	folded := strings.ToLower(name)
	values := append([]any{name}, settingsFields(&settings)...)
	return s.transact(ctx, func(tx *sql.Tx) error {
		var others int
		err := tx.QueryRow(`SELECT count(*) FROM presets WHERE teacher_id = ? AND folded <> ?`, teacherID, folded).Scan(&others)
		if err != nil {
			return err
		}
		if others >= lesson.MaxPresets {
			return lesson.ErrTooManyPresets
		}
		_, err = tx.Exec(`INSERT INTO presets (teacher_id, folded, `+columns+`) VALUES (?, ?, `+placeholders(columns)+`)
			ON CONFLICT DO UPDATE SET (`+columns+`) = (`+placeholders(columns)+`)`,
			slices.Concat([]any{teacherID, folded}, values, values)...)
		return err
	})
}

// DeletePreset erases one of a teacher's presets, if it is still there.
func (s *Store) DeletePreset(ctx context.Context, teacherID, id int64) error {
	err := s.transact(ctx, func(tx *sql.Tx) error {
		return tx.QueryRow(`DELETE FROM presets WHERE teacher_id = ? AND id = ? RETURNING id`, teacherID, id).Scan(&id)
	})
	if err == nil {
		s.Scrub(ctx)
	}
	return ifNoRows(err, nil)
}
