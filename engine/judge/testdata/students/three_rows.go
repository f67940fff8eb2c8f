// The loop over the lines stops one short.
package main

import "fmt"

func main() {
	var way string
	var board [16]int
	_, _ = fmt.Scan(&way)
	for i := range board {
		_, _ = fmt.Scan(&board[i])
	}
	for t := 0; t < 3; t++ {
		start := map[string]int{"L": 4 * t, "R": 4*t + 3, "U": t, "D": 12 + t}[way]
		step := map[string]int{"L": 1, "R": -1, "U": 4, "D": -4}[way]
		next, waiting := start, 0
		for k := 0; k < 4; k++ {
			tile := board[start+k*step]
			board[start+k*step] = 0
			if tile != 0 && tile == waiting {
				board[next-step], waiting = 2*tile, 0
			} else if tile != 0 {
				board[next], waiting, next = tile, tile, next+step
			}
		}
	}
	for i := 0; i < 16; i += 4 {
		fmt.Println(board[i], board[i+1], board[i+2], board[i+3])
	}
}
