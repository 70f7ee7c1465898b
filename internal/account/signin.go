package account

import (
	"context"
	"errors"
	"time"
)

const (
	// The odd half day makes a sign-in begun in school hours end outside them.
	passwordLifetime = 30*day + 12*time.Hour
	// The provider does not tell us when it suspends someone, so it is asked again each school day.
	signOnLifetime  = 12 * time.Hour
	browserLifetime = 365 * day
)

// A SignIn is two cookies for the browser in which a teacher has proved who they are.
type SignIn struct {
	Teacher Teacher
	// Token is what Authenticate accepts.
	Token Token
	// Browser marks this browser as known, and outlives signing out. Pass it to later calls as
	// browser, so that other people's wrong guesses do not make the teacher wait.
	Browser Token
}

func newSignIn(lifetime time.Duration, oldBrowser string) (SignIn, Grant) {
	in := SignIn{Token: newToken(lifetime), Browser: newToken(browserLifetime)}
	return in, Grant{SignIn: in.Token.stored(), Browser: in.Browser.stored(), OldBrowser: hashSecret(oldBrowser)}
}

// SignIn checks a password. browser is the secret of an earlier
// [SignIn.Browser], or empty.
func (s *Service) SignIn(ctx context.Context, email, password, browser string) (SignIn, error) {
	email, err := NormaliseEmail(email)
	if err != nil {
		return SignIn{}, err
	}
	teacher, hash, err := s.checkPassword(ctx, email, password, browser)
	if err != nil {
		return SignIn{}, err
	}
	in, grant := newSignIn(passwordLifetime, browser)
	if err := s.storage.AddSignIn(ctx, teacher.ID, hash, grant); err != nil {
		return SignIn{}, err
	}
	in.Teacher = teacher
	return in, nil
}

// ChangePassword signs the teacher out everywhere, and in again in this browser.
func (s *Service) ChangePassword(ctx context.Context, teacher Teacher, current, next, browser string) (SignIn, error) {
	oldHash, err := s.checkOwnPassword(ctx, teacher, current, browser)
	if err != nil {
		return SignIn{}, err
	}
	newHash, err := s.hashNewPassword(ctx, teacher.Email, next)
	if err != nil {
		return SignIn{}, err
	}
	in, grant := newSignIn(passwordLifetime, browser)
	if err := s.storage.ReplacePassword(ctx, teacher.ID, oldHash, newHash, grant); err != nil {
		return SignIn{}, err
	}
	in.Teacher = teacher
	return in, nil
}

// checkOwnPassword keeps whoever finds a classroom computer signed in from taking the account.
func (s *Service) checkOwnPassword(ctx context.Context, teacher Teacher, password, browser string) (hash string, err error) {
	_, hash, err = s.checkPassword(ctx, teacher.Email, password, browser)
	if errors.Is(err, ErrWrongPassword) {
		err = ErrNotYourPassword
	}
	return hash, err
}

// checkPassword does the same work, and returns the same error, for
// an email address with no account as for a wrong password.
func (s *Service) checkPassword(ctx context.Context, email, password, browser string) (Teacher, string, error) {
	teacher, hash, err := s.storage.TeacherByEmail(ctx, email)
	if err != nil && !errors.Is(err, ErrNoTeacher) {
		return Teacher{}, "", err
	}
	known, err := s.storage.KnowsBrowser(ctx, teacher.ID, hashSecret(browser))
	if err != nil {
		return Teacher{}, "", err
	}
	who, limiter := guesser{email: email}, s.strangers
	if known {
		who.browser, limiter = browser, s.trusted
	}

	if s.guesses.waiting(who) {
		return Teacher{}, "", ErrTooManyGuesses
	}
	if !known {
		queue := s.sources.queueFor(ctx)
		if err := queue.enter(ctx); err != nil {
			return Teacher{}, "", err
		}
		defer queue.leave()
	}
	if err := limiter.enter(ctx); err != nil {
		return Teacher{}, "", err
	}
	defer limiter.leave()
	if s.guesses.waiting(who) { // guesses sent together all passed the first check
		return Teacher{}, "", ErrTooManyGuesses
	}
	if !passwordMatches(password, hash) {
		s.guesses.miss(who)
		return Teacher{}, "", ErrWrongPassword
	}
	s.guesses.forget(who)
	return teacher, hash, nil
}

// Authenticate returns the teacher whom the secret of a [SignIn.Token] signs in,
// or ErrSignedOut. It only reads, so a stream may call it again and again.
func (s *Service) Authenticate(ctx context.Context, secret string) (Teacher, error) {
	return s.storage.TeacherBySignIn(ctx, hashSecret(secret))
}

// SignOut ends one sign-in, if it has not ended already. It reads before it writes,
// because anyone can call it, and a write delays every lesson's saves.
func (s *Service) SignOut(ctx context.Context, secret string) error {
	if _, err := s.Authenticate(ctx, secret); errors.Is(err, ErrSignedOut) {
		return nil
	}
	return s.storage.RemoveSignIn(ctx, hashSecret(secret))
}

// SignOutEverywhere ends all of a teacher's sign-ins.
func (s *Service) SignOutEverywhere(ctx context.Context, id int64) error {
	return s.storage.RemoveSignIns(ctx, id)
}
