package record

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record/tape"
)

// death says how a run ended that did not come to its end.
func (r *Recording) death(c *tape.Cursor) engine.Message {
	ending := r.take.Tape.Ending
	if ending.Cause == tape.TooLong {
		return r.cutOff(c)
	}
	if ending.Cause == tape.BadIndex || ending.Cause == tape.BadMemory {
		for _, access := range slices.Backward(c.Accesses) {
			if outside := access.Outside; outside != nil {
				return engine.Msg("record.died.index", "line", c.Line, "why", outOfRange(access))
			}
		}
	}
	words := printable(shorten(ending.Words, 4*inCaption))
	switch ending.Cause {
	case tape.TooDeep:
		return engine.Msg("record.died.stack", "line", c.Line)
	case tape.ByZero:
		return engine.Msg("record.died.divide", "line", c.Line)
	case tape.BadIndex, tape.NullValue, tape.BadInput:
		return engine.Msg("record.died.with", "what", engine.Msg("record.died."+string(ending.Cause)+".plain", "line", c.Line), "words", words)
	default:
		if words == "" {
			return engine.Msg("record.died.error", "line", c.Line)
		}
		return engine.Msg("record.died.with", "what", engine.Msg("record.died.error", "line", c.Line), "words", words)
	}
}

func outOfRange(access tape.Access) engine.Message {
	outside := access.Outside
	used, list := printable(access.Chain(outside.At+1)), printable(access.Chain(outside.At))
	if outside.Length == 0 {
		return engine.Msg("record.outside.empty", "used", used, "list", list)
	}
	return engine.Msg("record.outside", "used", used, "list", list, "last", outside.Length-1)
}

func (r *Recording) cutOff(c *tape.Cursor) engine.Message {
	loop, limit := r.take.Loop, r.take.Plain.Exceeded
	switch {
	case limit == answer.NoLimit:
		return engine.Msg("record.cut.long", "line", c.Line, "steps", c.Index)
	case loop == nil:
		return engine.Msg("record.cut.unfinished", "line", c.Line, "steps", c.Index, "limit", limitName(limit))
	case loop.Stuck:
		return engine.Msg("record.cut.stuck", "line", loop.Head, "limit", limitName(limit))
	default:
		return engine.Msg("record.cut.loop", "line", loop.Head, "limit", limitName(limit))
	}
}

func limitName(limit answer.Limit) engine.Message {
	switch limit {
	case answer.OverOutput:
		return engine.Msg("record.limit.output")
	case answer.OverMemory:
		return engine.Msg("record.limit.memory")
	default:
		return engine.Msg("record.limit.time")
	}
}
