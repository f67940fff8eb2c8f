package programs

// Lists copies each line into a list, merges that, and writes it back.
func Lists(in []int) []int {
	way := in[16]
	place := func(t, k int) int {
		if way >= 2 {
			k = 3 - k
		}
		if way%2 == 0 {
			return t*4 + k
		}
		return k*4 + t
	}
	var out [16]int
	for t := 0; t < 4; t++ {
		var tiles, merged []int
		for k := 0; k < 4; k++ {
			if in[place(t, k)] != 0 {
				tiles = append(tiles, in[place(t, k)])
			}
		}
		for k := 0; k < len(tiles); k++ {
			if k+1 < len(tiles) && tiles[k] == tiles[k+1] {
				merged = append(merged, 2*tiles[k])
				k++
			} else {
				merged = append(merged, tiles[k])
			}
		}
		for k := 0; k < len(merged); k++ {
			out[place(t, k)] = merged[k]
		}
	}
	return out[:]
}
