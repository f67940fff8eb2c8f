package games_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
)

// endless repeats a text for ever, and counts what was taken.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.taken%len(e.text):])
	e.taken += n
	return n, nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for _, test := range []struct {
		text, want string
		most       int
	}{
		{judge, "0:0 too-large", 64<<20 + 1},
		{"\x00", "0:0 binary", 1 << 20},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00", "0:0 binary", 1 << 20},
	} {
		source := &endless{text: strings.Repeat(test.text, 100)}
		if _, err := games.Read(source, games.Options{}); describe(err) != test.want || source.taken > test.most {
			t.Errorf("%q: %s after %d bytes", test.text, describe(err), source.taken)
		}
	}
}

func TestHugeTextsAreRefusedInLittleMemory(t *testing.T) {
	const million = 1_000_000
	for text, want := range map[string]string{
		strings.Repeat("[", million):           "1:17 bracket.deep",
		strings.Repeat("[]", million):          "1:1 empty-row",
		strings.Repeat("R", million):           "1:21 stones.too-wide",
		strings.Repeat("2 ", million):          "1:1 too-long",
		strings.Repeat("2 2\n", million):       "11:1 tiles.too-tall",
		strings.Repeat("R/", million):          "1:41 stones.too-tall",
		strings.Repeat("Some text\n", million): "101:1 too-much-text",
		"[" + strings.Repeat("2,\n", million):  "101:1 too-much-text",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := games.Parse(text, games.Options{})
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; describe(err) != want || used > 8<<20 {
			t.Errorf("%.12q: %s with %d bytes, want %s", text, describe(err), used, want)
		}
	}
	if _, err := games.Parse(strings.Repeat("R\nG\n\n", million+1), games.Options{}); describe(err) != "3000001:1 too-many-games" {
		t.Error(describe(err))
	}
}

func TestEncodings(t *testing.T) {
	for _, text := range []string{"L\r\n2 0\r\n4 4", "左\n２　０\n４　４\n"} {
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
				data, err := unicode.UTF16(order, mark).NewEncoder().Bytes([]byte(text))
				if err != nil {
					t.Fatal(err)
				}
				if got, err := games.Decode(iotest.OneByteReader(bytes.NewReader(data))); got != text || err != nil {
					t.Errorf("% x: got %q, %v", data, got, err)
				}
			}
		}
	}
	if _, err := games.Decode(strings.NewReader("L\nV\xed d\xf2\n2 2")); describe(err) != "2:2 encoding" {
		t.Error(describe(err))
	}
}

func TestAFailedReadIsNotTheEnd(t *testing.T) {
	for _, start := range []string{"RR\n", strings.Repeat("RR\nGG\n\n", 1000)} {
		broken := io.MultiReader(strings.NewReader(start), iotest.ErrReader(io.ErrClosedPipe))
		if _, err := games.Read(broken, games.Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
	}
}

func BenchmarkRead10000Games(b *testing.B) {
	rng := rand.New(rand.NewPCG(7, 58))
	puzzles := make([]engine.Puzzle, 10_000)
	for i := range puzzles {
		puzzles[i].Board = samegame.Noise(rng, samegame.Game.JudgeRows, samegame.Game.JudgeCols)
	}
	text := samegame.Game.Format(puzzles...)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := games.Read(strings.NewReader(text), games.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
