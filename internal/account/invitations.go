package account

import (
	"context"
	"errors"

	"lastcoin/internal/i18n"
)

// maxInvitations is how many addresses one list may hold.
const maxInvitations = 500

// Invitations is what came of a list of addresses.
type Invitations struct {
	Links    []Link
	Waiting  []string // these already have an invitation that works
	Existing []string // these already have an account
}

// InviteAll calls [Service.Invite] for each address in a typed or pasted list. It invites nobody if one is misspelt.
func (s *Service) InviteAll(ctx context.Context, list string, admin bool) (done Invitations, _ error) {
	emails, err := parseEmails(list)
	if err != nil {
		return done, err
	}
	if len(emails) > maxInvitations {
		return done, i18n.Refuse(i18n.M("That list has {n} addresses. Invite at most {limit} at a time.", len(emails), maxInvitations))
	}
	for _, email := range emails {
		switch link, err := s.Invite(ctx, email, admin); {
		case err == nil:
			done.Links = append(done.Links, link)
		case errors.Is(err, ErrAlreadyInvited):
			done.Waiting = append(done.Waiting, email)
		case errors.Is(err, ErrEmailTaken) && len(emails) > 1: // a staff list includes those who are here already
			done.Existing = append(done.Existing, email)
		default:
			return done, err
		}
	}
	return done, nil
}
