// Package bugpage has only a test, which holds docs/bugs.md to the code. To write the page again:
//
//	go test ./lessons/internal/bugpage -update
package bugpage
