package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Seeing past the form of an output to the answer in it.

const slipPause, slipTokens = "check.form.pause", "check.form.tokens"

var (
	endOfInput = regexp.MustCompile(`EOFError|NoSuchElementException`)
	pauseWords = regexp.MustCompile(`(?i)press (any|enter|return)|nhấn (phím|enter)|按任意鍵`)
)

// AnswerCount counts the tests whose answer is right, whatever the form of the output.
type AnswerCount struct{ Passed, Total int }

func countAnswers(meant []*answer.Run, total int) AnswerCount {
	return AnswerCount{len(meant) - len(answer.Failed(meant)), total}
}

func readOutput(e exercise.Exercise, r *answer.Run) (reading answer.Reading, ok bool) {
	if r.Got.Equal(r.Want) {
		return answer.Reading{Lines: r.Got}, true
	}
	if reader, canRead := e.(exercise.OutputReader); canRead {
		if reading, ok = reader.ReadOutput(r); ok {
			return reading, true
		}
	}
	if !r.Got.Contains(r.Want) {
		return answer.Reading{}, false
	}
	reading = answer.Reading{}
	for _, line := range r.Got {
		if line.Text == r.Want.At(len(reading.Lines)).Text {
			reading.Lines = append(reading.Lines, line)
		} else {
			reading.Slip(answer.SlipExtra, line)
		}
	}
	return reading, true
}

// seeThrough gives a run its mended twin, if it holds an answer in the wrong form.
func seeThrough(e exercise.Exercise, format exercise.InputFormat, r *answer.Run) *answer.Run {
	if r.Stopped() {
		return r
	}
	reading, ok := readOutput(e, r)
	if !ok {
		return r
	}
	var text strings.Builder
	for _, line := range reading.Lines {
		text.WriteString(line.Text + "\n")
	}
	if !r.Clean() {
		ending, answered := endingSlip(r, reading, text.String())
		if !answered {
			return r
		}
		reading.Slips = append(reading.Slips, ending)
	}
	r.Legible = true
	if len(reading.Slips) == 0 && reading.Lines.Equal(r.Got) {
		return r
	}
	judge, hasJudge := e.(exercise.TokenJudge)
	byTokens := hasJudge && judge.ComparesTokens(format)
	for _, slip := range reading.Slips {
		switch key := slip.Message.Key; {
		case key == answer.SlipLayout && byTokens:
			slip.Message.Key = slipTokens
		case key == answer.SlipExtra && pauseWords.MatchString(slip.Quote) && slip.Quote == answer.Quote(r.Got[len(r.Got)-1]):
			slip.Message = engine.Msg(slipPause)
		}
		r.Slips = append(r.Slips, slip)
	}
	mended := *r
	mended.Stdout, mended.Got, mended.ExitCode, mended.Signal, mended.Original = text.String(), reading.Lines, 0, "", r
	mended.Verdict, r.Mended = answer.WrongAnswer, &mended
	if mended.Got.Equal(r.Want) {
		mended.Verdict = answer.Accepted
	}
	if !slices.ContainsFunc(r.Slips, failsATest) {
		r.Verdict = mended.Verdict
	}
	return r
}

func failsATest(slip answer.Note) bool { return slip.Message.Key != slipTokens }

// endingSlip explains a bad ending, and reports whether the program had given its answer by then.
func endingSlip(r *answer.Run, reading answer.Reading, text string) (slip answer.Note, answered bool) {
	right := reading.Lines.Equal(r.Want)
	// A board that is printed on the way to a crash may be a mere copy of the input.
	echo := slices.Equal(answer.Numbers(text), r.Puzzles[0].Board.Cells)
	whole := right || !echo && len(r.Puzzles) == 1
	if endOfInput.MatchString(r.Stderr) {
		return answer.Note{Message: engine.Msg(slipPause), Quote: lastWords(r.Stderr)}, whole
	}
	return crashNote(r), right || whole && r.Signal == "" && r.Stderr == ""
}

// slipsOf lists each kind of slip once, and places a debug print in the source if it can.
func slipsOf(runs []*answer.Run, source string) (notes []answer.Note) {
	for _, r := range runs {
		for _, slip := range r.Slips {
			if !hasNote(notes, slip.Message.Key) {
				notes = append(notes, slip)
			}
		}
	}
	for i, slip := range notes {
		if key := slip.Message.Key; key != answer.SlipExtra && key != answer.SlipPrompt {
			continue
		}
		if number, line := printOf(source, slip.Quote); number > 0 {
			return slices.Insert(notes, i+1, answer.Note{Message: engine.Msg("check.form.source", "line", number), Quote: answer.Excerpt(line, 1)})
		}
	}
	return notes
}

func hasNote(notes []answer.Note, key string) bool {
	return slices.ContainsFunc(notes, func(n answer.Note) bool { return n.Message.Key == key })
}

// formNotes tells the form and the logic apart. What is said of the logic comes after it.
func formNotes(meant []*answer.Run, source string) []answer.Note {
	slips := slipsOf(meant, source)
	switch {
	case !slices.ContainsFunc(slips, failsATest):
		return slips
	case len(answer.Failed(meant)) == 0:
		return slices.Insert(slips, 0, answer.NewNote("check.form.only", "count", len(meant)))
	default:
		return append(slips, answer.NewNote("check.form.also", "right", len(meant)-len(answer.Failed(meant)), "count", len(meant)))
	}
}

var (
	printCall = regexp.MustCompile(`(?i)print|puts|cout|write|input\s*\(|console\.log`)
	literal   = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	// placeholder ends the fixed text at the start of a literal.
	placeholder = regexp.MustCompile(`[%{\\].*`)
)

// printOf finds the one line of a source that prints the start of a text, or returns 0.
func printOf(source, printed string) (number int, line string) {
	longest := 1
	for i, code := range strings.Split(withoutBlockComments(source), "\n") {
		code = strings.TrimSpace(code)
		if strings.HasPrefix(code, "//") || strings.HasPrefix(code, "#") || !printCall.MatchString(code) {
			continue
		}
		for _, quoted := range literal.FindAllString(code, -1) {
			text := strings.Join(strings.Fields(placeholder.ReplaceAllString(quoted[1:len(quoted)-1], "")), " ")
			switch {
			case !strings.HasPrefix(printed, text):
			case len(text) > longest:
				number, line, longest = i+1, strconv.Itoa(i+1)+": "+code, len(text)
			case len(text) == longest && number != i+1:
				number = 0
			}
		}
	}
	return number, line
}

// stderrNotes shows what a run wrote to standard error, unless a note on its ending has.
func stderrNotes(r *answer.Run) []answer.Note {
	const shown = 8
	if r = r.AsPrinted(); r.Verdict == answer.Crashed && !r.Stopped() || strings.TrimSpace(r.Stderr) == "" {
		return nil
	}
	return []answer.Note{{Message: engine.Msg("check.form.stderr"), Quote: answer.Excerpt(r.Stderr, shown)}}
}
