package programs

// Recursive fills by recursion, in an array with a border and room to spare.
func Recursive(in []int) (out []int) {
	var g [13][18]int
	var seen [13][18]bool
	var count func(r, c, color int) int
	count = func(r, c, color int) int {
		if seen[r][c] || g[r][c] != color {
			return 0
		}
		seen[r][c] = true
		return 1 + count(r+1, c, color) + count(r-1, c, color) + count(r, c+1, color) + count(r, c-1, color)
	}
	next := 1
	for game := 1; game <= in[0]; game++ {
		for r := 10; r >= 1; r-- {
			for c := 1; c <= 15; c++ {
				g[r][c] = in[next]
				next++
			}
		}
		out = append(out, game)
		score, left := 0, 150
		for move := 1; ; move++ {
			best, br, bc := 0, 0, 0
			seen = [13][18]bool{}
			for c := 1; c <= 15; c++ {
				for r := 1; r <= 10; r++ {
					if g[r][c] != 0 && !seen[r][c] {
						size := count(r, c, g[r][c])
						if size > best {
							best, br, bc = size, r, c
						}
					}
				}
			}
			if best < 2 {
				break
			}
			points := (best - 2) * (best - 2)
			out = append(out, move, br, bc, best, g[br][bc], points)
			score += points
			left -= best
			seen = [13][18]bool{}
			count(br, bc, g[br][bc])
			to := 1
			for c := 1; c <= 15; c++ {
				h := 0
				for r := 1; r <= 10; r++ {
					stone := g[r][c]
					g[r][c] = 0
					if stone != 0 && !seen[r][c] {
						h++
						g[h][to] = stone
					}
				}
				if h > 0 {
					to++
				}
			}
		}
		if left == 0 {
			score += 1000
		}
		out = append(out, score, left)
	}
	return out
}
