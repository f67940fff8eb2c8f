// Package mutant is what a rewritten program calls. One binary holds all its mutants, and each
// call here behaves as the token that it replaced unless its mutant is the active one.
package mutant

import "runtime"

// Active is the number of the mutant that runs, or None.
var Active = None

// None is the program as it was written.
const None = -1000

// Steps counts the loop rounds and calls of a run, which panics when it passes Budget.
var Steps, Budget int

// Step ends a run that has gone on too long or too deep. Go cannot recover from a full stack.
func Step() {
	Steps++
	if Steps%1024 == 0 {
		check()
	}
}

func check() {
	const deepest = 2000
	var caller [1]uintptr
	if Steps > Budget || Steps > 1<<16 && runtime.Callers(deepest, caller[:]) > 0 {
		panic("out of steps")
	}
}

// Flip negates a condition.
func Flip(id int, holds bool) bool { return holds != (id == Active) }

// Either is one number in place of another.
func Either(id, written, other int) int {
	if id == Active {
		return other
	}
	return written
}

// The orders of two numbers. A comparison is the set of those for which it holds.
const (
	Less = 1 << iota
	Equal
	Greater
)

// Compare applies a comparison.
func Compare(a, b, orders int) bool {
	if a < b {
		return orders&Less != 0
	}
	if a > b {
		return orders&Greater != 0
	}
	return orders&Equal != 0
}

// Times is a*b, or else a+b.
func Times(id, a, b int) int { return Either(id, a*b, a+b) }

// Divide is a/b, or else a%b.
func Divide(id, a, b int) int { return Either(id, a/b, a%b) }

// Remainder is a%b, or else a/b.
func Remainder(id, a, b int) int { return Either(id, a%b, a/b) }
