//go:build !js && !linux

package toolchain

import "time"

// charged is all the elapsed time, since this system does not tell how long a program waited.
func (*tree) charged(elapsed time.Duration) time.Duration { return elapsed }
