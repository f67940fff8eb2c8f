// Package proof has only tests. They build and run every listing, and hold it to the engine's
// output and, step by step, to the engine's trace. They need g++ and python3. See docs/listings.md.
package proof
