package account

import (
	"context"
	"time"
)

// Storage keeps accounts. Each method is atomic, and treats an expired token as
// one that does not exist.
type Storage interface {
	// AddTeacher withdraws the first-run link if it adds an administrator.
	// An empty hash means no password yet. It fails with ErrEmailTaken.
	AddTeacher(ctx context.Context, email, passwordHash string, admin bool) (Teacher, error)
	// These fail with ErrNoTeacher.
	Teacher(ctx context.Context, id int64) (Teacher, error)
	TeacherByEmail(ctx context.Context, email string) (teacher Teacher, passwordHash string, err error)

	Teachers(ctx context.Context) ([]Teacher, error)

	// These fail with ErrNoTeacher or ErrLastAdmin. Disabling revokes every token.
	SetTeacherDisabled(ctx context.Context, id int64, disabled bool) error
	SetTeacherAdmin(ctx context.Context, id int64, admin bool) error
	RemoveTeacher(ctx context.Context, id int64) error

	// These fail with ErrDisabled, or with ErrWrongPassword if the hash that was
	// checked is no longer the teacher's. A new password revokes every other token.
	AddSignIn(ctx context.Context, id int64, checkedHash string, grant Grant) error
	ReplacePassword(ctx context.Context, id int64, checkedHash, newHash string, grant Grant) error

	// TeacherBySignIn fails with ErrSignedOut.
	TeacherBySignIn(ctx context.Context, hash []byte) (Teacher, error)
	KnowsBrowser(ctx context.Context, id int64, hash []byte) (bool, error)
	RemoveSignIn(ctx context.Context, hash []byte) error
	RemoveSignIns(ctx context.Context, id int64) error

	// PutLink replaces the teacher's link. A FirstRun link has no teacher, and
	// fails with ErrAlreadySetUp once there is an administrator. A Reset link becomes
	// the teacher's only way in, even if they are the only administrator.
	PutLink(ctx context.Context, purpose Purpose, id int64, token StoredToken) error
	// LinkHolders returns the IDs of the teachers who have a link.
	LinkHolders(ctx context.Context) ([]int64, error)
	// LinkByHash leaves the link's Token empty. It fails with ErrDeadLink.
	LinkByHash(ctx context.Context, hash []byte) (Link, error)
	// RedeemLink makes the password the teacher's only way in, or for a FirstRun link
	// creates an administrator with the given email. It fails with ErrDeadLink.
	RedeemLink(ctx context.Context, hash []byte, email, passwordHash string, grant Grant) (Teacher, error)

	// RedeemLinkOnIdentity links the provider identity who to the link's teacher. It removes their
	// password, unless it is a Connect link. It fails with ErrDeadLink or ErrIdentityTaken.
	RedeemLinkOnIdentity(ctx context.Context, hash []byte, who Identity, grant Grant) (Teacher, error)
	// AddSignOn signs in the teacher linked to this provider identity. If there is
	// none, it links the teacher who has an unexpired invitation to the identity's
	// email address. It fails with ErrNotATeacher or ErrDisabled.
	AddSignOn(ctx context.Context, who Identity, grant Grant) (Teacher, error)
	// ShortenSignOns makes the sign-ins of teachers without a password expire by a deadline.
	ShortenSignOns(ctx context.Context, deadline time.Time) error
	// RemoveIdentity does nothing to a teacher who has no other way in.
	RemoveIdentity(ctx context.Context, id int64) error
}

// A Grant is what is stored when a teacher signs in.
type Grant struct {
	SignIn  StoredToken
	Browser StoredToken
	// OldBrowser is the hash of the browser's previous token. Browser
	// replaces it for every teacher who has signed in there.
	OldBrowser []byte
}
