package watch

import (
	"os"
	"time"

	"gridstep/ui/internal/pane"
)

// savePace is how often the file is looked at. Asking works on a school's network drive and with
// editors that save by renaming, where being told by the system does not.
const savePace = 400 * time.Millisecond

// stamp tells one version of a file from the next. It is zero for a file that is not there.
type stamp struct{ changed, size int64 }

func stampOf(asked pane.Watch) stamp {
	if asked.Record != nil || len(asked.Command) == 0 {
		return stamp{}
	}
	info, err := os.Stat(asked.Command[0])
	if err != nil {
		return stamp{}
	}
	return stamp{info.ModTime().UnixNano(), info.Size()}
}

// saves looks out for a new version of the program's file.
type saves struct {
	seen  stamp
	timer *time.Timer
}

func (p *Pane) lookForSaves(seen stamp) {
	p.stopLooking()
	p.seen = seen
	asked := *p.asked
	if asked.Record != nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(savePace, func() {
		now := stampOf(asked)
		p.ui.Later(func() {
			if p.timer == timer {
				p.look(now)
			}
		})
	})
	p.timer = timer
}

// look lets an empty file pass, since an editor may be half way through saving it.
// A board that is being edited is finished first.
func (p *Pane) look(now stamp) {
	if now == p.seen || now.size == 0 || p.ui.Session().Editor.Active() {
		p.lookForSaves(p.seen)
		return
	}
	p.lookForSaves(now)
	p.again()
	p.ui.Refresh()
}

func (p *Pane) stopLooking() {
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
}
