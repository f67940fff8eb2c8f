// Package link puts a scene or a lesson into the fragment of an address, which a browser sends to
// no server. No Fyne.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"gridstep/engine"
)

const (
	version = 1
	// MaxLength is the most characters in a fragment. Mail and chat programs cut a longer link.
	MaxLength = 32_000
	maxText   = 1 << 20
	maxSite   = 400

	builtinMark = "lesson"
)

// Target is what a link holds. Exactly one field is set.
type Target struct {
	Text    string // the file of a scene or a lesson
	Builtin string // the ID of a built-in lesson
}

// Write makes a link for a site. Its error is an [engine.Message].
func Write(site string, target Target) (string, error) {
	if target.Builtin != "" {
		return site + "#" + builtinMark + "." + target.Builtin, nil
	}
	fragment := "v" + strconv.Itoa(version) + "." + pack(target.Text)
	if len(fragment) > MaxLength || len(target.Text) > maxText {
		return "", engine.Msg("link.too-large-to-write")
	}
	return site + "#" + fragment, nil
}

// Is reports whether a text is a web address, and so neither a board nor a file's contents.
func Is(text string) bool {
	text = strings.TrimLeftFunc(text, wraps)
	scheme, _, found := strings.Cut(text[:min(len(text), len("https://"))], "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// wraps reports whether a character may stand round a link in a message.
func wraps(char rune) bool {
	return unicode.IsSpace(char) || strings.ContainsRune(`<>()"'.,;!“”。`+"\ufeff\u200b", char)
}

// Read returns what a link holds, whichever site it names. Its error is an [engine.Message].
func Read(address string) (Target, error) {
	_, fragment, _ := strings.Cut(address, "#")
	if len(fragment) > 3*MaxLength { // even if every character was escaped
		return Target{}, engine.Msg("link.too-large")
	}
	if plain, err := url.PathUnescape(fragment); err == nil {
		fragment = plain
	}
	// A mail program may have broken it into lines.
	fragment = strings.TrimRightFunc(strings.Join(strings.Fields(fragment), ""), wraps)
	mark, body, _ := strings.Cut(fragment, ".")
	found, err := strconv.Atoi(strings.TrimPrefix(mark, "v"))
	switch {
	case fragment == "":
		return Target{}, engine.Msg("link.empty")
	case len(fragment) > MaxLength:
		return Target{}, engine.Msg("link.too-large")
	case mark == builtinMark && body != "":
		return Target{Builtin: body}, nil
	case err != nil || mark[0] != 'v' || found < 1:
		return Target{}, engine.Msg("link.damaged")
	case found > version:
		return Target{}, engine.Msg("link.newer")
	}
	return unpack(body)
}

// pack uses zlib, since its checksum shows up a link that was cut or changed. Writing to memory cannot fail.
func pack(text string) string {
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = io.WriteString(packer, text)
	_ = packer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func unpack(body string) (Target, error) {
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body)))
	if err != nil {
		return Target{}, engine.Msg("link.damaged")
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, maxText+1))
	switch {
	case len(text) > maxText:
		return Target{}, engine.Msg("link.too-large")
	case err != nil || len(text) == 0:
		return Target{}, engine.Msg("link.damaged")
	}
	return Target{Text: string(text)}, nil
}

// Site tidies the address of a site as a user typed or pasted it. An empty one is allowed.
func Site(typed string) (site string, ok bool) {
	site, _, _ = strings.Cut(strings.TrimSpace(typed), "#")
	if site == "" {
		return "", strings.TrimSpace(typed) == ""
	}
	address, err := url.Parse(site)
	if err != nil || len(site) > maxSite || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" {
		return "", false
	}
	return address.String(), true
}
