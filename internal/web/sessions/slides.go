package sessions

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/account"
	"lastcoin/internal/archive/export"
	"lastcoin/internal/session"
	"lastcoin/internal/web/site"
	"lastcoin/views/notes"
	"lastcoin/views/picture"
	"lastcoin/views/slides"
	"lastcoin/views/ui"
)

func boardsOf(p site.Presenter, all bool) (boards []session.BoardView, err error) {
	err = p.Room.Do(func(s *session.Session, _ session.Moment) error {
		boards = s.Boards(all)
		return nil
	})
	return boards, err
}

func (h *Handlers) showNotes(c echo.Context, p site.Presenter) error {
	boards, err := boardsOf(p, false)
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, notes.Page(p.Teacher, p.Room.Info(), boards))
}

func (h *Handlers) showPictures(c echo.Context, p site.Presenter) error {
	link, err := h.boardLink(c, p.Teacher)
	if err != nil {
		return err
	}
	boards, err := boardsOf(p, showsAll(c))
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, slides.Pictures(p.Teacher, p.Room.Info(), boards, link, showsAll(c), export.FilePrefix(*p.Room.Info(), site.Zone(c))))
}

func (h *Handlers) sendPicture(c echo.Context, p site.Presenter) error {
	boards, err := boardsOf(p, showsAll(c))
	if err != nil {
		return err
	}
	i := slices.IndexFunc(boards, func(v session.BoardView) bool { return picture.NameOf(&v)+".svg" == c.Param("file") })
	if i < 0 {
		return site.ErrNotFound
	}
	view := site.Projected(&boards[i], h.Inviter(c))
	c.Response().Header().Set(echo.HeaderContentSecurityPolicy, site.PicturePolicy)
	name := export.FilePrefix(*p.Room.Info(), site.Zone(c)) + c.Param("file")
	return h.Render(c, picture.Of(view), func(svg []byte) error { return site.SendAttachment(c, name, "image/svg+xml", svg) })
}

func (h *Handlers) boardLink(c echo.Context, teacher account.Teacher) (slides.BoardLink, error) {
	link, err := h.BoardLinks.Of(teacher.ID)
	return slides.BoardLink{
		Token: link.Token, Address: h.Shareable(c) + ui.LivePath(link.Token),
		SessionID: link.SessionID, Title: link.Title, Undecided: link.Undecided,
	}, err
}

func (h *Handlers) showBoardLink(c echo.Context, teacher account.Teacher) error {
	link, err := h.boardLink(c, teacher)
	if err != nil {
		return err
	}
	return h.Page(c, http.StatusOK, slides.Page(teacher, link, h.HasHTTPS()))
}

func (h *Handlers) replaceBoardLink(c echo.Context, teacher account.Teacher) error {
	if err := h.BoardLinks.Replace(teacher.ID, c.FormValue("replaces")); err != nil {
		return err
	}
	return h.Redirect(c, "/slides")
}

func (h *Handlers) pointBoardLink(c echo.Context, p site.Presenter) error {
	if err := h.BoardLinks.Take(p.Teacher.ID, p.Room); err != nil {
		return err
	}
	return h.Redirect(c, p.Path()+"/slides")
}
