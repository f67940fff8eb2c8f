package judge

import (
	"runtime"

	"gridstep/engine"
)

// inBrowser is a constant, so that all the code that needs a process drops out of a browser's download.
const inBrowser = runtime.GOOS == "js"

var errBrowser = engine.Msg("check.no-processes")
