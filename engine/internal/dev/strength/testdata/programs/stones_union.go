package programs

// Union joins neighbours into sets, keeps the top row first, and breaks ties by comparing places.
func Union(in []int) (out []int) {
	var g, parent, size [150]int
	find := func(i int) int {
		for parent[i] != i {
			i = parent[i]
		}
		return i
	}
	join := func(i, j int) {
		a, b := find(i), find(j)
		if a != b {
			parent[a] = b
			size[b] += size[a]
		}
	}
	settle := func() {
		for c := 0; c < 15; c++ {
			floor := 9
			for r := 9; r >= 0; r-- {
				if g[r*15+c] != 0 {
					g[r*15+c], g[floor*15+c] = g[floor*15+c], g[r*15+c]
					floor--
				}
			}
		}
		for c := 13; c >= 0; c-- {
			if g[135+c] == 0 {
				for r := 0; r < 10; r++ {
					for k := c; k < 14; k++ {
						g[r*15+k] = g[r*15+k+1]
					}
					g[r*15+14] = 0
				}
			}
		}
	}
	for game := 1; game <= in[0]; game++ {
		copy(g[:], in[game*150-149:])
		out = append(out, game)
		score, left := 0, 150
		for move := 1; left > 1; move++ {
			for i := 0; i < 150; i++ {
				parent[i], size[i] = i, 1
				if g[i] == 0 {
					continue
				}
				if i%15 > 0 && g[i-1] == g[i] {
					join(i, i-1)
				}
				if i >= 15 && g[i-15] == g[i] {
					join(i, i-15)
				}
			}
			best, at := 0, 0
			for i := 0; i < 150; i++ {
				n := size[find(i)]
				if n > best || n == best && (i%15 < at%15 || i%15 == at%15 && i > at) {
					best, at = n, i
				}
			}
			if best <= 1 {
				break
			}
			points := best*best - 4*best + 4
			out = append(out, move, 10-at/15, at%15+1, best, g[at], points)
			score, left = score+points, left-best
			for i := 0; i < 150; i++ {
				if find(i) == find(at) {
					g[i] = 0
				}
			}
			settle()
		}
		if left < 1 {
			score += 1000
		}
		out = append(out, score, left)
	}
	return out
}
