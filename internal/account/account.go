// Package account knows who the teachers are and how they prove it: passwords,
// school accounts, sign-ins and one-time links. It needs no mail server.
//
// Passwords and tokens are stored only as hashes, and every token expires. Signing
// in reveals nothing about which email addresses have accounts. Nobody's guessing
// can shut out a browser in which the teacher has signed in before. Deciding who
// may call the administrator's methods is the caller's job.
package account

import (
	"context"
	"time"

	"lastcoin/internal/i18n"
)

// The errors with which the service refuses a request.
var (
	ErrBadEmail        = i18n.Refuse(i18n.M("That is not an email address. Type one like teacher@school.example."))
	ErrEmailTaken      = i18n.Refuse(i18n.M("A teacher with that email address already exists."))
	ErrAlreadyInvited  = i18n.Refuse(i18n.M("A teacher with that email address already exists, and has been invited."))
	ErrNoTeacher       = i18n.Refuse(i18n.M("There is no such teacher."))
	ErrLastAdmin       = i18n.Refuse(i18n.M("This is the only administrator. Make another teacher an administrator first."))
	ErrDisabled        = i18n.Refuse(i18n.M("This account is disabled. An administrator can enable it."))
	ErrShortPassword   = i18n.Refuse(i18n.M("Choose a password of at least 8 characters. A few words are ideal."))
	ErrLongPassword    = i18n.Refuse(i18n.M("Choose a password of at most 256 characters."))
	ErrObviousPassword = i18n.Refuse(i18n.M("That password is among the first that a student would try. Choose another."))
	ErrWrongPassword   = i18n.Refuse(i18n.M("The email address or the password is wrong."))
	ErrNotYourPassword = i18n.Refuse(i18n.M("That is not your current password."))
	ErrTooManyGuesses  = i18n.Refuse(i18n.M("Too many wrong passwords. Wait a few minutes, or use a browser in which you have signed in before."))
	ErrBusy            = i18n.Refuse(i18n.M("Many people are signing in just now. Try again in a moment."))
	ErrSignedOut       = i18n.Refuse(i18n.M("You are signed out. Sign in again."))
	ErrDeadLink        = i18n.Refuse(i18n.M("This link has been used, replaced or has expired. If you have chosen your password, sign in with it. Otherwise ask an administrator for a new link."))
	ErrAlreadySetUp    = i18n.Refuse(i18n.M("Last Coin already has an administrator."))
	ErrNotATeacher     = i18n.Refuse(i18n.M("That school account is not connected to a teacher here. Open your invitation link, or sign in with your password and connect it under Account."))
	ErrIdentityTaken   = i18n.Refuse(i18n.M("That school account is already connected to another teacher."))
)

// A Teacher has an account.
type Teacher struct {
	ID       int64
	Email    string // as NormaliseEmail returns it
	Admin    bool
	Disabled bool
	Invited  bool // has yet to take up an invitation, and so cannot sign in
	Reset    bool // has yet to use a reset link, and so cannot sign in
	Created  time.Time

	LinksMade int // invitations and resets

	HasPassword bool
	HasIdentity bool // may sign in with a school account
}

// Service is everything that can be done with accounts. It is safe for
// concurrent use. A server has one, since it counts wrong passwords in memory.
type Service struct {
	storage Storage
	guesses guesses
	// Hashing has two queues, so that a flood of guesses delays only browsers that have never signed in.
	trusted, strangers hashLimiter
	sources            sources
}

// NewService returns a service that keeps its accounts in storage.
func NewService(storage Storage) *Service {
	return &Service{storage: storage, trusted: newHashLimiter(), strangers: newHashLimiter(), sources: newSources()}
}

// Add creates a teacher who already has a password.
func (s *Service) Add(ctx context.Context, email, password string, admin bool) (Teacher, error) {
	email, err := NormaliseEmail(email)
	if err != nil {
		return Teacher{}, err
	}
	hash, err := s.hashNewPassword(ctx, email, password)
	if err != nil {
		return Teacher{}, err
	}
	return s.storage.AddTeacher(ctx, email, hash, admin)
}

// Teachers lists everyone by email address.
func (s *Service) Teachers(ctx context.Context) ([]Teacher, error) {
	return s.storage.Teachers(ctx)
}

// Teacher returns one teacher, or ErrNoTeacher.
func (s *Service) Teacher(ctx context.Context, id int64) (Teacher, error) {
	return s.storage.Teacher(ctx, id)
}

// Disable signs a teacher out and keeps them out. Their sessions are kept, but nobody can open them.
func (s *Service) Disable(ctx context.Context, id int64) error {
	return s.storage.SetTeacherDisabled(ctx, id, true)
}

// Enable lets a disabled teacher sign in again.
func (s *Service) Enable(ctx context.Context, id int64) error {
	return s.storage.SetTeacherDisabled(ctx, id, false)
}

// SetAdmin makes a teacher an administrator, or an ordinary teacher again.
func (s *Service) SetAdmin(ctx context.Context, id int64, admin bool) error {
	return s.storage.SetTeacherAdmin(ctx, id, admin)
}

// Remove erases a teacher and all their sessions.
func (s *Service) Remove(ctx context.Context, id int64) error {
	return s.storage.RemoveTeacher(ctx, id)
}
