package programs

// Turns turns the board so that every move goes left, and slides by swapping neighbours.
func Turns(in []int) (out []int) {
	var a [4][4]int
	turn := func() {
		old := a
		for i := 0; i < 4; i++ {
			for j := 0; j < 4; j++ {
				a[3-j][i] = old[i][j]
			}
		}
	}
	slide := func(i int) {
		for pass := 0; pass < 3; pass++ {
			for j := 0; j < 3; j++ {
				if a[i][j] == 0 {
					a[i][j] = a[i][j+1]
					a[i][j+1] = 0
				}
			}
		}
	}
	for i := 0; i < 16; i++ {
		a[i/4][i%4] = in[i]
	}
	for i := 0; i < in[16]; i++ {
		turn()
	}
	for i := 0; i < 4; i++ {
		slide(i)
		for j := 0; j < 3; j++ {
			if a[i][j] == a[i][j+1] {
				a[i][j] += a[i][j+1]
				a[i][j+1] = 0
			}
		}
		slide(i)
	}
	for i := in[16]; i < 4; i++ {
		turn()
	}
	for i := 0; i < 16; i++ {
		out = append(out, a[i/4][i%4])
	}
	return out
}
