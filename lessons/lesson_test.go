package lessons

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/lessons/text"
)

func TestLessonOfVersion1Opens(t *testing.T) {
	lesson := open(t, sample(t, "lesson-v1.toml")).Lesson
	if lesson.Title.In("vi") != "Hai cái bẫy" || lesson.Title.In("zh-Hant") != "Two traps" || len(lesson.Pages) != 4 {
		t.Fatalf("%+v", lesson)
	}
	if scene := lesson.Pages[1].Scene; scene.Input != lesson.Pages[0].Scene.Input || len(scene.Bugs) != 1 {
		t.Errorf("the second scene does not go on from the first: %+v", scene)
	}
	for i, c := range []struct {
		kind         Kind
		right, wrong Answer
	}{
		{KindTiles, Answer{Tiles: []int{4, 4, 0, 0}}, Answer{Tiles: []int{8, 0, 0, 0}}},
		{KindChoice, Answer{Choice: 1}, Answer{Choice: 0}},
		{KindCell, Answer{Cell: engine.Cell{Row: 0, Col: 1}}, Answer{Cell: engine.Cell{Row: 0, Col: 2}}},
		{KindNumber, Answer{Number: 1}, Answer{Number: 9}},
	} {
		if q := lesson.Pages[i].Question; q.Kind != c.kind || !q.IsRight(c.right) || q.IsRight(c.wrong) {
			t.Errorf("question %d: %+v", i+1, q)
		}
	}
}

func TestLessonOfVersion2Opens(t *testing.T) {
	lesson := open(t, sample(t, "lesson-v2.toml")).Lesson
	var beside []Pane
	for _, page := range lesson.Pages {
		beside = append(beside, page.Beside())
	}
	if want := []Pane{PaneCode, "", PaneCode, "", PaneOutput}; !slices.Equal(beside, want) || !slices.Contains(lesson.Pages[4].Show, PanePhases) {
		t.Errorf("the panes are %q, want %q", beside, want)
	}
	if q := lesson.Pages[0].Question; !q.Fresh || q.Hint.In("en") != "A new tile does not merge again." {
		t.Errorf("%+v", q)
	}
}

func TestALessonNeedsVersion2OnlyForItsKeys(t *testing.T) {
	old := sample(t, "lesson-v1.toml")
	for source, want := range map[string]int{
		old: 1,
		strings.Replace(old, "version = 1", "version = 2", 1):       1,
		strings.Replace(old, "bugs =", "show = []\nbugs =", 1):      2,
		strings.Replace(old, "fact =", "hint = 'Look.'\nfact =", 1): 2,
		strings.Replace(old, "fact =", "fresh = true\nfact =", 1):   2,
	} {
		if got := open(t, source).Lesson.Version(); got != want {
			t.Errorf("got %d, want %d for\n%s", got, want, source)
		}
	}
}

func lineOf(source, part string) int {
	return strings.Count(source[:strings.Index(source, part)], "\n") + 1
}

func TestFaultsOfALesson(t *testing.T) {
	for _, c := range []struct{ old, new, at, says string }{
		{"answer = [4, 4, 0, 0]", "answer = [8, 0, 0, 0]", "", "the run gives “4 4 0 0”"},
		{"answer = [1, 3]", "answer = [1, 1]", "", "the run gives “1 2”"},
		{"answer = 1\n", "answer = 1.5\n", "", "whole number"},
		{`answer = "wrong-answer"`, `answer = "still-right"`, "", "the run gives “wrong-answer”"},
		{`value = "wrong-answer"`, `value = "no"`, `answer = "wrong`, "No choice has"},
		{`value = "still-right"`, `value  = "wrong-answer"`, `value = "wrong`, "Two choices"},
		{`feedback = "It makes an 8."`, ``, "[[scene.question.choice]]\nvalue = \"wrong", "“feedback” is missing"},
		{`reveal = "written"`, `reveal = { anchor = "written", occurrence = 5 }`, "", "runs 4 times"},
		{`at = "choose"`, `at = "bonus"`, "", "runs 0 times"},
		{`at = "choose"`, `at = "score"`, `fact = "score"`, "already shows"},
		{`at = "choose"`, `at = "done"`, `fact = "score"`, "already shows"},
		{`fact = "row 0"`, `fact = "row 4"`, "", "There is no “row 4”"},
		{`fact = "row 0"`, `fact = "variable z"`, "", "There is no"},
		{`fact = "row 0"`, `fact = "luck"`, "", "row …"},
		{"fact = \"score\"\nreveal = \"report\"\nanswer = 1", "fact = \"variable color\"\nreveal = \"report\"\nanswer = 'G'", "", "needs choices"},
		{"title.vi", "title.fr", "", "en, vi, zh-Hant"},
		{`"Now Same Game."`, `"  "`, "", "empty"},
		{`"Now Same Game."`, "'An open `tick'", "", "backtick"},
		{`"Now Same Game."`, `"![a board](board.png)"`, "", "image"},
		{`level = "cell"`, `run = "make"`, "", "“run” is not a key"},
		{`level = "cell"`, `game  = "2048"`, "[[scene]]\ntext = \"It is", "“input” is missing"},
		{`level = "cell"`, `show = ["listing"]`, "", "code, stack, outline"},
		{`level = "cell"`, `show = ["code", "output"]`, "", "“code” and “output”"},
		{`explanation = "A tile merges once."`, `fresh = "yes"`, "", "true or false"},
		{"RGG\n", "RGX\n", "", ""},
	} {
		source := strings.Replace(sample(t, "lesson-v1.toml"), c.old, c.new, 1)
		if c.at == "" {
			c.at = c.new
		}
		_, err := Validate(strings.NewReader(source))
		faults, _ := errors.AsType[Faults](err)
		if len(faults) != 1 || faults[0].Line != lineOf(source, c.at) || !strings.Contains(text.For("en").Error(err), c.says) {
			t.Errorf("%s: want line %d and %q, got %+v", c.new, lineOf(source, c.at), c.says, faults)
		}
	}
}

