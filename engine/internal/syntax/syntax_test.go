package syntax

import (
	"fmt"
	"strings"
	"testing"
)

var kindNames = strings.Fields("empty block expr declare if for foreach while do switch case label goto break continue return throw try catch guarded macro other")

func names(declarations ...*Declaration) string {
	var all []string
	for _, d := range declarations {
		for _, declarator := range d.Declarators {
			if !declarator.IsFunction {
				all = append(all, declarator.Name)
			}
		}
	}
	return strings.Join(all, ",")
}

// outline has a file's globals, classes and functions, with the kinds of their statements.
func outline(f *File) string {
	parts := []string{names(f.Globals...)}
	for _, class := range f.Classes {
		parts = append(parts, fmt.Sprintf("%s{%s}", class.Name, names(class.Fields...)))
	}
	for _, function := range f.Functions {
		text := fmt.Sprintf("%d:%s(%s)", function.Line, function.Name, names(function.Params...))
		function.Body.Walk(func(s *Stmt) {
			if s.Kind != Block {
				text += " " + kindNames[s.Kind]
			}
			if s.Decl != nil {
				text += ":" + names(s.Decl)
			}
		})
		parts = append(parts, text)
	}
	return strings.Join(parts, " | ")
}

var outlines = []struct {
	language     Language
	source, want string
}{
	{
		CPP, "int a[4][4], *p, f(int); map<int, vector<int>> m; vector<int> v(4, 0);\nint main() { int x = a[0][0] < 2, y; if (x) y = 1; else for (;;) break; ok && go(x); do x--; while (x); }",
		"a,p,m,v | 2:main() declare:x,y if expr for empty break expr do expr",
	},
	{
		CPP, "#define FOR(i,n) for(int i=0;i<n;i++)\n#define REP(i) FOR(i,4)\n#define FAST cin.tie(0);\n#define int long long\nsigned main() { FAST int n; REP(i) ++n; each(x) { n--; } }",
		" | 5:main() macro declare:n macro expr macro expr",
	},
	{
		CPP, "\xef\xbb\xbf#if 0\r\nit's {\r\n#elif defined(A) || !defined(B)\r\nint b; // \xb3\\\r\nint c;\r\n#else\r\nint d;\r\n#endif\r\nauto s = R\"x(\n)\" })x\";\r\nvoid f() {}",
		"b,s | 11:f()",
	},
	{
		CPP, "template <class T> struct B : A { T c[4]; int n = 0; B(int k) : n(k), c{} {} bool operator<(const B &o) const { return 1; } private: int z; };\nvoid B::go(int (&r)[4], int) { for (auto &[x, y] : v) top: goto top; auto f = [&](int q) -> int { return q; }; }",
		" | B{c,n,z} | 1:B(k) | 1:operator<(o) return | 2:go(r) foreach:x,y label goto declare:f | 2:(q) return",
	},
	{
		C, "typedef struct { int x, y; } P; P new[3];\nmain(c, v) int c; char **v; { register i; P *p = new; switch (c) { case 1: default: return 0; } }",
		"P,new | {x,y} | 2:main(c,v) declare:i declare:p switch case case return",
	},
	{
		Java, "import java.util.*;\npublic class Main { static int[][] a = new int[4][4], b; static { b = a; }\n@Override public static <T> void main(String... args) throws A, B { List<int[]> q = new ArrayList<>(); for (int[] c : q) q.sort((x, y) -> x[0] - y[0]); try (var r = open()) { } catch (A | B e) { throw e; } finally { } switch (n) { case 1 -> n++; } } record P(int r, int c) {} }",
		" | Main{a,b} | P{r,c} | 2:static() expr | 3:main(args) declare:q foreach:c expr try catch:e throw catch switch case expr | 3:(x,y)",
	},
}

func TestOutline(t *testing.T) {
	for _, test := range outlines {
		if got := outline(Parse(test.source, test.language)); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.source, got, test.want)
		}
	}
}

func TestChains(t *testing.T) {
	f := Parse("g.cells[i][b[0]].color += v.at(2).size() + *new Row[n]", CPP)
	var got []string
	for _, c := range f.Chains(Span{0, len(f.Tokens)}, nil) {
		got = append(got, fmt.Sprintf("%s/%d/%s/%t", f.Text(c.Name), len(c.Indices), c.Method, f.IsAssigned(c.Span)))
	}
	if want := "g.cells/2//true i/0//false b/1//false v/1/size/false n/0//false"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range outlines {
		f.Add(test.source, uint8(test.language))
	}
	f.Fuzz(func(t *testing.T, source string, language uint8) {
		file := Parse(source, Language(language%3))
		file.Chains(Span{0, len(file.Tokens)}, nil)
		for _, function := range file.Functions {
			function.Body.Walk(func(s *Stmt) {
				if s.IsEmpty() || s.To > len(file.Tokens) {
					t.Errorf("a statement has the span %v of %d tokens", s.Span, len(file.Tokens))
				}
			})
		}
	})
}
