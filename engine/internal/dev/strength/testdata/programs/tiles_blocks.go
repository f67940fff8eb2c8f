package programs

// Blocks has a block of code for each direction. Its array has room to spare, so that a wrong index
// is as silent as it is in C.
func Blocks(in []int) (out []int) {
	var a [8][8]int
	for i := 0; i < 16; i++ {
		a[i/4+1][i%4+1] = in[i]
	}
	if in[16] == 0 {
		for i := 1; i <= 4; i++ {
			for j := 1; j <= 4; j++ {
				for k := j + 1; k <= 4; k++ {
					if a[i][k] == 0 {
						continue
					}
					if a[i][j] == 0 {
						a[i][j] = a[i][k]
						a[i][k] = 0
						continue
					}
					if a[i][j] == a[i][k] {
						a[i][j] = a[i][j] * 2
						a[i][k] = 0
					}
					break
				}
			}
		}
	}
	if in[16] == 1 {
		for i := 1; i <= 4; i++ {
			for j := 1; j <= 4; j++ {
				for k := j + 1; k <= 4; k++ {
					if a[k][i] == 0 {
						continue
					}
					if a[j][i] == 0 {
						a[j][i] = a[k][i]
						a[k][i] = 0
						continue
					}
					if a[j][i] == a[k][i] {
						a[j][i] = a[j][i] * 2
						a[k][i] = 0
					}
					break
				}
			}
		}
	}
	if in[16] == 2 {
		for i := 1; i <= 4; i++ {
			for j := 4; j >= 1; j-- {
				for k := j - 1; k >= 1; k-- {
					if a[i][k] == 0 {
						continue
					}
					if a[i][j] == 0 {
						a[i][j] = a[i][k]
						a[i][k] = 0
						continue
					}
					if a[i][j] == a[i][k] {
						a[i][j] = a[i][j] * 2
						a[i][k] = 0
					}
					break
				}
			}
		}
	}
	if in[16] == 3 {
		for i := 1; i <= 4; i++ {
			for j := 4; j >= 1; j-- {
				for k := j - 1; k >= 1; k-- {
					if a[k][i] == 0 {
						continue
					}
					if a[j][i] == 0 {
						a[j][i] = a[k][i]
						a[k][i] = 0
						continue
					}
					if a[j][i] == a[k][i] {
						a[j][i] = a[j][i] * 2
						a[k][i] = 0
					}
					break
				}
			}
		}
	}
	for i := 1; i <= 4; i++ {
		for j := 1; j <= 4; j++ {
			out = append(out, a[i][j])
		}
	}
	return out
}
