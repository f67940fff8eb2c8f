package desktop

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// LeaveConsole closes the console that Windows makes for a double click, but not a user's terminal.
// We are linked as a console program, since a shell neither waits for any other kind nor reads
// its exit code. The manifest spares Windows 11 24H2 and later from making the console at all.
func LeaveConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var processes [2]uint32
	attached, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	if attached == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call() // at worst the console stays
	}
}
