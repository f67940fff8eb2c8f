package toolchain

import "context"

// Prepare does nothing in a browser, which has no compiler.
func (*Precompiled) Prepare(context.Context, []string, Options) {}
