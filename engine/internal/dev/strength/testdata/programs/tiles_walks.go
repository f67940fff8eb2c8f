package programs

// Walks moves each tile step by step, and marks those that have merged.
func Walks(in []int) []int {
	var a [16]int
	var merged [16]bool
	copy(a[:], in)
	dr, dc := [4]int{0, -1, 0, 1}[in[16]], [4]int{-1, 0, 1, 0}[in[16]]
	for n := 0; n < 16; n++ {
		r, c := n/4, n%4
		if dr > 0 {
			r = 3 - r
		}
		if dc > 0 {
			c = 3 - c
		}
		for a[r*4+c] != 0 {
			nr, nc := r+dr, c+dc
			if nr < 0 || nr > 3 || nc < 0 || nc > 3 {
				break
			}
			from, to := r*4+c, nr*4+nc
			if a[to] == a[from] && !merged[to] {
				a[to] += a[from]
				a[from], merged[to] = 0, true
				break
			}
			if a[to] != 0 {
				break
			}
			a[to], a[from] = a[from], 0
			r, c = nr, nc
		}
	}
	return a[:]
}
