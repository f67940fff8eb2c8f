package edits

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridstep/engine/internal/toolchain"
)

// Each of these reads n, and prints the sum of the numbers below it.
var sums = map[string]string{
	"sum.c": `#include <stdio.h>
int total;
int main(void) {
    FILE *in = fopen("SUM.INP", "r"), *out = fopen("SUM.OUT", "w");
    int n, i = 0;
    fscanf(in, "%d", &n);
    while (i < n) { total += i; i += 1; }
    fprintf(out, "%d\n", total);
    return 0;
}
`,
	"sum.cpp": `#include <bits/stdc++.h>
int total;
int main() {
    freopen("SUM.INP", "r", stdin);
    freopen("SUM.OUT", "w", stdout);
    int n, i = 0;
    scanf("%d", &n);
    while (i < n) { total += i; i += 1; }
    printf("%d\n", total);
}
`,
	"Sum.java": `import java.io.*;
public class Sum {
    static int total;
    public static void main(String[] args) throws IOException {
        int n = new java.util.Scanner(new File("SUM.INP")).nextInt(), i = 0;
        while (i < n) { total += i; i += 1; }
        PrintWriter out = new PrintWriter("SUM.OUT");
        out.println(total);
        out.close();
    }
}
`,
	"sum.py": `n = int(open("SUM.INP").read())
total = 0
i = 0
while i < n:
    total += i
    i += 1
with open("SUM.OUT", "w") as out:
    print(total, file=out)
exit()
`,
}

func TestOneBuildRunsEachEditWithFiles(t *testing.T) {
	confined := toolchain.CanConfine(t.Context()) == nil
	for file, text := range sums {
		t.Run(file, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), file)
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			s := read(t, path, text)
			all := s.Propose()
			edit := func(old, now string) Edit { return editTo(t, s, all, strings.Replace(text, old, now, 1)) }
			further, minus, endless := edit("i < n", "i <= n"), edit("total += i", "total -= i"), edit("i += 1", "i += 0")
			both, _ := further.With(minus)
			lab := NewLab(s, toolchain.Options{Files: true, Confined: confined}, t.TempDir())
			if err := lab.Prepare(t.Context(), []Edit{{}, further, minus, endless}); err != nil || len(lab.builds) != 1 {
				t.Fatalf("%d builds: %v", len(lab.builds), err)
			}
			if isLight := lab.library != ""; isLight != (file == "sum.cpp") {
				t.Errorf("in place of the whole library it has %q", lab.library)
			}
			var jobs []Job
			for _, e := range []Edit{{}, endless, further, both, {}} {
				jobs = append(jobs, Job{Edit: e, Input: "5\n", Budget: 50_000, Room: 1000})
			}
			outcomes := lab.Run(t.Context(), append(jobs, Job{Input: "0\n", Budget: 50_000, Room: 1000, Covers: true}))
			for i, want := range []string{"10", "", "15", "-15", "10", "0"} {
				if o := outcomes[i]; !o.Ran || strings.TrimSpace(o.Stdout) != want || o.Stopped() != (want == "") {
					t.Errorf("job %d gave %+v, want %q", i, o, want)
				}
			}
			if covered := outcomes[len(jobs)]; !lab.Reaches(covered, further) || lab.Reaches(covered, minus) {
				t.Errorf("with no round of the loop, it reached %v", covered.reached)
			}
		})
	}
}
