package store

import (
	"cmp"
	"fmt"
	"time"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// scanner is a [sql.Row] or [sql.Rows].
type scanner interface{ Scan(dest ...any) error }

const settingsColumns = `lesson, variant, clocks, language, devices, auto_pair, words`

// storedSettings is settings as their columns hold them, with the plan by name.
type storedSettings struct {
	session.Settings
	lesson, variant string
	language        string
	milliseconds    map[string]int64
}

func storeSettings(settings session.Settings) *storedSettings {
	s := &storedSettings{settings, settings.Plan.Lesson, settings.Plan.Variant, settings.Language.Code, map[string]int64{}}
	for id, length := range settings.Clocks {
		s.milliseconds[id] = length.Milliseconds()
	}
	return s
}

func (s *storedSettings) fields() []any {
	return []any{&s.lesson, &s.variant, asJSON{&s.milliseconds}, &s.language, &s.Devices, &s.AutoPair, asJSON{&s.Words}}
}

// resolve looks up the plan and the language. A clock that was added to the
// plan after the settings were stored gets its default length.
func (s *storedSettings) resolve(lessons lesson.List) (_ session.Settings, err error) {
	if s.Plan, err = lessons.Plan(s.lesson, s.variant); err != nil {
		return session.Settings{}, err
	}
	s.Language = cmp.Or(i18n.Find(s.language), i18n.English)
	s.Clocks = session.DefaultSettings(s.Plan).Clocks
	for id, ms := range s.milliseconds {
		s.Clocks[id] = time.Duration(ms) * time.Millisecond
	}
	return s.Settings, nil
}

// infoColumns lists a session's columns. The first two are never
// saved by a room, so that it cannot undo [Store.HandOver].
const infoColumns = `teacher_id, form_key, ` + savedColumns

const savedColumns = `created_at, edited_at, title, address, address_typed, address_lan, code, board_token, pool,
	reached_step, reached_question, shown_step, shown_question, opened_from_step, opened_from_question, revision, steered_by, rounds,
	played_ms, running_since_at, deadline_ms, armed, armed_until_at, locked, closed, active_at, hands, example, homework_until_at, ` + settingsColumns

var updateInfo = `UPDATE sessions SET (` + savedColumns + `) = (` + placeholders(savedColumns) + `), edition = edition + 1 WHERE id = ?`

// storedInfo is a row of the sessions table. Steps are stored by name, so that a plan can gain steps between others.
type storedInfo struct {
	session.Info
	settings                   storedSettings
	reached, shown, openedFrom stepName
}

type stepName struct {
	id   string
	page int
}

func infoValues(info session.Info) []any {
	name := func(step *lesson.Step) stepName { return stepName{step.ID, step.Page} }
	row := storedInfo{info, *storeSettings(info.Settings), name(info.Reached), name(info.Shown), name(info.OpenedFrom)}
	return row.fields()
}

// savedValues returns the values of savedColumns.
func savedValues(info session.Info) []any { return infoValues(info)[2:] }

func (r *storedInfo) fields() []any {
	return append([]any{
		&r.TeacherID, &r.FormKey, instant{&r.Created}, instant{&r.Edited},
		&r.Title, &r.Address.URL, &r.Address.Typed, &r.Address.LAN, &r.Code, &r.BoardToken, asJSON{&r.Pool},
		&r.reached.id, &r.reached.page, &r.shown.id, &r.shown.page, &r.openedFrom.id, &r.openedFrom.page,
		&r.Revision, &r.SteeredBy, asJSON{&r.Rounds},
		span{&r.Played}, instant{&r.RunningSince}, span{&r.Deadline}, &r.Armed, instant{&r.ArmedUntil},
		&r.Locked, &r.Closed, instant{&r.Active}, asJSON{&r.Hands}, asJSON{&r.Example}, instant{&r.Homework.Until},
	}, r.settings.fields()...)
}

// selectInfo starts a query whose rows [Store.scanInfo] reads.
const selectInfo = `SELECT id, ` + infoColumns

// scanInfo reads a session's info, and then any further columns into more.
func (s *Store) scanInfo(row scanner, more ...any) (_ session.Info, err error) {
	var r storedInfo
	if err := row.Scan(append(append([]any{&r.ID}, r.fields()...), more...)...); err != nil {
		return session.Info{}, err
	}
	if r.Settings, err = r.settings.resolve(s.lessons); err != nil {
		return session.Info{}, fmt.Errorf("session %d: %w", r.ID, err)
	}
	find := func(name stepName) *lesson.Step {
		step := r.Plan.Step(name.id, name.page)
		if step == nil {
			err = fmt.Errorf("session %d: unknown step %v", r.ID, name)
		}
		return step
	}
	r.Reached, r.Shown, r.OpenedFrom = find(r.reached), find(r.shown), find(r.openedFrom)
	return r.Info, err
}
