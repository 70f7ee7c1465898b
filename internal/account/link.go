package account

import (
	"context"
	"errors"
	"slices"
	"time"
)

// A Purpose is what a one-time link is for.
type Purpose string

// Using any link signs its holder in, and signs them out everywhere else.
const (
	FirstRun Purpose = "first-run" // creates the first administrator
	Invite   Purpose = "invite"
	Reset    Purpose = "reset"
	Connect  Purpose = "connect" // adds a school account to a teacher who has just given their password
)

func (p Purpose) lifetime() time.Duration {
	switch p {
	case Invite:
		return 7 * day
	case Connect:
		return SignOnLimit
	default:
		return day
	}
}

// A Link lets whoever holds it choose how one teacher signs in, once. A teacher's
// new link replaces their old one.
type Link struct {
	Token
	Purpose Purpose
	Email   string // empty for FirstRun
}

// Path is where the link leads, below the server's public URL.
func (l Link) Path() string { return "/welcome/" + l.Secret }

// FirstRunLink returns a link that works only while there is no administrator,
// or ErrAlreadySetUp.
func (s *Service) FirstRunLink(ctx context.Context) (Link, error) {
	return s.issueLink(ctx, FirstRun, Teacher{})
}

// Invite creates a teacher with no password, and the link with which they choose one.
// It renews an invitation that has expired.
func (s *Service) Invite(ctx context.Context, email string, admin bool) (Link, error) {
	email, err := NormaliseEmail(email)
	if err != nil {
		return Link{}, err
	}
	teacher, err := s.storage.AddTeacher(ctx, email, "", admin)
	if errors.Is(err, ErrEmailTaken) {
		if existing, _, _ := s.storage.TeacherByEmail(ctx, email); existing.Invited && !existing.Disabled {
			return s.inviteAgain(ctx, existing, admin)
		}
	}
	if err != nil {
		return Link{}, err
	}
	return s.issueLink(ctx, Invite, teacher)
}

func (s *Service) inviteAgain(ctx context.Context, teacher Teacher, admin bool) (Link, error) {
	holders, err := s.storage.LinkHolders(ctx)
	if err != nil {
		return Link{}, err
	}
	if slices.Contains(holders, teacher.ID) {
		return Link{}, ErrAlreadyInvited
	}
	if err := s.storage.SetTeacherAdmin(ctx, teacher.ID, admin); err != nil {
		return Link{}, err
	}
	return s.issueLink(ctx, Invite, teacher)
}

// LinkHolders returns the IDs of the teachers whose links have not expired.
func (s *Service) LinkHolders(ctx context.Context) ([]int64, error) {
	return s.storage.LinkHolders(ctx)
}

// Reset ends a teacher's password and sign-ins at once, and returns a link with which
// they choose a new one. Their school account goes too, since whoever knew the
// password could have connected it. For an invited teacher, it renews the invitation.
func (s *Service) Reset(ctx context.Context, email string) (Link, error) {
	email, err := NormaliseEmail(email)
	if err != nil {
		return Link{}, err
	}
	teacher, _, err := s.storage.TeacherByEmail(ctx, email)
	switch {
	case err != nil:
		return Link{}, err
	case teacher.Disabled:
		return Link{}, ErrDisabled
	case teacher.Invited:
		return s.issueLink(ctx, Invite, teacher)
	}
	return s.issueLink(ctx, Reset, teacher)
}

func (s *Service) issueLink(ctx context.Context, purpose Purpose, teacher Teacher) (Link, error) {
	link := Link{Token: newToken(purpose.lifetime()), Purpose: purpose, Email: teacher.Email}
	if err := s.storage.PutLink(ctx, purpose, teacher.ID, link.stored()); err != nil {
		return Link{}, err
	}
	return link, nil
}

// Link looks at a link without spending it, since mail scanners and chat
// previews open links before people do. It fails with ErrDeadLink.
func (s *Service) Link(ctx context.Context, secret string) (Link, error) {
	link, err := s.storage.LinkByHash(ctx, hashSecret(secret))
	if err != nil {
		return Link{}, err
	}
	link.Secret = secret
	return link, nil
}

// RedeemLink sets the password, signs the teacher out everywhere and signs them
// in here. Only a FirstRun link reads email. A refusal leaves the link unspent.
func (s *Service) RedeemLink(ctx context.Context, secret, email, password, browser string) (SignIn, error) {
	link, err := s.Link(ctx, secret)
	if err != nil {
		return SignIn{}, err
	}
	if link.Purpose == FirstRun {
		if link.Email, err = NormaliseEmail(email); err != nil {
			return SignIn{}, err
		}
	}
	hash, err := s.hashNewPassword(ctx, link.Email, password)
	if err != nil {
		return SignIn{}, err
	}
	in, grant := newSignIn(passwordLifetime, browser)
	if in.Teacher, err = s.storage.RedeemLink(ctx, hashSecret(secret), link.Email, hash, grant); err != nil {
		return SignIn{}, err
	}
	s.guesses.forget(guesser{email: link.Email})
	return in, nil
}
