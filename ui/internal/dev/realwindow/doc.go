// Package realwindow holds the tests that drive the built program in a real window.
package realwindow
