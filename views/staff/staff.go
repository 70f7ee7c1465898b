// Package staff is the pages on which teachers look after their own accounts,
// and administrators look after everyone's.
package staff

import (
	"fmt"
	"slices"
	"time"

	"lastcoin/internal/account"
	"lastcoin/internal/i18n"
	"lastcoin/views/ui"
)

// AccountView is what a teacher's own page offers, and how their last form fared.
type AccountView struct {
	SignOn  bool // school accounts are offered
	Changed bool // the password has just been changed

	CurrentProblem, NewProblem, ConnectProblem string
}

// AdminView is the administrator's page, and how their last form fared.
type AdminView struct {
	Teachers    []account.Teacher
	LinkHolders []int64 // those whose invitation or reset link has not expired
	Server      Server
	Zone        *time.Location

	Invite  InviteForm
	Problem string // why a change to a teacher was refused

	account.Invitations        // the links that have just been made
	Origin              string // the start of those links' URLs
	OriginRefused       bool   // no link is taken there, since it is plain http that LASTCOIN_URL does not name
}

// InviteForm is what was typed to invite a teacher, and why it was refused.
type InviteForm struct {
	Email   string
	Admin   bool
	Problem string
}

// Server is how the installation is doing.
type Server struct {
	Version       string
	Rooms, Phones int
	Bytes         int64
	LastBackup    time.Time // zero if there is none
	RetentionDays int       // zero if sessions are kept
	Faults        []string
}

// backupOverdue allows for the hour between attempts.
func (s Server) backupOverdue() bool { return time.Since(s.LastBackup) > 26*time.Hour }

func (s Server) size() string { return fmt.Sprintf("%.1f MB", float64(s.Bytes)/1e6) }

func (v AdminView) when(t time.Time) string { return i18n.DateTime(t.In(v.Zone)).String() }

func head(title, path string) ui.Head {
	return ui.Head{Title: title, Path: path, Styles: []string{"staff"}}
}

func teacherPath(t account.Teacher) string { return fmt.Sprint("/admin/teachers/", t.ID) }

func (v AdminView) standing(t account.Teacher) string {
	role := "Teacher"
	if t.Admin {
		role = "Administrator"
	}
	switch expired := !slices.Contains(v.LinkHolders, t.ID); {
	case t.Disabled:
		return role + ", disabled"
	case t.Invited && expired:
		return role + ", whose invitation has expired"
	case t.Reset && expired:
		return role + ", locked out: their reset link has expired"
	case t.Invited:
		return role + ", invited"
	case t.Reset:
		return role + ", locked out until they use a reset link"
	case t.HasIdentity:
		return role + ", with a school account"
	}
	return role
}
