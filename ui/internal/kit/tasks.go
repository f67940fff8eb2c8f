package kit

import "context"

// Work off the UI thread, and the way back onto it.

// Later runs a function on the UI thread, unless the window has closed by then.
func (k *Kit) Later(apply func()) {
	if k.Life.Err() == nil {
		k.do(func() {
			if k.Life.Err() == nil {
				apply()
			}
		})
	}
}

// Background does long work off the UI thread. What the work returns runs on that thread, unless
// it was cancelled first. Closing the window cancels it and waits for it.
func (k *Kit) Background(work func(ctx context.Context) (apply func())) (cancel func()) {
	ctx, cancel := context.WithCancel(k.Life)
	k.Tasks.Go(func() {
		apply := work(ctx)
		k.Later(func() {
			defer cancel()
			if ctx.Err() == nil {
				apply()
			}
		})
	})
	return cancel
}

// End cancels all work, and waits for it.
func (k *Kit) End() {
	k.end()
	k.Tasks.Wait()
}
