package twenty48

import "gridstep/engine"

// swipeByLines makes one move. Every row or column is a list, read from the wall.
func swipeByLines(a matrix, way engine.Direction) {
	for t := range len(a) {
		b := extract(a, way, t)
		c := dropZeros(b)
		r := mergePairs(c)
		writeBack(a, way, t, r)
	}
}

// locate finds the k-th cell from the wall in line t of an n×n board.
func locate(n int, way engine.Direction, t, k int) (i, j int) {
	switch way {
	case engine.Left:
		return t, k
	case engine.Right:
		return t, n - 1 - k
	case engine.Up:
		return k, t
	default:
		return n - 1 - k, t
	}
}

func extract(a matrix, way engine.Direction, t int) []int {
	var b []int
	for k := range len(a) {
		i, j := locate(len(a), way, t, k)
		b = append(b, a[i][j])
	}
	return b
}

func dropZeros(b []int) []int {
	var c []int
	for _, tile := range b {
		if tile != 0 {
			c = append(c, tile)
		}
	}
	return c
}

func mergePairs(c []int) []int {
	var r []int
	k := 0
	for k < len(c) {
		if k+1 < len(c) && c[k] == c[k+1] {
			r = append(r, 2*c[k])
			k += 2 // both tiles are used up
		} else {
			r = append(r, c[k])
			k++
		}
	}
	return r
}

func writeBack(a matrix, way engine.Direction, t int, r []int) {
	for len(r) < len(a) {
		r = append(r, 0)
	}
	for k := range len(a) {
		i, j := locate(len(a), way, t, k)
		a[i][j] = r[k]
	}
}
