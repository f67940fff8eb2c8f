package scan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gridstep/engine"
)

// The characters that boards are made of. A row of other letters may come as a [Title].
const (
	EmptyMarks = "0.-_*"
	Letters    = "RGBrgb"
	Digits     = "0123456789"
)

// IsEmptyMark reports whether a word stands for an empty cell, or several.
func IsEmptyMark(word string) bool { return only(word, EmptyMarks) }

// IsNumber reports whether a word is all digits.
func IsNumber(word string) bool { return only(word, Digits) }

// IsLettered reports whether a word is pieces' letters and empty cells, with one letter at least.
func IsLettered(word string) bool { return only(word, Letters+EmptyMarks) && !IsEmptyMark(word) }

// isOneCell reports whether a word can only be a single cell, and not a row of stones.
func isOneCell(word string) bool {
	return utf8.RuneCountInString(word) == 1 || only(word, Digits+".") && !IsEmptyMark(word) || word == "0.0"
}

func fold(text string) string { return strings.ToLower(norm.NFC.String(text)) }

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

var directionWords = func() map[string]engine.Direction {
	words := map[string]engine.Direction{}
	for way, names := range map[engine.Direction]string{
		engine.Left:  "l left trái trai 左 ← ⬅ ⇐ ⇦ ⟵ ◀ <- <--",
		engine.Right: "r right phải phai 右 → ➡ ⇒ ⇨ ⟶ ⮕ ▶ -> -->",
		engine.Up:    "u up lên len trên tren 上 ↑ ⬆ ⇑ ⇧ ▲",
		engine.Down:  "d down xuống xuong dưới duoi 下 ↓ ⬇ ⇓ ⇩ ▼",
	} {
		for name := range set(names) {
			words[name] = way
		}
	}
	return words
}()

// Words that may stand beside a direction, as in "swipe to the left".
var (
	fillers        = set("swipe move slide shift press go direction dir to the vuốt vuot trượt hướng huong sang qua về bên phía di chuyển")
	chineseFillers = "向往朝滑動动移方邊边"
)

// Direction returns the direction that a phrase names, or 0 if it says anything else.
func Direction(phrase string) engine.Direction {
	var named engine.Direction
	for _, word := range splitWords(fold(phrase)) {
		word = strings.Trim(word, chineseFillers)
		if !IsLettered(word) { // as "R.." is
			word = strings.TrimRight(strings.Trim(word, "*"), ".!")
		}
		way := directionWords[word]
		switch {
		case way == 0 && (word == "" || fillers[word]):
		case way == 0, named != 0 && (way != named || word == "r"):
			return 0
		default:
			named = way
		}
	}
	return named
}

// IsMistypedDirection reports whether a title is one slip of the hand away from a direction.
func IsMistypedDirection(title string) bool {
	words := splitWords(fold(title[strings.LastIndexAny(title, ":=")+1:]))
	words = slices.DeleteFunc(words, func(word string) bool { return fillers[word] })
	if len(words) != 1 {
		return false
	}
	for name := range directionWords {
		if utf8.RuneCountInString(name) >= 4 && oneSlipApart([]rune(words[0]), []rune(name)) {
			return true
		}
	}
	return false
}

func oneSlipApart(a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|/:=[](){}\"'`", r) })
}

var (
	titleWords = set("input sample board grid example test case puzzle game data stdin copy map level row rows big bug")
	// What a spreadsheet or a program prints in a cell that has no value.
	noValuePattern = regexp.MustCompile(`^(?:#[A-Z]+[!?]?|(?i:nan|-?inf|-?infinity|null|none|nil|undefined))$`)
	sizePattern    = regexp.MustCompile(`^(\d+)[x×](\d+)$`)
)

// IsTitleWord reports whether a word is one that often stands above a board.
func IsTitleWord(word string) bool { return titleWords[fold(word)] }

// isNatural tells a word of a human language from a cell, or a row of stones with slips in it.
func isNatural(word string) bool {
	if noValuePattern.MatchString(word) {
		return false
	}
	word = strings.Trim(fold(word), "*_.#")
	if size := sizePattern.FindStringSubmatch(word); size != nil { // but "2x4" may be "2 4"
		return size[1] == size[2] || !isTile(size[1]) || !isTile(size[2])
	}
	if titleWords[word] {
		return true
	}
	letters, stones, spoken := 0, 0, false
	for _, r := range word {
		if strings.ContainsRune(Letters+EmptyMarks, r) {
			stones++
		}
		if unicode.Is(unicode.Han, r) {
			letters++
		}
		if unicode.IsLetter(r) {
			letters++
			spoken = spoken || r >= utf8.RuneSelf || strings.ContainsRune("aeiou", r)
		}
	}
	return spoken && letters >= 2 && stones*2 < utf8.RuneCountInString(word)
}

// holdsRow reports whether some of the words look like a row of a board.
func holdsRow(words []string) bool {
	run := 0
	for _, word := range words {
		switch {
		case IsLettered(word) && len(strings.TrimRight(word, ".")) > 1:
			return true
		case word == "-": // a dash in a title
		case IsLettered(word) || IsEmptyMark(word) || isTile(word):
			run++
			if run == 2 {
				return true
			}
		default:
			run = 0
		}
	}
	return false
}

func isTile(word string) bool {
	n, err := strconv.Atoi(word)
	return err == nil && n >= 2 && n&(n-1) == 0
}

var toTabs = strings.NewReplacer(";", "\t", ",", "\t", "|", "\t")

// holdsField reports whether a text is a spreadsheet's row with a cell of a board in it.
func holdsField(text string) bool {
	fields := strings.Split(toTabs.Replace(text), "\t")
	return len(fields) > 2 && slices.ContainsFunc(fields, func(field string) bool {
		field = strings.Trim(field, " "+quotes)
		return field == "0" || isTile(field) || IsLettered(field)
	})
}

func isProse(text string) bool {
	words := splitWords(text)
	return slices.ContainsFunc(words, isNatural) && !holdsRow(words) && !holdsField(text)
}
