package account_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"lastcoin/internal/account"
)

func TestSignInsEnd(t *testing.T) {
	inSchool(t, func(s school) {
		id := s.add(teacher, false).ID
		s.add(head, true)
		laptop := s.signIn(" TEACHER@school.example\n", password+" ", "", nil)
		phone := s.signIn(teacher, password, "", nil)
		colleague := s.signIn(head, password, "", nil)

		s.want(s.SignOut(s.Context(), laptop.Token.Secret), nil)
		s.authenticate(laptop, account.ErrSignedOut)
		s.authenticate(phone, nil)

		s.want(s.SignOutEverywhere(s.Context(), id), nil)
		s.authenticate(phone, account.ErrSignedOut)

		time.Sleep(time.Until(colleague.Token.Expires) - time.Second)
		s.authenticate(colleague, nil)
		time.Sleep(time.Second)
		s.authenticate(colleague, account.ErrSignedOut)
		s.authenticate(account.SignIn{}, account.ErrSignedOut)
	})
}

func TestChangePassword(t *testing.T) {
	inSchool(t, func(s school) {
		me := s.add(teacher, false)
		elsewhere := s.signIn(teacher, password, "", nil)
		_, err := s.ChangePassword(s.Context(), me, another, another, "")
		s.want(err, account.ErrNotYourPassword)
		s.authenticate(elsewhere, nil)

		here, err := s.ChangePassword(s.Context(), me, password, another, "")
		s.want(err, nil)
		s.authenticate(here, nil)
		s.authenticate(elsewhere, account.ErrSignedOut)
		s.signIn(teacher, another, "", nil)
	})
}

// miss types wrong passwords until the next one must wait.
func (s school) miss(email, browser string) {
	s.Helper()
	for range 5 {
		s.signIn(email, "not the password", browser, account.ErrWrongPassword)
	}
}

func TestWrongPasswordsSlowAnAddressWhetherOrNotItHasAnAccount(t *testing.T) {
	inSchool(t, func(s school) {
		s.add(teacher, false)
		for _, email := range []string{"nobody@school.example", teacher} {
			s.miss(email, "")
			s.signIn(email, password, "a made-up browser", account.ErrTooManyGuesses)
			time.Sleep(5 * time.Second)
			s.signIn(email, another, "", account.ErrWrongPassword)
			time.Sleep(5 * time.Second)
			s.signIn(email, password, "", account.ErrTooManyGuesses)
		}
		time.Sleep(5 * time.Second)
		s.signIn(teacher, password, "", nil)
	})
}

func TestOtherPeoplesGuessesDoNotShutOutAKnownBrowser(t *testing.T) {
	inSchool(t, func(s school) {
		s.add(teacher, false)
		s.add(head, true)
		classroom := s.signIn(teacher, password, "", nil).Browser.Secret
		classroom = s.signIn(head, password, classroom, nil).Browser.Secret

		s.miss(teacher, "")
		office := s.signIn(head, password, "", nil).Browser.Secret
		s.signIn(teacher, password, office, account.ErrTooManyGuesses)
		classroom = s.signIn(teacher, password, classroom, nil).Browser.Secret

		s.miss(teacher, classroom)
		s.signIn(teacher, password, classroom, account.ErrTooManyGuesses)
	})
}

func TestGuessesSentTogetherAreCountedOneByOne(t *testing.T) {
	inSchool(t, func(s school) {
		const sent = 12
		results := make(chan error)
		for range sent {
			go func() {
				_, err := s.SignIn(s.Context(), teacher, another, "")
				results <- err
			}()
		}
		checked := 0
		for range sent {
			if errors.Is(<-results, account.ErrWrongPassword) {
				checked++
			}
		}
		if checked != 5 {
			s.Errorf("%d guesses were checked, want 5", checked)
		}
	})
}

func TestNoSecretReachesTheDisk(t *testing.T) {
	inSchool(t, func(s school) {
		s.add(teacher, false)
		in := s.signIn(teacher, password, "", nil)
		link := s.link(s.Reset(s.Context(), teacher))

		log, err := os.ReadFile(filepath.Join(s.dir, "lastcoin.db-wal"))
		if err != nil || !bytes.Contains(log, []byte(teacher)) {
			s.Fatalf("the writes are not in the log (%v)", err)
		}
		for _, secret := range []string{password, in.Token.Secret, in.Browser.Secret, link.Secret} {
			if bytes.Contains(log, []byte(secret)) {
				s.Errorf("%q is stored", secret)
			}
		}
	})
}
