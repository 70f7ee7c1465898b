package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"lastcoin/internal/session"
)

const selectPresets = `SELECT id, name, ` + teacherEmail + ` AS email, shared, ` + settingsColumns + ` FROM presets WHERE `

// offered holds for a row of presets that the whole school may copy.
const offered = `shared AND NOT (SELECT disabled FROM teachers WHERE teachers.id = teacher_id)`

func (s *Store) scanPreset(row scanner) (p session.Preset, err error) {
	var stored storedSettings
	if err := row.Scan(append([]any{&p.ID, &p.Name, &p.Teacher, &p.Shared}, stored.fields()...)...); err != nil {
		return p, err
	}
	p.Settings, err = stored.resolve(s.lessons)
	return p, err
}

// Presets lists a teacher's presets by name.
func (s *Store) Presets(ctx context.Context, teacherID int64) ([]session.Preset, error) {
	return s.presetsWhere(ctx, `teacher_id = ?`, teacherID)
}

// SchoolPresets lists the presets that a teacher's colleagues share, by name.
func (s *Store) SchoolPresets(ctx context.Context, teacherID int64) ([]session.Preset, error) {
	return s.presetsWhere(ctx, `teacher_id <> ? AND `+offered, teacherID)
}

func (s *Store) presetsWhere(ctx context.Context, condition string, args ...any) ([]session.Preset, error) {
	rows, err := s.read.QueryContext(ctx, selectPresets+condition+` ORDER BY folded, email`, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var presets []session.Preset
	for rows.Next() {
		preset, err := s.scanPreset(rows)
		if err != nil {
			return nil, err
		}
		presets = append(presets, preset)
	}
	return presets, rows.Err()
}

// Preset returns a preset that is the teacher's or is shared, or [ErrNotFound].
func (s *Store) Preset(ctx context.Context, teacherID, id int64) (session.Preset, error) {
	preset, err := s.scanPreset(s.read.QueryRowContext(ctx, selectPresets+`(teacher_id = ? OR `+offered+`) AND id = ?`, teacherID, id))
	return preset, ifNoRows(err, ErrNotFound)
}

// PresetNamed returns the teacher's preset that saving under a name would replace, or [ErrNotFound].
func (s *Store) PresetNamed(ctx context.Context, teacherID int64, name string) (session.Preset, error) {
	preset, err := s.scanPreset(s.read.QueryRowContext(ctx, selectPresets+`teacher_id = ? AND folded = ?`, teacherID, strings.ToLower(name)))
	return preset, ifNoRows(err, ErrNotFound)
}

// SavePreset keeps settings under a name, replacing any preset whose name
// differs only in case. It may return [session.ErrTooManyPresets].
func (s *Store) SavePreset(ctx context.Context, teacherID int64, name string, settings session.Settings) error {
	const columns = `name, ` + settingsColumns
	folded := strings.ToLower(name)
	values := append([]any{name}, storeSettings(settings).fields()...)
	return s.transact(ctx, func(tx *sql.Tx) error {
		var others int
		err := tx.QueryRow(`SELECT count(*) FROM presets WHERE teacher_id = ? AND folded <> ?`, teacherID, folded).Scan(&others)
		if err != nil {
			return err
		}
		if others >= session.MaxPresets {
			return session.ErrTooManyPresets
		}
		_, err = tx.Exec(`INSERT INTO presets (teacher_id, folded, `+columns+`) VALUES (?, ?, `+placeholders(columns)+`)
			ON CONFLICT DO UPDATE SET (`+columns+`) = (`+placeholders(columns)+`)`,
			slices.Concat([]any{teacherID, folded}, values, values)...)
		return err
	})
}

// SharePreset shares one of a teacher's presets with the school, or withdraws it.
func (s *Store) SharePreset(ctx context.Context, teacherID, id int64, shared bool) error {
	return s.exec(ctx, `UPDATE presets SET shared = ? WHERE teacher_id = ? AND id = ?`, shared, teacherID, id)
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
