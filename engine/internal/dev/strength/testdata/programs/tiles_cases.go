package programs

// Cases spells out every case in every direction, with short cuts for empty and full lines. A slip
// in one of those shows on few boards. Its array has room to spare.
func Cases(in []int) (out []int) {
	var a [6][6]int
	way := in[16]
	for n := 0; n < 16; n++ {
		a[n/4][n%4] = in[n]
	}
	if way == 0 {
		for i := 0; i < 4; i++ {
			if a[i][0]+a[i][1]+a[i][2]+a[i][3] == 0 {
				continue
			}
			if a[i][0] == 0 || a[i][1] == 0 || a[i][2] == 0 {
				if a[i][2] == 0 {
					a[i][2], a[i][3] = a[i][3], 0
				}
				if a[i][1] == 0 {
					a[i][1], a[i][2], a[i][3] = a[i][2], a[i][3], 0
				}
				if a[i][0] == 0 {
					a[i][0], a[i][1], a[i][2], a[i][3] = a[i][1], a[i][2], a[i][3], 0
				}
			}
			if a[i][0] == a[i][1] && a[i][2] == a[i][3] {
				a[i][0], a[i][1], a[i][2], a[i][3] = a[i][0]*2, a[i][2]*2, 0, 0
			} else if a[i][0] == a[i][1] {
				a[i][0], a[i][1], a[i][2], a[i][3] = a[i][0]*2, a[i][2], a[i][3], 0
			} else if a[i][1] == a[i][2] {
				a[i][1], a[i][2], a[i][3] = a[i][1]*2, a[i][3], 0
			} else if a[i][2] == a[i][3] {
				a[i][2], a[i][3] = a[i][2]*2, 0
			}
		}
	}
	if way == 1 {
		for i := 0; i < 4; i++ {
			if a[0][i]+a[1][i]+a[2][i]+a[3][i] == 0 {
				continue
			}
			if a[0][i] == 0 || a[1][i] == 0 || a[2][i] == 0 {
				if a[2][i] == 0 {
					a[2][i], a[3][i] = a[3][i], 0
				}
				if a[1][i] == 0 {
					a[1][i], a[2][i], a[3][i] = a[2][i], a[3][i], 0
				}
				if a[0][i] == 0 {
					a[0][i], a[1][i], a[2][i], a[3][i] = a[1][i], a[2][i], a[3][i], 0
				}
			}
			if a[0][i] == a[1][i] && a[2][i] == a[3][i] {
				a[0][i], a[1][i], a[2][i], a[3][i] = a[0][i]*2, a[2][i]*2, 0, 0
			} else if a[0][i] == a[1][i] {
				a[0][i], a[1][i], a[2][i], a[3][i] = a[0][i]*2, a[2][i], a[3][i], 0
			} else if a[1][i] == a[2][i] {
				a[1][i], a[2][i], a[3][i] = a[1][i]*2, a[3][i], 0
			} else if a[2][i] == a[3][i] {
				a[2][i], a[3][i] = a[2][i]*2, 0
			}
		}
	}
	if way == 2 {
		for i := 0; i < 4; i++ {
			if a[i][3]+a[i][2]+a[i][1]+a[i][0] == 0 {
				continue
			}
			if a[i][3] == 0 || a[i][2] == 0 || a[i][1] == 0 {
				if a[i][1] == 0 {
					a[i][1], a[i][0] = a[i][0], 0
				}
				if a[i][2] == 0 {
					a[i][2], a[i][1], a[i][0] = a[i][1], a[i][0], 0
				}
				if a[i][3] == 0 {
					a[i][3], a[i][2], a[i][1], a[i][0] = a[i][2], a[i][1], a[i][0], 0
				}
			}
			if a[i][3] == a[i][2] && a[i][1] == a[i][0] {
				a[i][3], a[i][2], a[i][1], a[i][0] = a[i][3]*2, a[i][1]*2, 0, 0
			} else if a[i][3] == a[i][2] {
				a[i][3], a[i][2], a[i][1], a[i][0] = a[i][3]*2, a[i][1], a[i][0], 0
			} else if a[i][2] == a[i][1] {
				a[i][2], a[i][1], a[i][0] = a[i][2]*2, a[i][0], 0
			} else if a[i][1] == a[i][0] {
				a[i][1], a[i][0] = a[i][1]*2, 0
			}
		}
	}
	if way == 3 {
		for i := 0; i < 4; i++ {
			if a[3][i]+a[2][i]+a[1][i]+a[0][i] == 0 {
				continue
			}
			if a[3][i] == 0 || a[2][i] == 0 || a[1][i] == 0 {
				if a[1][i] == 0 {
					a[1][i], a[0][i] = a[0][i], 0
				}
				if a[2][i] == 0 {
					a[2][i], a[1][i], a[0][i] = a[1][i], a[0][i], 0
				}
				if a[3][i] == 0 {
					a[3][i], a[2][i], a[1][i], a[0][i] = a[2][i], a[1][i], a[0][i], 0
				}
			}
			if a[3][i] == a[2][i] && a[1][i] == a[0][i] {
				a[3][i], a[2][i], a[1][i], a[0][i] = a[3][i]*2, a[1][i]*2, 0, 0
			} else if a[3][i] == a[2][i] {
				a[3][i], a[2][i], a[1][i], a[0][i] = a[3][i]*2, a[1][i], a[0][i], 0
			} else if a[2][i] == a[1][i] {
				a[2][i], a[1][i], a[0][i] = a[2][i]*2, a[0][i], 0
			} else if a[1][i] == a[0][i] {
				a[1][i], a[0][i] = a[1][i]*2, 0
			}
		}
	}
	for n := 0; n < 16; n++ {
		out = append(out, a[n/4][n%4])
	}
	return out
}
