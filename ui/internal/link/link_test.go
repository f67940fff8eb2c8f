package link

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"gridstep/engine"
)

const site = "https://school.example/gridstep/"

func write(t *testing.T, text string) string {
	t.Helper()
	address, err := Write(site, Target{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return address
}

func keyOf(err error) string {
	message, _ := errors.AsType[engine.Message](err)
	return message.Key
}

func TestALinkOfEachVersionOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/link-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	target, err := Read(string(sample))
	if want := "at = { anchor = \"merged\", occurrence = 1 }\ninput = '''\nR\n0 2 2 2\n"; err != nil || !strings.Contains(target.Text, want) {
		t.Errorf("got %q, %v", target.Text, err)
	}
}

func TestALinkSurvivesBeingSent(t *testing.T) {
	const text = "version = 1\n# Bài 合併\n"
	address := write(t, text)
	cut := len(address) - 12
	for _, sent := range []string{
		address, " " + address + "\r\n", "<" + address + ">", "(" + address + ").", "\ufeff" + address, "HTTP" + address[5:],
		address[:cut] + "\r\n  " + address[cut:], strings.Replace(address, "v1.", "v1%2E", 1), strings.Replace(address, "#", "?fbclid=1#", 1),
	} {
		if target, err := Read(sent); !Is(sent) || err != nil || target.Text != text {
			t.Errorf("%q gave %q, %v", sent, target.Text, err)
		}
	}
}

func TestNoCutOrChangedLinkOpensAsSomethingElse(t *testing.T) {
	const text = "version = 1\ngame = \"2048\"\ninput = '''\nL\n2 2 4 0\n'''\n"
	address := write(t, text)
	for at := len(site) + 2; at < len(address); at++ {
		for _, spoilt := range []string{address[:at], address[:at] + "A" + address[at+1:], address[:at] + address[at+1:]} {
			if target, err := Read(spoilt); keyOf(err) != "link.damaged" && target.Text != text {
				t.Errorf("%s gave %q, %v", spoilt, target, err)
			}
		}
	}
}

func TestEachRefusalSaysWhy(t *testing.T) {
	bomb := pack(strings.Repeat("0", maxText+1))
	for fragment, want := range map[string]string{
		"": "link.empty", "#": "link.empty", "#top": "link.damaged", "#.x": "link.damaged", "#v0.eNo": "link.damaged", "#lesson.": "link.damaged", "#v1.%%": "link.damaged",
		"#v2.anything": "link.newer", "#v1." + bomb: "link.too-large", "#v1." + strings.Repeat("A", MaxLength): "link.too-large",
	} {
		if _, err := Read(site + fragment); keyOf(err) != want {
			t.Errorf("%.20s gave %v, and not %s", fragment, err, want)
		}
	}
	noise := make([]byte, MaxLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, text := range []string{string(noise), strings.Repeat("0", maxText+1)} {
		if _, err := Write(site, Target{Text: text}); keyOf(err) != "link.too-large-to-write" {
			t.Errorf("writing %d bytes gave %v", len(text), err)
		}
	}
}

func TestASiteIsAWholeWebAddress(t *testing.T) {
	for typed, want := range map[string]string{" " + site + "#v1.abc ": site, "http://10.0.0.5:8000/year 10/": "http://10.0.0.5:8000/year%2010/", " ": ""} {
		if got, ok := Site(typed); !ok || got != want {
			t.Errorf("%q gave %q, %v", typed, got, ok)
		}
	}
	for _, typed := range []string{"school.example", "javascript:alert(1)", "file:///web/index.html", "https://", "#v1", site + "\x1b[2J", site + strings.Repeat("x", maxSite)} {
		if got, ok := Site(typed); ok {
			t.Errorf("%q was taken as %q", typed, got)
		}
	}
}
