package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALessonIsExportedOnlyAsAHandout(t *testing.T) {
	lesson := tempFile(t, "mine.toml", "version = 1\ntitle = 'Monday'\n[[scene]]\ntext = 'One.'\ninput = 'RRG'\n")
	for _, name := range []string{lesson, "one-line"} {
		to := filepath.Join(t.TempDir(), "handout")
		got := gridstep("", "export", name, "--count", "3", "--to", to+".pdf")
		if data, _ := os.ReadFile(to + ".pdf"); got.code != exitDone || !strings.HasPrefix(string(data), "%PDF") || !strings.Contains(got.stderr, "--count") {
			t.Errorf("%s: %+v", name, got)
		}
		if got := gridstep("", "export", name, "--to", to+".png"); got.code != exitUsage || !strings.Contains(got.stderr, ".pdf") {
			t.Errorf("%s as a picture: %+v", name, got)
		}
	}
}
