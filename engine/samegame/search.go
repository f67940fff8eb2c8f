package samegame

import "gridstep/engine"

// search is a view in a sixth of the bytes. A search changes what is shown at every stone that it
// counts, which may be hundreds of thousands of times in a run, but changes only these fields.
type search struct {
	rest                    *view
	inHand, best            span // of the log's counted stones
	visited, clusters, ties int16
}

type span struct{ start, end int32 }

// searchLog is the stones that one move's search has marked and counted. Both lists only grow.
type searchLog struct{ visited, counted []engine.Cell }

func (s *search) Board() engine.Board { return s.rest.board }

func (s *search) Describe(step *engine.Step) {
	whole := s.view()
	whole.Describe(step)
}

func (s *search) view() view {
	v := *s.rest
	v.visited = v.log.visited[:s.visited]
	v.counted, v.best = v.log.counted[s.inHand.start:s.inHand.end], v.log.counted[s.best.start:s.best.end]
	v.clusters, v.ties = int32(s.clusters), int32(s.ties)
	return v
}

// showSearch gives the next steps a copy of g.search, and brings g.view up to date with it.
func (g *greedy) showSearch() {
	if g.view != &g.draft {
		g.search.rest = g.view
	}
	g.view.log.visited, g.search.visited = g.view.visited, int16(len(g.view.visited))
	shown := g.search
	g.Show(&shown)
	g.draft, g.view = shown.view(), &g.draft
}