func TestEveryFaultIsReportedFromTheTop(t *testing.T) {
	source := strings.NewReplacer("answer = 1\n", "answer = 2\n", "title.vi", "title.fr", `"written"`, `"wrote"`).Replace(sample(t, "lesson-v1.toml"))
	_, err := Validate(strings.NewReader(source))
	faults, _ := errors.AsType[Faults](err)
	var lines []int
	for _, fault := range faults {
		lines = append(lines, fault.Line)
	}
	if want := []int{3, lineOf(source, "wrote"), lineOf(source, "answer = 2")}; !slices.Equal(lines, want) {
		t.Errorf("got lines %v, want %v", lines, want)
	}
	if said := text.For("en").Error(err); !strings.Contains(said, "“fr”") || !strings.Contains(said, "2 more faults") {
		t.Errorf("it reads %q", said)
	}
}

func TestOnlyValidateRunsAScene(t *testing.T) {
	source := strings.Replace(sample(t, "scene-v1.toml"), "occurrence = 2", "occurrence = 9", 1)
	scene := open(t, source).Scene
	program, _ := scene.Program()
	if row, found := scene.Row(program.Lockstep(scene.Puzzle())); found || row != 0 {
		t.Errorf("got row %d", row)
	}
	if _, err := Validate(strings.NewReader(source)); err == nil {
		t.Error("a place out of reach is valid")
	}
}

func TestParagraphs(t *testing.T) {
	got := Text{"": "Use `a[t][k]`\n  here.\n \n\n第一行，\n第二行 [a](b)"}.Paragraphs("vi")
	want := [][]Span{{{"Use ", false}, {"a[t][k]", true}, {" here.", false}}, {{"第一行，第二行 [a](b)", false}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestTypedAnswers(t *testing.T) {
	line := &Question{Kind: KindTiles, Slots: 4, Right: Answer{Tiles: []int{4, 4, 0, 0}}}
	minusOne := &Question{Kind: KindNumber, Right: Answer{Number: -1}}
	for question, typings := range map[*Question][]string{
		line:     {"4 4 0 0", " [4, 4, 0, 0] ", "4 4 . -", "４　４，０、０"},
		minusOne: {"-1", " −1 "},
	} {
		for _, typed := range typings {
			if answer, err := question.Parse(typed); err != nil || !question.IsRight(answer) {
				t.Errorf("%q: %v, %v", typed, answer, err)
			}
		}
		for _, typed := range []string{"", "4 4", "four", "99999999999999999999"} {
			if answer, err := question.Parse(typed); err == nil {
				t.Errorf("%q was read as %v", typed, answer)
			}
		}
	}
}

func TestAddSceneKeepsWhatWasThere(t *testing.T) {
	scene := *open(t, sample(t, "scene-v1.toml")).Scene
	const words = "Quotes \"\"\" and ''' and \\.\n\n第二段，`k`。"
	plain := sample(t, "lesson-v1.toml")
	for _, before := range []string{plain, strings.ReplaceAll(plain, "\n", "\r\n"), plain + "# no last break"} {
		after, err := AddScene([]byte(before), "", scene, words)
		if err != nil || !strings.HasPrefix(string(after), before) {
			t.Fatalf("%v\n%s", err, after)
		}
		pages := open(t, string(after)).Lesson.Pages
		if last := pages[len(pages)-1]; len(pages) != 5 || last.Text.In("en") != words || !sameScene(last.Scene, scene) {
			t.Errorf("the last of %d scenes is %+v", len(pages), last)
		}
	}
}

func TestAddSceneStartsALessonAndSpoilsNoOtherFile(t *testing.T) {
	scene := *open(t, sample(t, "scene-v1.toml")).Scene
	file, err := AddScene(nil, `Week 3: "bugs"`, scene, "Look.")
	if err != nil {
		t.Fatal(err)
	}
	if lesson := open(t, string(file)).Lesson; lesson.Title.In("vi") != `Week 3: "bugs"` || len(lesson.Pages) != 1 {
		t.Errorf("%+v", lesson)
	}
	for name, c := range map[string]struct{ file, title, words string }{
		"no title":    {"", " ", "Look."},
		"no text":     {"", "Title", ""},
		"a board":     {"RRG\nGGB\n", "Title", "Look."},
		"a scene":     {sample(t, "scene-v1.toml"), "Title", "Look."},
		"newer":       {"version = 3\n[[scene]]\n", "Title", "Look."},
		"inline list": {"version = 1\ntitle = 'x'\nscene = [{text = 'y', input = 'RR'}]", "", "Look."},
		"fenced":      {"```\n" + sample(t, "lesson-v1.toml") + "```\n", "", "Look."},
	} {
		if after, err := AddScene([]byte(c.file), c.title, scene, c.words); err == nil {
			t.Errorf("%s: got\n%s", name, after)
		}
	}
}
