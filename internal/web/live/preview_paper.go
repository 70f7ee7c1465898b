package live

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"lastcoin/internal/sim"
	"lastcoin/internal/web/live/stream"
	"lastcoin/views/paper"
	"lastcoin/views/preview"
	"lastcoin/views/ui"
)

// followDevices starts a preview again if its teacher has chosen other devices, which need another fictional class.
func (p previewer) followDevices(running *sim.Preview) error {
	info := running.Room.Info()
	if info.Devices == running.Settings.Devices {
		return nil
	}
	plan := running.Plan
	plan.Settings = info.Settings
	_, err := p.previews.Start(info.TeacherID, plan)
	return err
}

func (p previewer) desk(c echo.Context, running *sim.Preview) desk {
	d := desk{Handlers: p.Handlers, room: running.Room, path: preview.DeskPath, page: preview.Path, act: askedAct(c, running.Room)}
	d.show = func(status int, typed ui.Typed) error {
		teacher, err := p.Teacher(c)
		if err != nil {
			return err
		}
		return p.showTyped(c, teacher, status, typed)
	}
	return d
}

func (p previewer) paper(c echo.Context, running *sim.Preview) stream.Screen {
	return p.desk(c, running).screen(c)
}

func (p previewer) actOnPaper(c echo.Context, running *sim.Preview) error {
	return p.desk(c, running).post(c)
}

func (p previewer) showSlips(c echo.Context, running *sim.Preview) error {
	teacher, err := p.Teacher(c)
	if err != nil {
		return err
	}
	view, _ := running.Room.Board.Latest()
	return p.Page(c, http.StatusOK, paper.Slips(teacher, view.Frame, preview.Path))
}
