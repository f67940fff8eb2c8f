package display

import "golang.org/x/sys/windows"

// Alert shows a message box until it is closed, since after a double click there is no console.
func Alert(title, message string) {
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(title), style) // standard error has it too
}
