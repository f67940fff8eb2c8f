package programs

// Queue fills with a queue, and keeps a height for each column with stale stones above it.
func Queue(in []int) (out []int) {
	var col, label [15][10]int
	var height [15]int
	var qx, qy [150]int
	dx, dy := [4]int{1, -1, 0, 0}, [4]int{0, 0, 1, -1}
	width := 0
	spread := func(x, y, id int) int {
		qx[0], qy[0], label[x][y] = x, y, id
		n := 1
		for i := 0; i < n; i++ {
			for d := 0; d < 4; d++ {
				u, v := qx[i]+dx[d], qy[i]+dy[d]
				if u >= 0 && u < width && v >= 0 && v < height[u] && label[u][v] == 0 && col[u][v] == col[x][y] {
					qx[n], qy[n], label[u][v] = u, v, id
					n++
				}
			}
		}
		return n
	}
	for game := 0; game < in[0]; game++ {
		for i := 0; i < 150; i++ {
			col[i%15][9-i/15], height[i%15] = in[1+game*150+i], 10
		}
		width = 15
		out = append(out, game+1)
		score, move := 0, 0
		for width > 0 {
			label = [15][10]int{}
			best, bx, by, id := 1, 0, 0, 0
			for x := 0; x < width; x++ {
				for y := 0; y < height[x]; y++ {
					if label[x][y] > 0 {
						continue
					}
					id++
					if n := spread(x, y, id); n > best {
						best, bx, by = n, x, y
					}
				}
			}
			if best == 1 {
				break
			}
			move++
			score += (best - 2) * (best - 2)
			out = append(out, move, by+1, bx+1, best, col[bx][by], (best-2)*(best-2))
			for x := width - 1; x >= 0; x-- {
				kept := 0
				for y := 0; y < height[x]; y++ {
					if label[x][y] != label[bx][by] {
						col[x][kept] = col[x][y]
						kept++
					}
				}
				height[x] = kept
				if kept == 0 {
					width--
					for u := x; u < width; u++ {
						col[u], height[u] = col[u+1], height[u+1]
					}
				}
			}
		}
		left := 0
		for x := 0; x < width; x++ {
			left += height[x]
		}
		if width == 0 {
			score += 1000
		}
		out = append(out, score, left)
	}
	return out
}
