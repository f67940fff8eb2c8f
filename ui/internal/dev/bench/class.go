//go:build linux

package main

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

var classSize = flag.Int("class", 30, "the students of a class; the large class has ten times as many")

const javaStudent = `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char way = in.next().charAt(0);
        int[] a = new int[16], b = new int[16];
        for (int i = 0; i < 16; i++) a[i] = in.nextInt();
        int step = way == 'L' ? 1 : way == 'R' ? -1 : way == 'U' ? 4 : -4;
        for (int t = 0; t < 4; t++) {
            int first = way == 'L' ? 4 * t : way == 'R' ? 4 * t + 3 : way == 'U' ? t : 12 + t;
            int to = first, open = 0;
            for (int k = 0; k < 4; k++) {
                int tile = a[first + k * step];
                if (tile == 0) continue;
                if (tile == open) { b[to - step] *= 2; open = 0; }
                else { b[to] = open = tile; to += step; }
            }
        }
        for (int i = 0; i < 16; i++) System.out.print(b[i] + (i % 4 == 3 ? "\n" : " "));
    }
}
`

// submission is a file of a class, and the kind of group that it belongs in.
type submission struct{ name, text, kind string }

// mixedClass is 30 submissions: 17 in C++ with <bits/stdc++.h>, 10 in Python, 2 in Java and one with
// no source. Java is for 2048 only, so Same Game has two more in Python.
func mixedClass(game *engine.Game) (all []submission) {
	const cpp, py = "main.cpp", "main.py"
	listing := func(name string, bugs ...string) string {
		language, head := engine.Python, ""
		if name == cpp {
			language, head = engine.CPP, "#include <bits/stdc++.h>\n"
		}
		return head + must(game.Program("", bugs...)).Listing(language, game.JudgeRows, game.JudgeCols).String()
	}
	for i := range 11 {
		name := map[bool]string{true: cpp, false: py}[i < 7]
		all = append(all, submission{name, listing(name), "accepted"})
	}
	for i := range 11 {
		name := map[bool]string{true: cpp, false: py}[i%3 != 2]
		all = append(all, submission{name, listing(name, game.Bugs[(i+5)%len(game.Bugs)].ID), "bug"})
	}
	right, wrong := submission{py, listing(py), "accepted"}, submission{py, listing(py, game.Bugs[0].ID), "bug"}
	if game == twenty48.Game {
		right = submission{"Main.java", javaStudent, "accepted"}
		wrong = submission{"Main.java", strings.Replace(javaStudent, "open = 0; }", "open *= 2; }", 1), "bug"}
	}
	return append(all, right, wrong,
		submission{py, "print('Enter the board:')\n" + listing(py), "form"},
		submission{py, "import sys\nsys.stdin.read()\n", "unfinished"},
		submission{py, "print(int(input()) // 0)\n", "behaviour"},
		submission{cpp, "#include <bits/stdc++.h>\nint main() { for (volatile int i = 0;; i = 0); }\n", "behaviour"},
		submission{cpp, listing(cpp) + "}\n", "unbuilt"},
		submission{"answer.docx", "", "missing"},
	)
}

func (b bench) class() {
	for _, game := range []*engine.Game{twenty48.Game, samegame.Game} {
		seconds, _ := b.markClass(game, *classSize)
		atMost(fmt.Sprintf("class, %d of %s", *classSize, game.ID), "s", seconds, 3*float64(*classSize))
		seconds, _ = b.markClass(game, *classSize+1)
		atMost("class, again with one more", "s", seconds, 10)
	}
}

func (b bench) largeClass() {
	b.emptyCache()
	_, few := b.markClass(twenty48.Game, *classSize)
	b.emptyCache()
	count := 10 * *classSize
	seconds, many := b.markClass(twenty48.Game, count)
	atMost(fmt.Sprintf("class, %d of 2048", count), "s", seconds, 3*float64(count))
	ratio(fmt.Sprintf("class, %d, our peak memory, beside %d", count, *classSize), "MB", many, few, 2)
}

func (b bench) emptyCache() { check(os.RemoveAll(b.path("cache"))) }

// markClass also checks the groups, so that a quick wrong marking does not pass. The memory is
// Gridstep's own, since a compiler's would hide it.
func (b bench) markClass(game *engine.Game, count int) (seconds, peak float64) {
	mix, file := mixedClass(game), must(os.Create(b.path("class.zip")))
	archive := zip.NewWriter(file)
	for i := range count {
		s := mix[i%len(mix)]
		comment := map[bool]string{true: "#", false: "//"}[strings.HasSuffix(s.name, ".py")]
		// No two are the same, or one would take the other's mark from the cache.
		must(fmt.Fprintln(must(archive.Create(fmt.Sprintf("Student %d_%d_assignsubmission_file/%s", i, i, s.name))), s.text+comment, i))
	}
	check(errors.Join(archive.Close(), file.Close()))

	var out strings.Builder
	cmd := exec.Command(b.path("gridstep"), "class", "--game", game.ID, "--json", "--to", b.path("marks"), file.Name())
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "XDG_CACHE_HOME="+b.path("cache")), &out, os.Stderr
	began := time.Now()
	check(cmd.Start())
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for running := true; running; {
		select {
		case err := <-done:
			check(err)
			running = false
		case <-time.After(20 * time.Millisecond):
			if now := peakMemory(cmd.Process.Pid); now > peak {
				peak = now
			}
		}
	}
	seconds = time.Since(began).Seconds()
	var marks struct{ Students []struct{ Group string } }
	check(json.Unmarshal([]byte(out.String()), &marks))
	for i := range count {
		if got, want := marks.Students[i].Group, mix[i%len(mix)].kind; !strings.HasPrefix(got, want) {
			log.Panicf("student %d of %s is in the group %s, want %s", i, game.ID, got, want)
		}
	}
	return seconds, peak
}
