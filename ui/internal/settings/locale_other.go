//go:build !windows

package settings

import "github.com/jeandeaual/go-locale"

func preferredLanguages() ([]string, error) { return locale.GetLocales() }
