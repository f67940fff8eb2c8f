// Package project holds the tests of the project as a whole: its layout, and the real binary.
package project
