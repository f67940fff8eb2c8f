package answer

import "gridstep/engine"

// Reading is the answer that an output holds, once its form is overlooked.
type Reading struct {
	Lines Lines  // as the judge writes them, each with the number of the line that it was found on
	Slips []Note // how the output differs from that
}

// Slip records that a line has a fault of form. Only the first of each kind is kept.
func (r *Reading) Slip(key string, line Line) {
	for _, slip := range r.Slips {
		if slip.Message.Key == key {
			return
		}
	}
	r.Slips = append(r.Slips, Note{Message: engine.Msg(key, "line", line.Number), Quote: Quote(line)})
}

// The slips that every game has.
const (
	SlipExtra  = "check.shape.debug"
	SlipPrompt = "check.form.prompt"
	SlipFloat  = "check.form.float"
	SlipLayout = "check.form.layout"
)

// Meant is the run as it would be with its form mended.
func (r *Run) Meant() *Run {
	if r.Mended != nil {
		return r.Mended
	}
	return r
}

// AsPrinted undoes [Run.Meant].
func (r *Run) AsPrinted() *Run {
	if r.Original != nil {
		return r.Original
	}
	return r
}

// Meant mends the form of each run.
func Meant(runs []*Run) []*Run {
	meant := make([]*Run, len(runs))
	for i, r := range runs {
		meant[i] = r.Meant()
	}
	return meant
}

// AsPrinted undoes [Meant].
func AsPrinted(runs []*Run) []*Run {
	printed := make([]*Run, len(runs))
	for i, r := range runs {
		printed[i] = r.AsPrinted()
	}
	return printed
}
