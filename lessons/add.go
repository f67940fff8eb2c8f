package lessons

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"gridstep/engine"
	"gridstep/engine/games"
)

// AddScene returns a lesson file with one more scene at its end, and all else as it was, comments
// included. An empty file starts a new lesson with the title. The result is UTF-8 and opens.
func AddScene(file []byte, title string, scene Scene, words string) ([]byte, error) {
	if _, err := scene.Program(); err != nil {
		return nil, err
	}
	if fault, found := wordsFault(words); found {
		return nil, fault
	}
	windows := bytes.Contains(file, []byte("\r\n")) || bytes.Contains(file, []byte("\r\x00\n"))
	start, err := lessonSoFar(file, title)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBufferString(strings.TrimRight(start, "\n") + "\n\n[[scene]]\n")
	if err := toml.NewEncoder(out).Encode(struct {
		Text string `toml:"text,multiline"`
	}{strings.TrimSpace(plainSpaces.Replace(words))}); err != nil {
		return nil, err
	}
	scene.write(out)
	if _, err := parse(out.String(), games.Options{}); err != nil {
		return nil, engine.Msg("lesson.cannot-add", "cause", faultOf(err).Message)
	}
	if windows {
		return bytes.ReplaceAll(out.Bytes(), []byte("\n"), []byte("\r\n")), nil
	}
	return out.Bytes(), nil
}

func lessonSoFar(file []byte, title string) (string, error) {
	if len(bytes.Trim(file, " \t\r\n\ufeff")) == 0 {
		if _, found := wordsFault(title); found {
			return "", engine.Msg("lesson.needs-title")
		}
		line, err := toml.Marshal(map[string]string{"title": strings.Join(strings.Fields(title), " ")})
		return fmt.Sprintf("# A Gridstep lesson.\nversion = %d\n%s", version, line), err
	}
	if !isMarked(file[:min(len(file), headSize)]) {
		return "", engine.Msg("lesson.not-a-lesson")
	}
	source, err := games.Decode(bytes.NewReader(file))
	if err != nil {
		return "", err
	}
	source = strings.ReplaceAll(source, "\r\n", "\n")
	document, err := parse(tidy(source), games.Options{})
	if err == nil && document.Lesson == nil {
		return "", engine.Msg("lesson.not-a-lesson")
	}
	return source, err
}
