// Package text is the message catalogue: everything that Gridstep says to a person, in each of
// its languages. The messages are in LANGUAGE/AREA.toml beside this file, as
//
//	"key" = "Text with a {placeholder}."
//	"key" = { one = "{count} stone", other = "{count} stones" }
package text

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"gridstep/engine"
)

//go:embed */*.toml
var files embed.FS

// English is the language that stands in for one that we do not have.
const English = "en"

// Languages lists the languages of the catalogue.
func Languages() []string { return []string{English, "vi", "zh-Hant"} }

// Printer says messages in one language. Any goroutine may use it.
type Printer struct {
	language  string
	localizer func() *i18n.Localizer
}

var printers = func() map[string]*Printer {
	all := map[string]*Printer{}
	for _, name := range Languages() {
		all[name] = &Printer{language: name, localizer: sync.OnceValue(func() *i18n.Localizer { return load(name) })}
	}
	return all
}()

// For returns the printer of a language, or the English one if we do not have it.
func For(language string) *Printer {
	if printer, ok := printers[language]; ok {
		return printer
	}
	return printers[English]
}

// Language is the printer's language, as [Languages] spells it.
func (p *Printer) Language() string { return p.language }

// T says a key with alternating names and values.
func (p *Printer) T(key string, namesAndValues ...any) string {
	return p.Say(engine.Msg(key, namesAndValues...))
}

// Say words a message. An unknown key comes back as itself, and the zero message as nothing.
func (p *Printer) Say(message engine.Message) string {
	if message.Key == "" {
		return ""
	}
	// A message with no plural forms comes back with an error beside its text, which is right.
	pattern, _ := p.localizer().Localize(&i18n.LocalizeConfig{
		MessageID: message.Key, PluralCount: message.Args["count"], TemplateParser: template.IdentityParser{},
	})
	switch {
	case pattern != "":
		return p.fill(pattern, message.Args)
	case p.language != English:
		return For(English).Say(message)
	default:
		return message.Key
	}
}

// Error words an error: through the catalogue if it holds an [engine.Message], else as it is.
func (p *Printer) Error(err error) string {
	if message, ok := errors.AsType[engine.Message](err); ok {
		return p.Say(message)
	}
	return err.Error()
}

func (p *Printer) fill(pattern string, args engine.Args) string {
	var out strings.Builder
	for {
		before, rest, opened := strings.Cut(pattern, "{")
		out.WriteString(before)
		if !opened {
			return out.String()
		}
		name, after, closed := strings.Cut(rest, "}")
		value, known := args[name]
		if !closed || !known {
			out.WriteString("{")
			pattern = rest
			continue
		}
		if err, ok := value.(error); ok {
			value = p.Error(err)
		}
		fmt.Fprint(&out, value)
		pattern = after
	}
}

func load(name string) *i18n.Localizer {
	tag := language.MustParse(name)
	bundle := i18n.NewBundle(tag)
	messages, err := read(name)
	if err == nil {
		err = bundle.AddMessages(tag, messages...)
	}
	if err != nil {
		panic(err) // the files are embedded, and a test reads them all
	}
	return i18n.NewLocalizer(bundle, name)
}

func read(language string) ([]*i18n.Message, error) {
	paths, err := fs.Glob(files, language+"/*.toml")
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, path := range paths {
		data, err := files.ReadFile(path)
		if err != nil {
			return nil, err
		}
		var entries map[string]any
		if err := toml.Unmarshal(data, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for key, entry := range entries {
			message, err := i18n.NewMessage(entry)
			if err != nil {
				return nil, fmt.Errorf("%s: %s: %w", path, key, err)
			}
			message.ID = key
			messages = append(messages, message)
		}
	}
	return messages, nil
}
