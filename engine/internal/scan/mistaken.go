package scan

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// This file knows texts that are wrong as a whole, so that their first faulty cell is not the cause.

// ErrEnough stops [Rows] for a caller that has seen enough.
var ErrEnough = errors.New("enough rows")

// FirstRows returns up to limit rows of cells, as far as the text can be cut into rows.
func FirstRows(text string, limit int) []Row {
	var rows []Row
	_ = Rows(text, func(row Row) error { // the reader will meet any fault again
		if row.Kind == Cells {
			row.Cells = slices.Clone(row.Cells)
			rows = append(rows, row)
		}
		if len(rows) == limit {
			return ErrEnough
		}
		return nil
	})
	return rows
}

var otherTexts = []struct {
	pattern *regexp.Regexp
	key     string
}{
	{regexp.MustCompile(`(?i)^\s*(\{\\rtf|%PDF-|<!doctype|<html|<\?xml|<table)`), "input.document"},
	{regexp.MustCompile(`(?m)^[ \t]*(#include *[<"].*|int main *\(.*|def \w+\(.*|public (?:static|class) .*|func main\(.*)`), "input.program"},
	{regexp.MustCompile(`^\s*"?((?:https?://|file://|[A-Z]:\\)\S.*)\s*$`), "input.address"},
}

var thousandsPattern = regexp.MustCompile(`\b(1[,.]024|2[,.]048|4[,.]096|8[,.]192|16[,.]384|32[,.]768|65[,.]536|131[,.]072|262[,.]144|524[,.]288)\b`)

// RealCause returns the fault behind the refusal of a text, which is most often the refusal itself.
func RealCause(text string, refusal error) error {
	const headSize = 16 << 10
	head := text[:min(len(text), headSize)]
	for _, other := range otherTexts {
		if at := other.pattern.FindStringSubmatchIndex(head); at != nil {
			return placeAfter(head[:at[2]]).Fault(other.key, "found", Quote(strings.TrimSpace(head[at[2]:at[3]])))
		}
	}
	if fault, _ := errors.AsType[Fault](refusal); strings.HasPrefix(fault.Message.Key, "input.tiles.") {
		_, rest := CutAtLine(head, fault.Line)
		line, _ := cutLine(rest)
		if at := thousandsPattern.FindStringIndex(line); at != nil {
			return Place{fault.Line, line[:at[0]]}.Fault("input.tiles.thousands", "found", line[at[0]:at[1]])
		}
	}
	const enough = 20
	rows := slices.DeleteFunc(FirstRows(head, enough), func(row Row) bool { return Direction(JoinCells(row.Cells)) != 0 })
	return cmp.Or(mistakenDigits(rows), refusal)
}

func placeAfter(text string) Place {
	for number := 1; ; number++ {
		line, rest := cutLine(text)
		if len(line) == len(text) {
			return Place{number, line}
		}
		text = rest
	}
}

// mistakenDigits looks at a text whose rows hold nothing but digits.
func mistakenDigits(rows []Row) error {
	const shortestRow, fewestRows, widestTiles = 3, 3, 8
	var joined, spaced []Row // rows of several digits: as one word, and with a digit in each cell
	lone := 0
	for _, row := range rows {
		words := row.Words()
		digits := strings.ReplaceAll(JoinCells(words), " ", "")
		switch {
		case !IsNumber(digits):
			return nil
		case len(words) == 1 && len(digits) >= shortestRow && !isTile(digits):
			joined = append(joined, row)
		case len(words) == 1:
			lone++
		case len(words) == len(digits) && len(words) > widestTiles && strings.ContainsAny(digits, "13"):
			spaced = append(spaced, row)
		}
	}
	switch {
	case len(spaced) > 1:
		return digitsFault(spaced)
	case len(joined) > 1 || len(rows) == 1 && len(joined) == 1 && len(joined[0].Words()[0].Text) > widestTiles:
		return digitsFault(joined)
	case lone == len(rows) && lone >= fewestRows:
		return rows[0].Words()[0].Fault("input.one-column")
	}
	return nil
}

func digitsFault(rows []Row) error {
	key := "input.tiles.joined"
	if slices.ContainsFunc(rows, func(row Row) bool {
		return strings.ContainsAny(tileDigits.Replace(JoinCells(row.Cells)), "13579")
	}) {
		key = "input.stones.digits"
	}
	words := rows[0].Words()
	return words[0].Fault(key, "found", Quote(JoinCells(words)))
}

// tileDigits takes out the tiles that are written with an odd digit.
var tileDigits = strings.NewReplacer("1024", "", "512", "", "256", "", "128", "", "32", "", "16", "")
