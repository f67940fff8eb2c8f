//go:build !linux && !windows && !darwin

package filedialog

// System returns nil: we know of no dialog here.
func System() Ask { return nil }
