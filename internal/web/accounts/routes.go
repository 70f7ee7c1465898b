// Package accounts serves signing in, a teacher's own account and the administrator's page.
package accounts

import (
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"lastcoin/internal/archive"
	"lastcoin/internal/web/accounts/openid"
	"lastcoin/internal/web/site"
	"lastcoin/views/staff"
)

// Handlers serves the sign-in, account and administrator's pages.
type Handlers struct {
	*site.Site
	Archive *archive.Archive
	SignOn  *openid.Provider // nil if the school has none

	// Version and RetentionDays are shown to the administrator.
	Version       string
	RetentionDays int

	signOnWarnings rate.Sometimes // anyone can cause one, and must not fill the disk with them
}

// Register adds the routes.
func (h *Handlers) Register(e *echo.Echo) {
	h.signOnWarnings.Interval = time.Second

	e.GET("/login", h.showSignIn, h.guardSecrets)
	e.POST("/login", h.signIn, h.guardSecrets)
	e.POST("/logout", h.signOut)
	e.GET("/welcome/:token", h.showWelcome, h.guardSecrets)
	e.POST("/welcome/:token", h.redeemLink, h.guardSecrets)
	e.POST("/sign-on", h.startSignOn)
	e.GET(SignOnReturn, h.finishSignOn)

	e.GET("/account", h.AsTeacher(h.showAccount), h.guardSecrets)
	e.POST("/account/password", h.AsTeacher(h.changePassword), h.guardSecrets)
	e.POST("/account/sign-out", h.AsTeacher(h.signOutEverywhere))
	e.POST("/account/connect", h.AsTeacher(h.connectIdentity), h.guardSecrets)
	e.POST("/account/disconnect", h.AsTeacher(h.disconnectIdentity))

	e.GET("/admin", h.AsAdmin(h.showAdmin))
	e.POST("/admin", h.AsAdmin(h.inviteTeachers))
	e.POST("/admin/teachers/:id", h.AsAdmin(h.actOnTeacher))
	e.GET("/admin/teachers/:id/reset", h.AsAdmin(h.confirmLockOut(staff.ConfirmReset)))
	e.GET("/admin/teachers/:id/disable", h.AsAdmin(h.confirmLockOut(staff.ConfirmDisabling)))
	e.GET("/admin/teachers/:id/remove", h.AsAdmin(h.confirmRemoval))
}
