//go:build unix && !linux

package toolchain

import "syscall"

// Without /proc we know only the process group, and have no limit on memory.

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func (*tree) restrict() {}

func (*tree) memory() int64 { return 0 }

func (*tree) members() []int { return nil }
