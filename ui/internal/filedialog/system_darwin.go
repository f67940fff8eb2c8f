package filedialog

import (
	"context"
	"os/exec"
	"strings"
)

// System returns the system's dialog.
func System() Ask { return ask }

// ask goes through AppleScript, in a process that can be ended. The texts are arguments, never part of the script.
func ask(ctx context.Context, request Request) (string, error) {
	choose := "choose file"
	switch {
	case request.Folder:
		choose = "choose folder"
	case request.Name != "":
		choose = "choose file name default name (item 3 of argv)"
	}
	script := `on run argv
		set startFolder to (POSIX file (item 1 of argv)) as alias
		activate
		try
			return POSIX path of (` + choose + ` with prompt (item 2 of argv) default location startFolder)
		on error number -128
			return ""
		end try
	end run`
	out, err := exec.CommandContext(ctx, "/usr/bin/osascript", "-e", script, request.Dir, request.Title, request.Name).Output()
	return strings.TrimSuffix(string(out), "\n"), err
}
