package lessons

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gridstep/engine/games"
)

func TestSyntaxFaultsNameTheirCause(t *testing.T) {
	for source, want := range map[string]string{
		"method = “slide”":                              "2:10 curly-quote",
		"method = ‘slide’":                              "2:10 curly-quote",
		"method = 「slide」":                              "2:10 curly-quote",
		"method = \"slide”\n":                           "2:16 curly-quote",
		"method = \"slide”":                             "2:16 curly-quote",
		"“method” = 'slide'":                            "2:1 curly-quote",
		"bugs = ['việt', “b”]":                          "2:17 curly-quote",
		"input = '''\nL 2 2\n’’’\n":                     "4:1 curly-quote",
		"a = '''\nit’s\n''’\nb = 1\nc = '''\nit’s\n'''": "4:3 curly-quote",
		"method =\u202f'slide'":                         "2:9 odd-space",
		"\u200bmethod = 'slide'":                        "2:1 odd-space",
		"method\u3000= 'slide'":                         "2:7 odd-space",
		"method ＝ 'slide'":                              "2:8 full-width",
		"bugs = ['a'，'b']":                              "2:12 full-width",
		"method = 'a'\nmethod = 'b'":                    "3:1 twice",
		`title = "C:\Users"`:                            "2:12 backslash",
		`title = "a\ b"`:                                "2:11 backslash",
		"method = the":                                  "2:10 unquoted",
		// Curly quotes in prose are not the cause.
		"title = \"the “wall”\" x": "2:22 syntax",
		"title = x # it’s here":    "2:9 unquoted",
	} {
		_, err := Open(strings.NewReader("version = 1\n"+source), games.Options{})
		fault, _ := errors.AsType[games.Fault](err)
		if got := fmt.Sprintf("%d:%d %s", fault.Line, fault.Column, strings.TrimPrefix(fault.Message.Key, "scene.")); got != want {
			t.Errorf("%q: got %s, want %s", source, got, want)
		}
	}
}

func TestASceneWithNoVersionIsNotBlamedAsABoard(t *testing.T) {
	for _, key := range []string{"method = 'slide'", "bugs = ['merge-twice']"} {
		_, err := Open(strings.NewReader("input = 'L 2 2'\n"+key), games.Options{})
		if fault, _ := errors.AsType[games.Fault](err); fault.Message.Key != "scene.no-version" {
			t.Errorf("%s: %v", key, err)
		}
	}
}
