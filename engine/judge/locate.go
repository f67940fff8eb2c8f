package judge

import (
	"context"

	"gridstep/engine/internal/locate"
)

type (
	// Location is what [Locate] found: suspects, notes, and perhaps a repair.
	Location = locate.Location
	// Suspect is a line, or up to four lines that one edit changes together.
	Suspect = locate.Suspect
	// Repair is the source with an edit made that passes the whole check.
	Repair = locate.Repair
	// Hunk is a run of lines that a repair replaces.
	Hunk = locate.Hunk
)

// Locate looks for the faulty line of a C, C++, Java or Python source, given the request and the
// report of its [Check]. It tells its progress to request.Progress, and stops after 30 s with what
// it has. It never changes the file, and as with Check, whoever quits should cancel ctx and wait.
//
// An accepted program gives an empty Location. When no line can be named, a note says why. The
// error is that of ctx, or an [engine.Message].
func Locate(ctx context.Context, request CheckRequest, report Report) (Location, error) {
	if inBrowser {
		return Location{}, errBrowser
	}
	return locate.Search(ctx, request, report)
}
