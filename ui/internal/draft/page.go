package draft

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"gridstep/engine"
	"gridstep/lessons"
)

// Page is one scene of a draft, and a value as that is.
type Page struct {
	table
	scene lessons.Scene
	// follows is the settings that it took over from the scene before, if it has no input of its own.
	follows         string
	heading, ending string
}

// The paths of a page's texts, but for those of its choices.
const (
	SceneText   = "text"
	Prompt      = "question.prompt"
	Hint        = "question.hint"
	Explanation = "question.explanation"
)

// NewPage makes a scene with no question.
func NewPage(scene lessons.Scene, text lessons.Text) Page {
	return Page{}.WithScene(scene).WithText(SceneText, text)
}

// Scene is the moment that the page shows.
func (p Page) Scene() lessons.Scene { return p.scene }

// WithScene changes the moment, and keeps the texts and the question.
func (p Page) WithScene(scene lessons.Scene) Page {
	var spelled values
	_ = toml.Unmarshal(scene.Marshal(), &spelled) // it is our own writing
	for _, key := range []string{"game", "method", "bugs", "case", "level", "at", "input"} {
		p.table = p.with(key, spelled[key])
	}
	p.scene, p.follows = scene, ""
	return p
}

// Show lists the panes that the scene names. It is nil if it leaves them to its step size.
func (p Page) Show() (panes []lessons.Pane) {
	names, named := p.now["show"].([]any)
	if named {
		panes = []lessons.Pane{}
	}
	for _, name := range names {
		panes = append(panes, lessons.Pane(name.(string)))
	}
	return panes
}

// WithShow names the panes, unless they are those that the step size gives anyway.
func (p Page) WithShow(panes []lessons.Pane) Page {
	names := []any{}
	for _, pane := range panes {
		names = append(names, string(pane))
	}
	p.table = p.with("show", names)
	if usual := (lessons.Page{Scene: p.scene}).Beside(); len(panes) == 0 && usual == "" || len(panes) == 1 && panes[0] == usual {
		p.table = p.with("show", nil)
	}
	return p
}

// settings is all of a scene that the next one may take over.
func settings(scene lessons.Scene) string {
	scene.Place = engine.Place{}
	return string(scene.Marshal())
}

func (p Page) write(before lessons.Scene) string {
	if p.follows != "" && p.follows != settings(before) {
		p = p.WithScene(p.scene)
	}
	return "\n" + cmp.Or(p.heading, "[[scene]]\n") + p.table.write("scene") + p.ending
}

// Field is one of a page's texts.
type Field struct {
	Path     string
	Name     engine.Message
	Optional bool
}

// Fields lists the texts that the page has or may have.
func (p Page) Fields() []Field {
	fields := []Field{{Path: SceneText, Name: engine.Msg("editor.field.text")}}
	if !p.Asks() {
		return fields
	}
	fields = append(fields, Field{Path: Prompt, Name: engine.Msg("editor.field.prompt")},
		Field{Path: Hint, Name: engine.Msg("editor.field.hint"), Optional: true},
		Field{Path: Explanation, Name: engine.Msg("editor.field.explanation"), Optional: true})
	choices, _ := get(p.now, "question.choice").([]any)
	for i, choice := range choices {
		path, value := "question.choice."+strconv.Itoa(i), stated(get(choice, "value"))
		fields = append(fields, Field{Path: path + ".text", Name: engine.Msg("editor.field.choice", "number", i+1, "value", value), Optional: true},
			Field{Path: path + ".feedback", Name: engine.Msg("editor.field.feedback", "number", i+1, "value", value)})
	}
	return fields
}

func (p Page) unwritten() (Field, bool) {
	for _, field := range p.Fields() {
		if !field.Optional && len(p.Text(field.Path)) == 0 {
			return field, true
		}
	}
	return Field{}, false
}

// Asks reports whether the page has a question.
func (p Page) Asks() bool { return p.now["question"] != nil }

func stated(value any) string {
	return strings.NewReplacer("[", "", "]", "", `"`, "", ",", "").Replace(inline(value))
}

// Text is empty until it is written.
func (p Page) Text(path string) lessons.Text { return textOf(get(p.now, path)) }

// WithText changes a text, or takes it away if it is empty.
func (p Page) WithText(path string, text lessons.Text) Page {
	p.table = p.with(path, valueOf(text))
	return p
}

func textOf(value any) lessons.Text {
	text := lessons.Text{}
	if words, isOne := value.(string); isOne {
		text[""] = words
	}
	languages, _ := value.(values)
	for language, words := range languages {
		text[language] = words.(string)
	}
	return text
}

func valueOf(text lessons.Text) any {
	languages := values{}
	for language, words := range text {
		if strings.TrimSpace(words) != "" {
			languages[language] = words
		}
	}
	if len(languages) == 0 {
		return nil
	}
	if words, isOne := languages[""]; isOne {
		return words
	}
	return languages
}
