package engine

// Place names a row by a line of the listing and how often that line has run, so that a saved
// place outlives changes to the trace.
type Place struct {
	Anchor     string
	Occurrence int  // from 1
	Side       Side // Buggy only where the correct run is held
}

func (p Place) isOnLine(at Position) bool { return at.Anchor == p.Anchor }

// Place names a row.
func (l *Lockstep) Place(row int) Place {
	side := Correct
	if l.Held(Correct, row) {
		side = Buggy
	}
	trace, index := l.traces[side], l.Index(side, row)
	place := Place{Anchor: trace.Position(index).Anchor, Side: side}
	for range trace.Where(0, index+1, 1, place.isOnLine) {
		place.Occurrence++
	}
	return place
}

// Find returns the row of a place, if the run gets there.
func (l *Lockstep) Find(place Place) (row int, found bool) {
	if place.Side < Correct || int(place.Side) >= l.Sides() {
		return 0, false
	}
	trace, seen := l.traces[place.Side], 0
	for i := range trace.Where(0, trace.Len(), 1, place.isOnLine) {
		seen++
		if seen == place.Occurrence {
			return l.Row(place.Side, i), true
		}
	}
	return 0, false
}
