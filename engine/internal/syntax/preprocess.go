package syntax

import (
	"runtime"
	"slices"
	"strconv"
)

// Macro is a #define.
type Macro struct {
	Name       string
	TakesArgs  bool
	Params     []string // the last may be "..."
	Body       []Token
	Line       int
	Start, End int  // the bytes of the file in which it holds
	IsGuessed  bool // it stands in an #if, so the compiler may see another
}

// MacroAt is the macro that a token names at its place in the file, or nil.
func (f *File) MacroAt(index int) *Macro {
	token := f.At(index)
	return f.macroNamed(token.Text, token.Start)
}

func (f *File) macroNamed(name string, offset int) *Macro {
	for _, macro := range slices.Backward(f.Macros[name]) {
		if macro.Start <= offset && offset < macro.End {
			return macro
		}
	}
	return nil
}

// branch is the state of one #if.
type branch struct{ isOn, wasTaken bool }

// tokenize keeps, of each #if, the one branch that a judge's compiler would most likely take.
func (f *File) tokenize() {
	l := &lexer{source: f.Source, language: f.Language, line: 1}
	branches := []branch{{isOn: true}}
	for l.skipBlanks(false); l.at < len(l.source); l.skipBlanks(false) {
		token := l.token()
		if token.Text == "#" && f.Language != Java {
			var words []Token
			for l.skipBlanks(true); !l.atLineEnd(); l.skipBlanks(true) {
				words = append(words, l.token())
			}
			if len(words) > 0 {
				branches = f.directive(words[0], words[1:], branches)
			}
		} else if branches[len(branches)-1].isOn {
			f.Tokens = append(f.Tokens, token)
		}
	}
}

func (f *File) directive(name Token, words []Token, branches []branch) []branch {
	top, isNested := &branches[len(branches)-1], len(branches) > 1
	switch name.Text {
	case "if", "ifdef", "ifndef":
		holds := f.holds(words, 0)
		if name.Text != "if" && len(words) > 0 {
			holds = f.isDefined(words[0]) == (name.Text == "ifdef")
		}
		return append(branches, branch{isOn: top.isOn && holds, wasTaken: holds || !top.isOn})
	case "elif", "else":
		if isNested {
			top.isOn = !top.wasTaken && (name.Text == "else" || f.holds(words, 0))
			top.wasTaken = top.wasTaken || top.isOn
		}
	case "endif":
		if isNested {
			return branches[:len(branches)-1]
		}
	case "define", "undef":
		if !top.isOn || len(words) == 0 {
			break
		}
		if old := f.macroNamed(words[0].Text, name.Start); old != nil {
			old.End = name.Start
		}
		if name.Text == "define" {
			f.define(words, isNested)
		}
	}
	return branches
}

func (f *File) define(words []Token, isGuessed bool) {
	name, body := words[0], words[1:]
	macro := &Macro{Name: name.Text, Line: name.Line, Start: name.Start, End: len(f.Source), IsGuessed: isGuessed}
	closer := slices.IndexFunc(body, func(t Token) bool { return t.Text == ")" })
	if closer > 0 && body[0].Text == "(" && body[0].Start == name.End {
		for _, param := range body[1:closer] {
			if param.Text != "," {
				macro.Params = append(macro.Params, param.Text)
			}
		}
		macro.TakesArgs, body = true, body[closer+1:]
	}
	macro.Body = body
	f.Macros[name.Text] = append(f.Macros[name.Text], macro)
}

func (f *File) isDefined(name Token) bool {
	switch name.Text {
	case "ONLINE_JUDGE", "__GNUC__", "__STDC__":
		return true
	case "__cplusplus":
		return f.Language == CPP
	case "_WIN32", "WIN32":
		return runtime.GOOS == "windows"
	case "__linux__", "__unix__":
		return runtime.GOOS == "linux"
	}
	return f.macroNamed(name.Text, name.Start) != nil
}

// holds guesses the value of an #if's condition.
func (f *File) holds(words []Token, depth int) bool {
	if len(words) == 0 || depth > deepest {
		return false
	}
	for _, operator := range []string{"||", "&&"} {
		if at := outsideBrackets(words, operator); at >= 0 {
			if left := f.holds(words[:at], depth+1); left == (operator == "||") {
				return left
			}
			return f.holds(words[at+1:], depth+1)
		}
	}
	switch first, last := words[0].Text, len(words)-1; {
	case first == "!":
		return !f.holds(words[1:], depth+1)
	case first == "(" && last > 0:
		return f.holds(words[1:last], depth+1)
	case first == "defined":
		return slices.ContainsFunc(words[1:], f.isDefined)
	case last == 2:
		left, right := f.number(words[0]), f.number(words[2])
		return map[string]bool{
			"==": left == right, "!=": left != right, "<": left < right, "<=": left <= right, ">": left > right, ">=": left >= right,
		}[words[1].Text]
	}
	return f.number(words[0]) != 0
}

func outsideBrackets(words []Token, text string) int {
	open := 0
	for i, word := range words {
		switch {
		case word.Text == "(":
			open++
		case word.Text == ")":
			open--
		case word.Text == text && open == 0:
			return i
		}
	}
	return -1
}

func (f *File) number(word Token) int {
	text := word.Text
	if macro := f.macroNamed(text, word.Start); macro != nil && len(macro.Body) == 1 {
		text = macro.Body[0].Text
	} else if text == "__cplusplus" && f.Language == CPP {
		return 201703
	} else if text == "true" || macro == nil && f.isDefined(word) {
		return 1
	}
	if last := len(text) - 1; text[last] == 'L' {
		text = text[:last]
	}
	value, _ := strconv.Atoi(text) // an unknown name counts as 0
	return value
}
