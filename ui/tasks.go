package ui

import "context"

// Work off the UI thread, and the way back onto it.

// later runs a function on the UI thread, unless the window has closed by then.
func (w *window) later(apply func()) {
	if w.life.Err() == nil {
		w.do(func() {
			if w.life.Err() == nil {
				apply()
			}
		})
	}
}

// background does long work off the UI thread. What the work returns runs on that thread, unless
// it was cancelled first. Closing the window cancels it and waits for it.
func (w *window) background(work func(ctx context.Context) (apply func())) (cancel func()) {
	ctx, cancel := context.WithCancel(w.life)
	w.tasks.Go(func() {
		apply := work(ctx)
		w.later(func() {
			defer cancel()
			if ctx.Err() == nil {
				apply()
			}
		})
	})
	return cancel
}

func (w *window) shutDown() {
	w.end()
	w.tasks.Wait()
	w.keeper.Flush()
}
