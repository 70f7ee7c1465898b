package account

import (
	"errors"
	"slices"

	"lastcoin/internal/i18n"
)

// Refusals of the colleagues that a teacher has named.
var (
	ErrNoColleague  = i18n.Error("type a colleague’s email address, such as teacher@school.example")
	ErrOwnColleague = i18n.Error("that is your own address, and this session is already yours")
	ErrNotCoTeacher = i18n.Refuse(i18n.M("Only a co-teacher who can sign in can take the session over."))
)

// ParseColleagues returns the IDs of the teachers whose addresses asker has typed or pasted.
// It refuses them all if one is not a teacher's, and does not say whether that one is disabled.
func ParseColleagues(list string, asker Teacher, teachers []Teacher) (ids []int64, _ error) {
	emails, err := parseEmails(list)
	if errors.Is(err, ErrBadEmail) {
		return nil, ErrNoColleague
	}
	if err != nil {
		return nil, err
	}
	for _, email := range emails {
		i := slices.IndexFunc(teachers, func(t Teacher) bool { return t.Email == email && !t.Disabled })
		if i < 0 {
			return nil, i18n.Error("no teacher here can sign in as {address}. Check the spelling, or ask an administrator to invite them", email)
		}
		if teachers[i].ID != asker.ID { // a pasted list often includes the teacher who pasted it
			ids = append(ids, teachers[i].ID)
		}
	}
	if len(ids) == 0 {
		return nil, ErrOwnColleague
	}
	return ids, nil
}
