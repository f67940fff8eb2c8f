// Package engine runs a grid algorithm once and keeps the trace that every view reads.
//
// A [Game] has methods and bugs. A [Program] is one method with some bugs switched on: it can
// solve a [Puzzle], leave a [Trace] of it, and print itself as a [Listing]. [Align] puts two
// traces in lockstep. The package knows no game and no human language.
//
// To learn an algorithm, read the files named reference in its game's folder first.
package engine
