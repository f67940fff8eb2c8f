package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gridstep/engine"
	"gridstep/engine/internal/disk"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 64 << 20

// ErrTooLarge refuses a file past [MaxBytes].
var ErrTooLarge = Fault{Message: engine.Msg("input.too-large", "limit", MaxBytes>>20)}

// ErrEmpty refuses a text with nothing in it.
var ErrEmpty = Fault{Message: engine.Msg("input.empty")}

const (
	byteOrderMark = "\ufeff"
	chunkSize     = 64 << 10
)

// Decode reads UTF-8 or UTF-16. It stops at the first sign that the file is not text.
func Decode(r io.Reader) (string, error) {
	if r == nil {
		return "", ErrEmpty
	}
	size := sizeOf(r)
	if size > MaxBytes {
		return "", ErrTooLarge
	}
	limited := &io.LimitedReader{R: r, N: MaxBytes + 1}
	buffered := bufio.NewReader(limited)
	head, err := buffered.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	var source io.Reader = buffered
	if err != nil { // a terminal would wait for a second end of file
		source = bytes.NewReader(head)
	}
	if order, wide := utf16Order(head); wide {
		source = transform.NewReader(source, unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder())
	}
	// A text of unknown size is joined from chunks, which takes less than a growing buffer.
	var chunks []string
	var chunk strings.Builder
	chunk.Grow(int(size))
	for buffer, done := make([]byte, chunkSize), false; !done; {
		n, err := io.ReadFull(source, buffer)
		done = errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		switch {
		case err != nil && !done:
			return "", err
		case limited.N == 0:
			return "", ErrTooLarge
		case isBinary(buffer[:n]):
			return "", Fault{Message: engine.Msg("input.binary")}
		}
		if chunk.Len() > 0 && chunk.Len()+n > chunk.Cap() {
			chunks = append(chunks, chunk.String())
			chunk.Reset()
		}
		chunk.Write(buffer[:n])
	}
	text := strings.TrimPrefix(strings.Join(append(chunks, chunk.String()), ""), byteOrderMark)
	return text, checkEncoding(text)
}

// sizeOf returns the size of a file on disk, and else 0.
func sizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && disk.IsFile(info.Mode()) {
			return info.Size()
		}
	}
	return 0
}

// utf16Order goes by the mark, or without one by where the zero bytes stand.
func utf16Order(head []byte) (order unicode.Endianness, wide bool) {
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}):
		return unicode.BigEndian, true
	}
	var zeros, breaks [2]int
	for i, b := range head[:len(head)&^1] {
		if b == 0 {
			zeros[i%2]++
			if other := head[i^1]; other == '\n' || other == '\r' {
				breaks[i%2]++
			}
		}
	}
	// Line breaks are the better sign: a full-width space has its zero on the other side.
	if breaks[0] > breaks[1] || breaks[0] == breaks[1] && zeros[0] > zeros[1] {
		order = unicode.BigEndian
	} else {
		order = unicode.LittleEndian
	}
	return order, (zeros[0]+zeros[1])*8 > len(head)
}

func isBinary(chunk []byte) bool {
	for _, b := range chunk {
		if b < '\t' || b > '\r' && b < endOfFile {
			return true
		}
	}
	return false
}

func checkEncoding(text string) error {
	if utf8.ValidString(text) {
		return nil
	}
	for number := 1; ; number++ {
		var line string
		line, text = cutLine(text)
		for i, r := range line {
			if r == utf8.RuneError && !strings.HasPrefix(line[i:], string(utf8.RuneError)) {
				return Place{Line: number, before: line[:i]}.Fault("input.encoding")
			}
		}
	}
}
