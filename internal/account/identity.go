package account

import (
	"context"
	"time"
)

// SignOnLimit is how long a teacher may spend at the school's sign-on provider.
const SignOnLimit = 15 * time.Minute

// An Identity is a school account, as the sign-on provider vouches for it.
// Students have them too, so one is never enough to become a teacher.
type Identity struct {
	Issuer, Subject string
	// Email is empty unless the provider is the authority on who holds the address.
	Email string
}

// SignOn signs in the teacher linked to a school account, for 12 hours. It links
// the account first if link is the secret of a one-time link, or if the
// account's address has an invitation waiting.
func (s *Service) SignOn(ctx context.Context, who Identity, link, browser string) (in SignIn, err error) {
	who.Email, _ = NormaliseEmail(who.Email) // a bad address becomes empty, and matches no invitation
	in, grant := newSignIn(signOnLifetime, browser)
	if link == "" {
		in.Teacher, err = s.storage.AddSignOn(ctx, who, grant)
	} else {
		in.Teacher, err = s.storage.RedeemLinkOnIdentity(ctx, hashSecret(link), who, grant)
	}
	if err != nil {
		return SignIn{}, err
	}
	return in, nil
}

// ShortenSignOns ends within 12 hours the longer sign-ins that earlier releases gave through
// the provider. It skips teachers with a password, whom the provider cannot shut out.
func (s *Service) ShortenSignOns(ctx context.Context) error {
	return s.storage.ShortenSignOns(ctx, time.Now().Add(signOnLifetime))
}

// ConnectLink returns the link with which [Service.SignOn] gives a teacher a
// school account as well as their password.
func (s *Service) ConnectLink(ctx context.Context, teacher Teacher, password, browser string) (Link, error) {
	if _, err := s.checkOwnPassword(ctx, teacher, password, browser); err != nil {
		return Link{}, err
	}
	return s.issueLink(ctx, Connect, teacher)
}

// Disconnect stops a teacher's school account from signing them in. It checks
// their password first, so that nobody is left with one that they have forgotten.
func (s *Service) Disconnect(ctx context.Context, teacher Teacher, password, browser string) error {
	if _, err := s.checkOwnPassword(ctx, teacher, password, browser); err != nil {
		return err
	}
	return s.storage.RemoveIdentity(ctx, teacher.ID)
}
