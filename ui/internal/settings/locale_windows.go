package settings

import "golang.org/x/sys/windows"

// preferredLanguages are the display languages. The "locale" of Windows is only its format for
// dates and numbers.
func preferredLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
