package draft

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// statement is one key with its value, or one heading, as it stands in the file.
type statement struct {
	path string // from its table, as in "question.choice.0.value"
	key  string // the end of the path that the statement itself spells; empty for a heading
	// above is the comments and blank lines before it, and after is the rest of its last line.
	above, body, after string
	inside             []string // the comments within its value
}

// nested statements stand under a heading of their own, so they must follow all the others.
func (s statement) nested() bool { return s.key != s.path }

func (s statement) String() string { return s.above + s.body + s.after + "\n" }

// comments gives all of the statement's comments, each on a line of its own.
func (s statement) comments() (lines string) {
	for line := range strings.Lines(s.above + s.after + "\n" + strings.Join(s.inside, "\n")) {
		if line = strings.TrimSpace(line); line != "" {
			lines += line + "\n"
		}
	}
	return lines
}

// split cuts valid TOML that ends with a line end into its statements, and what follows the last.
func split(source string) (all []statement, rest string) {
	parser, done := unstable.Parser{KeepComments: true}, 0
	parser.Reset([]byte(source))
	heading, lengths := "", map[string]int{}
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.Comment {
			continue
		}
		var names []string
		var last unstable.Range
		for parts := node.Key(); parts.Next(); {
			names, last = append(names, string(parts.Node().Data)), parts.Node().Raw
		}
		var s statement
		if node.Kind == unstable.KeyValue {
			s.key, s.inside, last = strings.Join(names, "."), commentsIn(node), node.Raw
			s.path = join(heading, s.key)
		} else {
			heading = headingPath(names, node.Kind == unstable.ArrayTable, lengths)
			s.path = heading
		}
		start, end := strings.LastIndexByte(source[:last.Offset], '\n')+1, int(last.Offset+last.Length)
		rest, _, _ := strings.Cut(source[end:], "\n")
		if s.key == "" {
			end += len(rest) - len(strings.TrimLeft(strings.TrimLeft(rest, " \t"), "]"))
		}
		s.above, s.body = source[done:start], source[start:end]
		s.after, _, _ = strings.Cut(source[end:], "\n")
		all, done = append(all, s), end+len(s.after)+1
	}
	return all, source[done:]
}

// headingPath puts into a path the index of each array of tables on the way.
func headingPath(names []string, adds bool, lengths map[string]int) (path string) {
	for i, name := range names {
		if path = join(path, name); adds && i == len(names)-1 {
			lengths[path]++
		}
		if length := lengths[path]; length > 0 {
			path = join(path, strconv.Itoa(length-1))
		}
	}
	return path
}

func commentsIn(node *unstable.Node) (comments []string) {
	if node.Kind == unstable.Comment {
		comments = append(comments, string(node.Data))
	}
	for children := node.Children(); children.Next(); {
		comments = append(comments, commentsIn(children.Node())...)
	}
	return comments
}

func join(path, name string) string { return strings.TrimPrefix(path+"."+name, ".") }
