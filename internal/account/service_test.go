package account_test

import (
	"errors"
	"testing"
	"testing/synctest"

	"lastcoin/internal/account"
	"lastcoin/internal/lesson/lessons"
	"lastcoin/internal/store"
)

const (
	head     = "head@school.example"
	teacher  = "teacher@school.example"
	password = "twenty-one coins"
	another  = "one coin more"
)

// A school is a service over a real database, on a fake clock.
type school struct {
	*testing.T
	*account.Service
	dir string
}

func inSchool(t *testing.T, test func(school)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		db, err := store.Open(t.Context(), dir, lessons.List)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		test(school{t, account.NewService(db), dir})
	})
}

func (s school) want(got, want error) {
	s.Helper()
	if !errors.Is(got, want) {
		s.Fatalf("got error %v, want %v", got, want)
	}
}

func (s school) add(email string, admin bool) account.Teacher {
	s.Helper()
	added, err := s.Add(s.Context(), email, password, admin)
	s.want(err, nil)
	return added
}

func (s school) signIn(email, password, browser string, want error) account.SignIn {
	s.Helper()
	in, err := s.SignIn(s.Context(), email, password, browser)
	s.want(err, want)
	return in
}

func (s school) authenticate(in account.SignIn, want error) {
	s.Helper()
	got, err := s.Authenticate(s.Context(), in.Token.Secret)
	s.want(err, want)
	if err == nil && got != in.Teacher {
		s.Fatalf("authenticated %+v, want %+v", got, in.Teacher)
	}
}

func (s school) spend(link account.Link, email, password string, want error) account.SignIn {
	s.Helper()
	in, err := s.RedeemLink(s.Context(), link.Secret, email, password, "")
	s.want(err, want)
	return in
}

func (s school) link(link account.Link, err error) account.Link {
	s.Helper()
	s.want(err, nil)
	return link
}

func TestAnAddressHasOneAccount(t *testing.T) {
	inSchool(t, func(s school) {
		s.add(teacher, false)
		_, err := s.Invite(s.Context(), " Teacher@School.example", false)
		s.want(err, account.ErrEmailTaken)
		s.signIn(teacher, password, "", nil)
	})
}

func TestDisablingKeepsATeacherOutUntilEnabled(t *testing.T) {
	inSchool(t, func(s school) {
		id := s.add(teacher, false).ID
		in := s.signIn(teacher, password, "", nil)
		link := s.link(s.ConnectLink(s.Context(), in.Teacher, password, ""))

		s.want(s.Disable(s.Context(), id), nil)
		s.authenticate(in, account.ErrSignedOut)
		s.signIn(teacher, password, "", account.ErrDisabled)
		s.signIn(teacher, another, "", account.ErrWrongPassword)
		_, err := s.Reset(s.Context(), teacher)
		s.want(err, account.ErrDisabled)

		s.want(s.Enable(s.Context(), id), nil)
		s.authenticate(in, account.ErrSignedOut)
		s.spend(link, "", another, account.ErrDeadLink)
		s.signIn(teacher, password, "", nil)
	})
}

func TestTheLastAdministratorStays(t *testing.T) {
	inSchool(t, func(s school) {
		ctx := s.Context()
		id := s.add(head, true).ID
		invitation := s.link(s.Invite(ctx, teacher, true)) // cannot sign in yet, so does not count

		s.want(s.Disable(ctx, id), account.ErrLastAdmin)
		s.want(s.SetAdmin(ctx, id, false), account.ErrLastAdmin)
		s.want(s.Remove(ctx, id), account.ErrLastAdmin)
		in := s.signIn(head, password, "", nil)

		successor := s.spend(invitation, "", password, nil).Teacher
		s.want(s.Remove(ctx, id), nil)
		s.want(s.Remove(ctx, id), account.ErrNoTeacher)
		s.authenticate(in, account.ErrSignedOut)
		left, err := s.Teachers(ctx)
		if err != nil || len(left) != 1 || left[0] != successor {
			s.Errorf("teachers are %+v (%v), want only %+v", left, err, successor)
		}
	})
}
