package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
)

var longRun = "game = 'samegame'\nbugs = ['up-right-only', 'no-visited']\ninput = '''\n" + strings.Repeat("RRRRRRR\n", 8) + "'''\n"

// tracingDesk has a long run under way, which arrives only at Finish.
func tracingDesk(t *testing.T) desk {
	t.Helper()
	d := openDesk(t, launch.Request{})
	d.Paste("version = 1\n" + longRun)
	if !d.session.Tracing() {
		t.Fatalf("no long trace began: %s", d.NoticeText())
	}
	return d
}

func TestKeysWaitForALongRun(t *testing.T) {
	for name, c := range map[string]struct {
		key  kit.Key
		took func(d desk) bool
	}{
		"End":    {kit.Key{Name: fyne.KeyEnd}, func(d desk) bool { return d.session.AtEnd() }},
		"next":   {kit.Key{Name: fyne.KeyRight}, func(d desk) bool { return d.session.Stop() == 1 }},
		"play":   {kit.Key{Name: fyne.KeySpace}, func(d desk) bool { return d.session.Playing() }},
		"decide": {kit.Key{Rune: 'd'}, func(d desk) bool { return d.session.Moment().Parting }},
	} {
		d := tracingDesk(t)
		d.Press(c.key)
		d.Finish()
		if d.session.Tracing() || !c.took(d) || d.NoticeText() != "" {
			t.Errorf("%s: at step %d of %d, told %q", name, d.session.Stop(), d.session.Stops(), d.NoticeText())
		}
	}
}

func TestEveryCommandOfTheRunIsSafeMeanwhile(t *testing.T) {
	d := tracingDesk(t)
	scene := d.session.Scene()
	for _, c := range append(append(d.player.Commands(), d.side.Commands()...), append(d.editCommands(), d.boardCommands()...)...) {
		d.CloseModals()
		d.Complain(d.session.Show(scene))
		d.Do(c.Run)
		d.Keys("t")
		for _, surface := range inView[*kit.Surface](d) {
			surface.Paint(int(surface.Size().Width), int(surface.Size().Height))
		}
	}
	d.Finish()
	if got, want := d.session.Run().Len(), d.session.Program().Lockstep(d.session.Puzzle()).Len(); got != want {
		t.Errorf("the run in view has %d rows, and its board's has %d", got, want)
	}
}

func TestAnExportWaitsForALongRun(t *testing.T) {
	d := tracingDesk(t)
	d.OnShortcut(kit.Ctrl(fyne.KeyG)[0])
	early := d.ModalOpen()
	d.Finish()
	if early || !d.ModalOpen() {
		t.Errorf("its dialog is open before the run: %v, and after: %v", early, d.ModalOpen())
	}
}

func TestALessonOnALongRunLeavesTheUsersOwnAlone(t *testing.T) {
	d := tracingDesk(t)
	d.Hit(fyne.KeySpace)
	d.Paste("version = 1\ntitle = 'Long'\n[[scene]]\ntext = 'Look.'\nlevel = 'line'\nat = { anchor = 'count', occurrence = 9 }\n" + longRun)
	d.Hit(fyne.KeyPageDown)
	d.Finish()
	first, _ := d.session.Run().Find(engine.Place{Anchor: "count", Occurrence: 9})
	if d.lesson == nil || d.session.Row() != first+1 || d.own.Tracing() || d.own.Playing() {
		t.Errorf("at row %d, want %d; told %q", d.session.Row(), first+1, d.NoticeText())
	}
}
