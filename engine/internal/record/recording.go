package record

import (
	"strconv"
	"strings"
	"sync/atomic"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/record/capture"
	"gridstep/engine/internal/record/follow"
	"gridstep/engine/internal/record/tape"
)

// Recording is a student's program on one input. It never changes, so any goroutine may read it.
type Recording struct {
	Program  string          // the source file, as it was given
	Language engine.Language // c, cpp, python or java
	Game     *engine.Game
	Puzzles  []engine.Puzzle
	Format   exercise.InputFormat
	// Listing is the source. A line's anchor is its number, from 1.
	Listing engine.Listing

	Ending Ending
	// Right says that the answer is right, if perhaps in the wrong form.
	Right bool
	// Summary says how the run ended, and whether its answer is right.
	Summary engine.Message
	// BoardVariable is empty if no board was found. BoardChoices may be given to WithBoard.
	BoardVariable string
	BoardChoices  []string
	// FirstWrong is nil for a right run, and for one that dies before anything is wrong.
	FirstWrong *follow.Wrong

	take  capture.Take
	track *follow.Track
	// latest is the step last looked at, since each pane of the window asks for the same one.
	latest *atomic.Pointer[moment]
}

// moment is one step, replayed. Nothing may move its cursor.
type moment struct {
	cursor *tape.Cursor
	view   follow.View
}

func (r *Recording) at(step int) *moment {
	m := r.latest.Load()
	if m == nil || m.cursor.Index != step {
		c := r.take.Tape.At(step)
		m = &moment{c, r.track.View(c)}
		r.latest.Store(m)
	}
	return m
}

// Ending is how a recorded run ended.
type Ending string

// The endings.
const (
	Done      Ending = "done"
	Crash     Ending = "crash"
	StepLimit Ending = "step-limit"
)

// PhaseRun is the phase of every step but the first and the last.
const PhaseRun = "run"

func newRecording(r *Recorder, run *answer.Run, take capture.Take, track *follow.Track) *Recording {
	recording := Recording{
		Program: r.Program.Plain.Name, Language: engine.Language(r.Program.Language.ID), Listing: listingOf(r.Program.Source),
		Game: r.terms.Game, Puzzles: run.Puzzles, Format: r.terms.Format, Ending: Crash, take: take,
		Right: run.Meant().Verdict == answer.Accepted,
	}
	switch take.Tape.Ending.Cause {
	case "":
		recording.Ending, recording.Summary = Done, summaryOf(run)
	case tape.TooLong:
		recording.Ending = StepLimit
		fallthrough
	default:
		recording.Summary = recording.death(take.Tape.At(take.Tape.Len() - 1))
	}
	return recording.following(track)
}

func summaryOf(run *answer.Run) engine.Message {
	switch {
	case run.Verdict == answer.Accepted:
		return engine.Msg("record.summary.right")
	case run.Got.Equal(run.Want):
		return engine.Msg("record.summary.exit", "code", run.ExitCode)
	case run.Meant().Verdict == answer.Accepted:
		return engine.Msg("record.summary.form")
	case len(run.Got) == 0:
		return engine.Msg("record.summary.silent")
	default:
		return engine.Msg("record.summary.wrong")
	}
}

func (r Recording) following(track *follow.Track) *Recording {
	r.track, r.BoardVariable, r.BoardChoices, r.FirstWrong = track, track.Variable, track.Choices, track.Wrong
	r.latest = new(atomic.Pointer[moment])
	return &r
}

func listingOf(source string) engine.Listing {
	var listing engine.Listing
	// Compilers and Python end a line at a lone CR too.
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)) {
		text := strings.ToValidUTF8(strings.TrimSuffix(line, "\n"), "\uFFFD")
		listing = append(listing, engine.Line{Text: text, Anchor: strconv.Itoa(len(listing) + 1)})
	}
	return listing
}

// Trace gives the steps. Those of LevelCell change the board or print, and those of LevelPhase end
// a line or a move. A step's board has no cells until the program has begun to read one.
func (r *Recording) Trace() *engine.Trace { return engine.TraceOf(steps{r}) }

// View describes the board after a step, as the program holds it. Its slices are shared.
func (r *Recording) View(step int) follow.View { return r.at(step).view }

// WithBoard shows another of BoardChoices as the board.
func (r *Recording) WithBoard(variable string) *Recording { return r.following(r.track.Pick(variable)) }

// LastWrite returns the latest step, up to and with the given one, that put a value in a cell.
func (r *Recording) LastWrite(step int, cell engine.Cell) (int, bool) {
	return r.track.LastWrite(step, cell)
}

// Inside gives the engine's own packages what a recording is made of.
func Inside(r *Recording) (capture.Take, *follow.Track) { return r.take, r.track }

// Output is what the program printed.
func (r *Recording) Output() string {
	if r.take.Tape.Output == "" && r.Ending == Done { // it wrote to a file of its own
		return answer.Plain(r.take.Plain.Stdout)
	}
	return r.take.Tape.Output
}
