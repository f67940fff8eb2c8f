package draft

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridstep/lessons"
)

const byHand = `# c1: by a teacher
version = 1
title = "Merging"   # c2

# c3: part one

# c4: the first scene
[[scene]] # c5
# c6
text = "Swipe # left." # c7
input = '''
L
2 2 4 0
0 0 0 0
0 0 0 0
0 0 0 0
'''

[ scene.question ] # c8
prompt = "Top row?"
fact = "row 0"
answer = [
  4, 4, # c9
  0, 0,
]

# c10: part two

[[scene]]
bugs = ["merge-twice"] # c11
question = { prompt = "Top row?", fact = "row 0", answer = [8, 0, 0, 0] } # c12
[scene.text]
# c13
en = "With a bug."
vi = "Có lỗi."

[[scene]]
text.en = "Again." # c14
level = "cell"
# c15: the end
`

func read(t *testing.T, source string) Draft {
	t.Helper()
	d, err := Read([]byte(source))
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return d
}

func builtinSources(t *testing.T) (sources []string) {
	paths, _ := filepath.Glob("../../../lessons/builtin/*/lesson.toml")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		sources = append(sources, string(data))
	}
	if len(sources) == 0 {
		t.Fatal("no built-in lesson was found")
	}
	return sources
}

func TestAnUnchangedLessonIsWrittenAsItWas(t *testing.T) {
	for _, source := range append(builtinSources(t), byHand, strings.ReplaceAll(byHand, "\n", "\r\n")) {
		if got := string(read(t, source).File()); got != source {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestRewordingChangesOneLine(t *testing.T) {
	d := read(t, byHand)
	pages := d.Pages()
	pages[0] = pages[0].WithText(Prompt, lessons.Text{"": "And now?"})
	if got, want := string(d.WithPages(pages...).File()), strings.Replace(byHand, "Top row?", "And now?", 1); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAnyEditKeepsTheCommentsAndTheOtherScenes(t *testing.T) {
	comment := regexp.MustCompile(`# c\d+\b`)
	wordings := []string{"plain", "two\n\nparts ''' \"q\" \\", "ends with\na quote'", "bell \a\n[[scene]]", "句子\n# not a comment"}
	inList := "version = 1\nscene = [ # c1\n{ text = 'a', input = 'RRG' }, { text = 'b' } ]\n[title] # c2\nen = 'T'\n"
	rng := rand.New(rand.NewPCG(1, 2))
	for _, source := range slices.Concat(slices.Repeat([]string{byHand}, 20), []string{inList}, builtinSources(t)[:3]) {
		d := read(t, source)
		want, _ := d.Lesson()
		pages := d.Pages()
		rng.Shuffle(len(pages), func(a, b int) {
			pages[a], pages[b], want.Pages[a], want.Pages[b] = pages[b], pages[a], want.Pages[b], want.Pages[a]
		})
		for i := range pages {
			words := lessons.Text{[]string{"", "en", "vi"}[rng.IntN(3)]: wordings[rng.IntN(len(wordings))]}
			if rng.IntN(2) == 0 {
				pages[i], want.Pages[i].Text = pages[i].WithText(SceneText, words), words
			} else if pages[i].Asks() {
				pages[i], want.Pages[i].Question.Prompt = pages[i].WithText(Prompt, words), words
			}
		}
		want.Title = lessons.Text{"vi": "Gộp", "en": "Merging"}
		d = d.WithPages(pages...).WithTitle(want.Title)
		if got, err := d.Lesson(); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v in\n%s", err, d.File())
		}
		sorted := func(file string) []string { return slices.Sorted(slices.Values(comment.FindAllString(file, -1))) }
		if !slices.Equal(sorted(string(d.File())), sorted(source)) {
			t.Fatalf("a comment is lost or doubled in\n%s", d.File())
		}
	}
}

func TestDeletingASceneTakesOnlyItsOwnComments(t *testing.T) {
	d := read(t, byHand)
	file := string(d.WithPages(d.Pages()[1:]...).File())
	if !strings.Contains(file, "# c3") || strings.Contains(file, "# c4") || len(read(t, file).Pages()) != 2 {
		t.Error(file)
	}
}

func TestAFaultNamesItsScene(t *testing.T) {
	d := read(t, byHand)
	for words, key := range map[string]string{"one ` only": "lesson.backtick", " ": "editor.unwritten"} {
		pages := d.Pages()
		pages[1] = pages[1].WithText(SceneText, lessons.Text{"en": words})
		_, err := d.WithPages(pages...).Lesson()
		if fault, _ := errors.AsType[Fault](err); fault.Page != 1 || fault.Why.Key != key {
			t.Errorf("%q: %v", words, err)
		}
	}
}
