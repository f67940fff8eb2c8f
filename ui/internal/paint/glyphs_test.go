package paint

import (
	"bytes"
	"strings"
	"testing"
)

// Cyrillic, Greek and Lao are in no embedded font, and in the system font that the set-up installs.
func TestACharacterThatWeLackComesFromTheSystem(t *testing.T) {
	for _, style := range []Style{Regular, Bold, Mono} {
		drawn := func(char rune) []byte {
			c := New(40, 40, 1, Light)
			c.Text(4, 20, string(char), Font{style, 20}, Light.Text)
			return c.Image.Pix
		}
		for _, char := range "作題ЖыΩກ" {
			if bytes.Equal(drawn(char), drawn('\x01')) || bytes.Equal(drawn(char), drawn(' ')) {
				t.Errorf("style %d draws %#U as a box or as nothing", style, char)
			}
		}
	}
}

func TestAVeryLongLabelStaysLegible(t *testing.T) {
	c := New(600, 30, 1, Light)
	c.Label(c.Bounds(), strings.Repeat("title ", 2000), Font{Regular, 20}, Light.Text, Left)
	for f := range c.faces {
		if f.Size < 9 {
			t.Errorf("drawn at %d pixels", f.Size)
		}
	}
}
