package form

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	// maxStructure bounds keys and arrays, which take far more memory decoded than written.
	maxStructure = 1 << 20
	// maxKeys bounds keys and headings, since go-toml compares each with all those before it.
	maxKeys = 20_000
	// maxPath is longer than the path of any key that the formats have.
	maxPath = 100
)

// spot holds the offsets at which a key and its value are first written.
type spot struct{ key, value int }

func child(path, key string) string { return path + "\x00" + key }

type locator struct {
	spots   map[string]spot
	lengths map[string]int // of each array of tables so far
}

// locate finds every key of a valid document, since go-toml's decoder keeps no positions.
func locate(data []byte) map[string]spot {
	l := locator{spots: map[string]spot{}, lengths: map[string]int{}}
	var parser unstable.Parser
	parser.Reset(data)
	for table := ""; parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			l.pair(table, node)
		} else {
			table = l.follow("", node)
		}
	}
	return l.spots
}

// follow notes each part of a dotted key, and returns the path that it ends at.
func (l locator) follow(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next() && len(path) < maxPath; {
		path = child(path, string(parts.Node().Data))
		offset := int(parts.Node().Raw.Offset)
		l.note(path, offset)
		if parts.IsLast() && node.Kind == unstable.ArrayTable {
			l.lengths[path]++
		}
		if length := l.lengths[path]; length > 0 {
			path = child(path, strconv.Itoa(length-1))
			l.note(path, offset)
		}
	}
	return path
}

func (l locator) note(path string, offset int) {
	if _, seen := l.spots[path]; !seen {
		l.spots[path] = spot{key: offset}
	}
}

func (l locator) pair(table string, node *unstable.Node) {
	l.value(l.follow(table, node), node.Value())
}

func (l locator) value(path string, node *unstable.Node) {
	if len(path) >= maxPath {
		return
	}
	l.spots[path] = spot{key: l.spots[path].key, value: int(node.Raw.Offset)}
	for i, items := 0, node.Children(); items.Next(); i++ {
		if item := items.Node(); item.Kind == unstable.KeyValue {
			l.pair(path, item)
		} else if item.Kind == unstable.InlineTable {
			itemPath := child(path, strconv.Itoa(i))
			l.note(itemPath, int(item.Raw.Offset))
			l.value(itemPath, item)
		}
	}
}

func position(source string, offset int) (line, column int) {
	before := source[:offset]
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
}

// isTooLarge leaves out what stands between triple quotes, as boards do.
func isTooLarge(source string) bool {
	size, keys := 0, 0
	for ; source != "" && size <= maxStructure; size++ {
		if strings.HasPrefix(source, "'''") || strings.HasPrefix(source, `"""`) {
			_, source, _ = strings.Cut(source[3:], source[:3])
			continue
		}
		if source[0] == '=' || strings.HasPrefix(source, "]\n") {
			keys++
		}
		source = source[1:]
	}
	return size > maxStructure || keys > maxKeys
}
