package exercises

import (
	"context"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/player"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/state"
)

// kind is one kind of practice. deal runs off the UI thread.
type kind struct {
	title string
	deal  func(ctx context.Context, source *practice.Source, game *engine.Game) (exercise, error)
}

func kindsOf(game *engine.Game) (kinds []kind) {
	if _, drills := pieces.For(game).(pieces.Drill); drills {
		kinds = []kind{{"learn.predict", dealPrediction}, {"learn.find", dealHunt}, {"learn.break", dealChallenge}}
	}
	if _, plays := pieces.For(game).(pieces.Playable); plays {
		kinds = append(kinds, kind{"learn.play", dealMatch})
	}
	return kinds
}

// Dealer finds exercises in the background, and puts each on the screen.
type Dealer struct {
	// Cancel gives up the deal that is under way.
	Cancel func()
	ui     pane.UI
}

// NewDealer returns a dealer with nothing to do.
func NewDealer(ui pane.UI) *Dealer { return &Dealer{ui: ui, Cancel: func() {}} }

// Commands start each kind of practice that a game offers, on the boards of a seed.
func (d *Dealer) Commands(game *engine.Game, seed uint64) (commands []kit.Command) {
	for _, kind := range kindsOf(game) {
		commands = append(commands, kit.Command{Title: kind.title, Run: func() {
			d.deal(kind, game, practice.NewSource(seed, d.ui.Progress().Mistakes), func() {})
		}})
	}
	return commands
}

func (d *Dealer) deal(kind kind, game *engine.Game, source *practice.Source, done func()) {
	d.Cancel()
	d.Cancel = d.ui.Background(func(ctx context.Context) func() {
		dealt, err := kind.deal(ctx, source, game)
		return func() {
			done()
			if err != nil {
				d.ui.Complain(err)
				return
			}
			p := &Screen{ui: d.ui, dealer: d, kind: kind, game: game, source: source, exercise: dealt, session: state.New()}
			p.player = player.New(d.ui, p.session, dealt.adjust, dealt.tapCell)
			dealt.start(p)
			d.ui.SetScreen(p)
		}
	})
}
