//go:build linux

package realwindow

import (
	"strings"
	"testing"
	"time"

	"gridstep/ui/internal/dev/desk"
)

func TestWithoutOpenGLTheProgramSaysWhyAndEnds(t *testing.T) {
	display, err := desk.Start(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	for language, want := range map[string]string{"en": "needs OpenGL 2.1", "vi": "cần OpenGL 2.1"} {
		var said strings.Builder
		program := display.Command(binary, "--lang", language)
		program.Env, program.Stderr = append(program.Env, "MESA_GL_VERSION_OVERRIDE=1.1"), &said
		if err := program.Start(); err != nil {
			t.Fatal(err)
		}
		hung := time.AfterFunc(patience, func() { _ = program.Process.Kill() })
		err := program.Wait()
		hung.Stop()
		if program.ProcessState.ExitCode() != 2 || !strings.Contains(said.String(), want) || strings.Count(said.String(), "\n") != 1 {
			t.Errorf("%s: %v, after %q", language, err, said.String())
		}
	}
}
