package games_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
)

// sketch writes an input in one line: "R:2 0/0 4" for 2048, "1:RG/GB 2:RR" for Same Game.
func sketch(input *games.Input) string {
	var all []string
	for i := range input.Len() {
		puzzle := input.Puzzle(i)
		lines := strings.FieldsFunc(input.Game().Format(puzzle), func(r rune) bool { return r == '\n' })
		if puzzle.Direction == 0 {
			lines[0] = strconv.Itoa(puzzle.Number)
		}
		all = append(all, lines[0]+":"+strings.Join(lines[1:], "/"))
	}
	return strings.Join(all, " ")
}

func samples(t testing.TB, folder string) map[string]string {
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.txt"))
	if err != nil || len(paths) == 0 {
		t.Fatal("no samples in ", folder, err)
	}
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(data)
	}
	return texts
}

const (
	four  = "0 8 0 8\n2 2 2 0\n16 0 32 32\n4 4 8 0\n"
	moved = "0 0 0 16\n0 0 2 4\n0 0 16 64\n0 0 8 8\n"
	four1 = "R:0 8 0 8/2 2 2 0/16 0 32 32/4 4 8 0"
	two   = "L:2 0/4 4"
	small = "1:R..G/RG.G/BBRR"
	wide  = "RGBRGBRGBRGBRGB"
)

var (
	judge  = strings.Repeat(wide+"\n", 10)
	judge1 = strings.Repeat(wide+"/", 9) + wide
)

// accepted lists, for each meaning, the texts that have it.
var accepted = map[string][]string{
	four1: {
		"R\r\r\n" + strings.ReplaceAll(four, "\n", "\r\r\n") + "\x1a", "R\r" + strings.ReplaceAll(four, "\n", "\r"),
		"R\n\n" + strings.ReplaceAll(four, "\n", "\n\n"), "Ｒ\n" + four, "➡️\n" + four, "->\n" + four, "R " + four,
		"Swipe to the right!\n" + four, "Direction: R\n" + four, "向右滑\n" + four, "方向：右\n" + four, "Vuốt sang pha\u0309i\n" + four,
		"Right:\n" + four, "Example 1: R\n" + four, "Example 2: left merge\nR\n" + four, "Warm up\n" + four + "2",
		"# Test 3\nScore: 128\nDate: 2024-05-01\nR\n" + four, "2048\nR\n" + four, "2048 (4x4)\nR\n" + four, "**Input**\nR\n" + four,
		"4\nR\n" + four, "R 4\n" + four, "n = 4\n" + four + "dir = 2", "4\n" + four + "2", "R\n" + four + "2", "```R\n" + four + "```",
		"Input\n-----\nR\n" + four, "> R\n> " + strings.ReplaceAll(four, "\n", "\n> "), "Input: R\n" + four,
		"0 8 0 8 2 2 2 0 16 0 32 32 4 4 8 0 2", "0,8,0,8,2,2,2,0,16,0,32,32,4,4,8,0,\nR", "0 8 0 8/2 2 2 0/16 0 32 32/4 4 8 0 right",
		"R\n0,8,0,8,\n2,2,2,0,\n16,0,32,32,\n4,4,8,0,", "R\n\t0\t8\t0\t8\t\n\t2\t2\t2\t0\t\n\t16\t0\t32\t32\t\n\t4\t4\t8\t0\t",
		"R\n;8;;8;\n2;2;2;;\n16;;32;32;\n4;4;8;;", ";R;;;\n;;8;;8\n;2;2;2;\n;16;;32;32\n;4;4;8;",
		";;;\nR;;;\n;;;\n;8;;8\n2;2;2;\n;;;\n16;;32;32\n4;4;8;\n;;;", "4;;;\n;8;;8\n2;2;2;\n16;;32;32\n4;4;8;\n2;;;",
		`"R","","",""` + "\n" + `"","8","","8"` + "\n" + `"2","2","2",""` + "\n" + `"16","","32","32"` + "\n" + `"4","4","8",""`,
		"R\nint a[16] = {0, 8, 0, 8,\n 2, 2, 2, 0,\n 16, 0, 32, 32,\n 4, 4, 8, 0};",
		"R\n| | | | |\n|-|-|-|-|\n| |8| |8|\n|2|2|2| |\n|16| |32|32|\n|4|4|8| |",
		"R\n|0|8|0|8|\n|---|---|---|---|\n|2|2|2|0|\n|16|0|32|32|\n|4|4|8|0|", "R\n|0|8|0|8|\n|-|-|-|-|\n|2|2|2|0|\n|16|0|32|32|\n|4|4|8|0|",
		"4 4\n" + four + "2", "R\n4 4\n" + four, "4 4 R\n" + four, "4,4\nR\n" + four, "4 4\n0 8 0 8 2 2 2 0 16 0 32 32 4 4 8 0\nR",
		"4;4;;\nR;;;\n;8;;8\n2;2;2;\n16;;32;32\n4;4;8;", "R\na b c d\n" + four,
		"R\n\tA\tB\tC\tD\n1\t\t8\t\t8\n2\t2\t2\t2\t\n3\t16\t\t32\t32\n4\t4\t4\t8\t", "   A  B  C  D\n0  0 8 0 8\n1  2 2 2 0\n2 16 0 32 32\n3  4 4 8 0\nR",
		four + "Your move (L/R/U/D): r", four + "Direction [0-3]? 2", four + "Which way?\nright", four + "input> R", four + "Answer: R",
		"R\nExpected: one merge\n" + four,
	},
	two: {
		"L\nA B\n2 0\n4 4", "L\n   0  1\n0  2  0\n1  4  4", "L\n| |A|B|\n|-|-|-|\n|1|2|0|\n|2|4|4|", "L\narray([[2.e+00, 0.e+00],\n [4.e+00, 4.e+00]],\n dtype=np.float32)", "L\n2.00E+00,0.00E+00\n40e-1,0.4e1",
		`{"direction": "left", "board": [[2, 0], [4, 4]]}`, `{"board":[[2,0],[4,4]],"dir":"L"}`, `grid = [[2,0],[4,4]], d = 'L'`,
		"L\n[\n  [\n    2,\n    0\n  ],\n  [\n    4,\n    4\n  ]\n]", "L\narray([[2., 0.],\n       [4., 4.]])", "L\n[[2 0]\n [4 4]]",
		"L\nvector<vector<int>> a{{2, 0}, {4, 4}};", "L\nint[][] b = new int[][] {{2, 0}, {4, 4}};", "L\nb := [][]int{{2, 0}, {4, 4}}",
		"char way = 'L';\nint a[2][2] = { // the board\n {2, 0}, // top row\n {4, 4}\n};", "L\ngrid: list[list[int]] = [(2, 0), (4, 4)]",
		"L\nlet g = vec![vec![2, 0], vec![4, 4]];", "L\n[2 0; 4 4]", "L\n2,0;4,4", "L\n2 0;\n4 4;", "L\n[2][ ]\n[4][4]", "L grid = [[2,0],[4,4]]",
		"L\n+---+---+\n| 2 |   |\n+---+---+\n| 4 | 4 |\n+---+---+", "L\n┌─┬─┐\n│2│·│\n├─┼─┤\n│4│4│\n└─┴─┘", "L\n-----\n|2|0|\n|---|\n|4|4|\n-----",
		"L\n| A | B |\n|:-:|:-:|\n| 2 | |\n| 4 | 4 |", "L\nRow 1: 2 0\nRow 2: 4 4", "L\n0002 0000\n0004 0004", "L\n2\t\t0\n4\t\t4",
		`"L\n2 0\n4 4"`, "左\n【２，０】\n【４，４】", "2\n2 0\n4 4\n0", "L\n\u200b2 *\n4 4", "L\n[['2', ''], ['4', '4']]", "L\n\t2 0\n\t4\t4",
	},
	"L:2 2 4/0 0 0/0 0 0": {"L 2 2 4", "2 2 4 L", "Left: 2 2 4", "2 2 4\n0", "L\n[2, 2, 4]", "L\n2;2;4\n;;\n;;\n;;"},
	"L:0 0 0/2 2 0/0 0 0": {"L;;\n;;\n2;2;\n;;", "L\n\t\t\n2\t2\t\n\t\t", "L\n| | | |\n|-|-|-|\n| | | |\n|2|2| |\n| | | |"},
	"L:2 2/0 0":           {"L\n|2|2|\n|-|-|", "L\n2,2\n0,"},
	"U:4 0/2 0":           {"U\n4;\n2;", "4;\n2;\n1;"},
	"D:0 0/0 0":           {"d\n. .\n. .", "D;\n;\n;", "0 0\n0 0\n3"},
	"R:0 0/0 0":           {"R\n0 0\n0 0", "R 0 0"},
	"L:1048576 2/0 0":     {"L 1048576 2"},
	small: {
		"\x1b[1;31mR\x1b[0m..G\nRG.G\n\x1b[34mBB\x1b[mRR",
		"3 4\nR..G\nRG.G\nBBRR", "1\n4 3\nR..G\nRG.G\nBBRR", "3 4\n\nR..G\n\nRG.G\n\nBBRR", "A B C D\nR . . G\nR G . G\nB B R R",
		"array([['R', '.', '.', 'G'], ['R', 'G', '.', 'G'], ['B', 'B', 'R', 'R']], dtype='<U1')",
		"R00G\nRG0G\nBBRR", "r--g\nrg_g\nbbrr", "Ｒ．．Ｇ\nＲＧ．Ｇ\nＢＢＲＲ", "  R..G\n  RG.G\n  BBRR  ", "R..G,RG.G,BBRR", "[R..G RG.G BBRR]",
		"Grid\nR..G\nRG.G\nBBRR", "UVa 758, test 2\nR..G\nRG.G\nBBRR", "Swipe left to see more\nR..G\nRG.G\nBBRR", "Input: R..G/RG.G/BBRR",
		"R;;;G\nR;G;;G\nB;B;R;R\n;;;", "1,,,\n,,,\nR,,,G\nR,G,,G\nB,B,R,R", "R\t\t\tG\nR\tG\t\tG\nB\tB\tR\tR", "R,.,.,G,\nR,G,.,G,\nB,B,R,R,",
		"\tR\t.\t.\tG\n\tR\tG\t.\tG\n\tB\tB\tR\tR", "|R|..|..|G|\n|R|G|..|G|\n|B|B|R|R|", "|R| | |G|\n|-|-|-|-|\n|R|G| |G|\n|B|B|R|R|",
		"[['R', ' ', '', 'G'],\n ['R', 'G',\n '.', 'G'],\n\n ['B', 'B', 'R', 'R']]", "[['R' '.' '.' 'G']\n ['R' 'G' '.' 'G']\n ['B' 'B' 'R' 'R']]",
		"char b[3][5] = {\n\"R..G\",\n\"RG.G\", \"BBRR\",\n};", "board = \"\"\"\nR..G\nRG.G\nBBRR\n\"\"\"", "“R..G”,\n“RG.G”,\n“BBRR”",
		"['R', '.', '.', 'G']\n['R', 'G', '.', 'G']\n['B', 'B', 'R', 'R']", "```text\nR..G\nRG.G\nBBRR\n```", "`R..G/RG.G/BBRR`", "```R..G\nRG.G\nBBRR```",
		"R . . G / R G . G / B B R R", "|R..G|\n|RG.G|\n|BBRR|\n|||||", "R..G;;\nRG.G;;\nBBRR;;", "1\n\n1\n\nR..G\nRG.G\nBBRR",
	},
	"1:R":        {"R", "1\n\nR\n"},
	"1:R/R/G":    {"R\nR\nG", "R/R/G", "[['R'],['R'],['G']]"},
	"1:R./..":    {"R.\n..", "R 0\n0 0", "R -\n- -"},
	"1:RG/../B.": {"RG\n--\nB.", "|R|G|\n|---|---|\n| | |\n|B| |"},
	"1:RG/GB 2:RR/BB": {
		"RG\nGB\n\nRR\nBB", "R;G\nG;B\n;\nR;R\nB;B", `[["RG","GB"],["RR","BB"]]`, `["RG/GB", "RR/BB"]`, "2\nRG/GB\nRR/BB",
		"Game 1:\nRG\nGB\nGame 2:\nRR\nBB", "2\n2 2\nRG\nGB\n2 2\nRR\nBB", "Case #1\nRG\nGB\n\nCase #2\nRR\nBB",
	},
	"1:RG 2:GB 1:RR":                                {"2\n2\nRG\n\nGB\n1\nRR"},
	"1:" + judge1 + " 2:" + judge1:                  {"2\n" + judge + judge, "Game 1\n" + judge + "Game 2\n" + judge},
	"1:" + judge1 + "/" + judge1:                    {"1\n" + judge + judge},
	"1:" + judge1 + " 2:" + judge1 + " 3:" + judge1: {judge + judge + judge, "3\n" + judge + judge + "\n" + judge},
}

func TestForms(t *testing.T) {
	for want, texts := range accepted {
		for _, text := range texts {
			if input, err := games.Parse(text, games.Options{}); err != nil {
				t.Errorf("%q: %v", text, err)
			} else if got := sketch(input); got != want {
				t.Errorf("%q\n got %s\nwant %s", text, got, want)
			}
		}
	}
}

func TestNotices(t *testing.T) {
	spaced := strings.ReplaceAll(judge, "\n", "\n\n")
	for text, want := range map[string]string{
		"R\n" + four:                                           four1,
		"R\n" + four + "Output:\n" + four:                      four1 + " output",
		"R\n" + four + "## Sample Output 1\n" + moved:          four1 + " output",
		"R\n" + four + "Kết quả:\n" + moved:                    four1 + " output",
		"R\n" + four + "範例輸出 #1\n" + moved:                     four1 + " output",
		"Input: [[2,0],[4,4]], dir = L\nOutput: [[2,0],[8,0]]": two + " output",
		"R\n" + four + "\n" + moved:                            four1 + " output-rows",
		"R\n" + four + moved:                                   four1 + " output-rows",
		"Input\tOutput\n" + four + "2\n" + four:                four1 + " output-rows",
		"RR\n\nGame 1:\n\nMove 1 at (1,1): removed 2 balls":    "1:RR output",
		"L 8 - 8":                     "L:8 0 8/0 0 0/0 0 0 marks",
		"L\n- 2 2":                    "L:0 2 2/0 0 0/0 0 0 marks",
		"2 2\nL\n2 0\n4 4":            two + " size",
		"3\nRGB\nRGB\nRGB":            "1:RGB/RGB/RGB size",
		"1\n\n..\n\nRG\n\nGB":         "1:../RG/GB spaced-rows",
		"2\n\n" + spaced + spaced:     "1:" + judge1 + " 2:" + judge1 + " spaced-rows",
		"2\n1\nRG\n\nGB\n1\nRR\n\nBB": "1:RG/GB 1:RR/BB spaced-rows",
	} {
		input, err := games.Parse(text, games.Options{})
		got := sketch(input)
		for _, notice := range input.Notices() {
			got += " " + strings.TrimPrefix(notice.Key, "input.notice.")
		}
		if got != want {
			t.Errorf("%q\n got %s (%v)\nwant %s", text, got, err, want)
		}
	}
}

// refused gives the fault of each text, as "LINE:COLUMN KEY".
var refused = map[string]string{
	" \n\t\n":                                "0:0 empty",
	"```\n```":                               "0:0 empty",
	"Hello there":                            "1:1 no-board",
	"left":                                   "1:1 no-board",
	four:                                     "1:1 direction.none",
	"Example 2: left merge\n" + four:         "2:1 direction.none",
	"rigth\n" + four:                         "1:1 direction.typo",
	"X\n" + four:                             "1:1 tiles.stray",
	"R\n" + four + "left":                    "6:1 direction.two",
	"R\n" + four + "0":                       "6:1 direction.two",
	"2 2\nL\n4 4":                            "2:1 direction.inside",
	four + "Score: 0":                        "5:1 after-board",
	"R\n" + four + four:                      "6:1 tiles.not-square",
	"R\n" + four + four + four:               "12:1 tiles.too-tall",
	"R\n0 8 0 8\n2 2 2 0\n4 4 8 0":           "4:1 tiles.not-square",
	"R\n5\n" + four:                          "2:1 tiles.size",
	"L\n2 2\n0":                              "3:2 tiles.row",
	"L\n2 2\n2 2 2\n4 4 4":                   "2:4 tiles.row",
	"L\n2 2 2\n2 2 2 8\n4 4 4":               "3:7 tiles.row",
	"L\n２　３\n4 4":                            "2:3 tiles.bad",
	"L\n2 oops\n4 4":                         "2:3 tiles.bad",
	"L\n2 O\n4 4":                            "2:3 tiles.bad",
	"L\n2 2 oops\n2 2 2\n4 4 4":              "2:5 tiles.bad",
	"R;;;\n;#DIV/0!;;8\n2;2;2;\n;;;":         "2:2 tiles.stray",
	"L\n;about 8;;8\n2;2;2;":                 "2:2 tiles.bad",
	"NaN,,\nR,G,B":                           "1:1 stones.bad",
	"L 2 1":                                  "1:5 tiles.bad",
	"L 2 -2":                                 "1:5 tiles.bad",
	"L 2 2.5":                                "1:5 tiles.bad",
	"L 2 2 04":                               "1:7 tiles.bad",
	"L 2 2097152":                            "1:5 tiles.too-large",
	"L 2 99999999999999999999999":            "1:5 tiles.too-large",
	"L 2":                                    "1:3 tiles.too-narrow",
	"L 2 2 2 2 2 2 2 2 2":                    "1:19 tiles.too-wide",
	"L\n;\n2;2\n;":                           "2:1 tiles.blank-rows",
	"L\n[[2, 2, 0, 0],":                      "2:1 bracket.open",
	"L\n[2, 2]]":                             "2:7 bracket.stray",
	"L\n[2, 2}":                              "2:6 bracket.wrong",
	"L\n[[2, 2], []]":                        "2:10 empty-row",
	"RG//GB":                                 "1:3 empty-row",
	"RXGB\nRRGG":                             "1:2 stones.bad",
	"YYYY\nRRGG":                             "1:1 stones.bad",
	"RGВG\nRRGG":                             "1:3 stones.bad",
	"RG=B\nRRGG":                             "1:3 stones.bad",
	"RG:B\nRRGG":                             "1:3 stones.bad",
	"R G # B\nR R G G":                       "1:5 stones.bad",
	"RRGG oops\nRRGG":                        "1:6 stones.bad",
	"OOOR\nRRGG":                             "1:1 stones.text",
	"RRGG\nhello\nRRGG":                      "2:1 stones.text",
	"RRG\nRRGG\nRRGG":                        "1:4 stones.row",
	"RRGG\nRRGGB\nRRGG":                      "2:5 stones.row",
	"RRG GB\nRRGGGB":                         "1:5 stones.gap",
	"RG/GB\nRR/BB":                           "2:1 stones.rows-on-lines",
	"RG\n\nGB\n\nRR":                         "3:1 stones.cut",
	judge[:64] + "\n" + judge[64:]:           "6:1 stones.cut",
	judge + judge:                            "1:1 stones.one-or-two",
	judge + judge + wide:                     "21:1 stones.run",
	"|R|-|\n|-|-|\n|G|G|":                    "2:2 stones.rule",
	wide + wide:                              "1:21 stones.too-wide",
	strings.Repeat("RG\n", 21):               "21:1 stones.too-tall",
	"..\n..":                                 "1:1 stones.none",
	"2\n\nRG":                                "1:1 count.games",
	"3\n1\nRG\n1\nGB":                        "1:1 count.blocks",
	"RG\n2\nGB":                              "2:1 count.stray",
	"1000000000\n\nRG":                       "1:1 count.too-large",
	"1\n\nRG\nRG\n\nGB":                      "1:1 count.games",
	"2\n\nRG\n\nGB\n\nRR\n\nBB":              "1:1 count.rows",
	"1\n\nRG\n\nGBB\n\nRRR":                  "3:1 stones.row",
	"1\n\n..\n\n..":                          "3:1 stones.none",
	"2\n\nRG\n\n..":                          "5:1 stones.none",
	"3 3\nRG\nGB":                            "1:1 size",
	"RG\nGB\n2 2":                            "3:1 no-board",
	"4 5\nR\n" + four:                        "1:1 size",
	"4 4\nR\n0 8 0 3\n" + four[8:]:           "3:7 tiles.bad",
	"R\n4 4\n" + four[8:]:                    "2:4 tiles.row",
	four + "4":                               "5:1 direction.number",
	four + "rihgt":                           "5:1 direction.typo",
	four + "Which way?":                      "5:1 after-board",
	"2\nR\n" + four + "L\n" + four:           "7:1 tiles.second-board",
	"L\r2 2\r4 1,024":                        "3:3 tiles.thousands",
	"10 15 3\nRGB":                           "2:1 tiles.stones",
	`C:\My work\board.txt`:                   "1:1 address",
	"https://example.org/758\n":              "1:1 address",
	"R\n1 2\n3 4":                            "2:1 tiles.bad",
	"R\n" + four + "L\n" + four:              "6:1 tiles.second-board",
	"R\n" + four + "\n" + four + "\n" + four: "7:1 tiles.second-board",
	four + "2\n" + moved + "0":               "6:1 tiles.second-board",
	"R\n- 2 0\n- 4 4":                        "2:1 tiles.listed",
	"R\n1. 2 0\n2. 4 4":                      "2:1 tiles.listed",
	"R\n0808\n2220\n160320\n4480":            "2:1 tiles.joined",
	"123\n231\n312":                          "1:1 stones.digits",
	"1\n\n012\n231":                          "3:1 stones.digits",
	"1 2 3 1 2 3 1 2 3\n1 2 3 1 2 3 1 2 3":   "1:1 stones.digits",
	"L\n2\n2\n4\n0":                          "2:1 one-column",
	"L 2 2.5e+00":                            "1:5 tiles.bad",
	"L 2 2e+99":                              "1:5 tiles.too-large",
	"Game 1:\n\nFinal score: 0, with 2 balls remaining.": "1:1 only-output",
	"Input\nRG\nOutput\n0\nInput 2\nGB":                  "5:1 second-sample",
	"// mine\n#include <iostream>\nint main() {}":        "2:1 program",
	"{\\rtf1\\ansi R\\par 2 2}":                          "1:1 document",
}

func describe(err error) string {
	fault, ok := errors.AsType[games.Fault](err)
	if !ok {
		return fmt.Sprint("no fault: ", err)
	}
	return fmt.Sprintf("%d:%d %s", fault.Line, fault.Column, strings.TrimPrefix(fault.Message.Key, "input."))
}

func TestFaults(t *testing.T) {
	for text, want := range refused {
		input, err := games.Parse(text, games.Options{})
		if err == nil {
			t.Errorf("%q was read as %s, want %s", text, sketch(input), want)
		} else if got := describe(err); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestOptions(t *testing.T) {
	tiles, stones := games.ByID("2048"), games.ByID("samegame")
	for _, test := range []struct {
		text    string
		options games.Options
		want    string
	}{
		{"R\n2 0\n4 4", games.Options{Direction: engine.Left}, two},
		{"R\n2 0\n4 4\nup", games.Options{Direction: engine.Left}, two},
		{"2 0\n4 4", games.Options{DefaultDirection: engine.Left}, two},
		{"L\n2 0\n4 4", games.Options{DefaultDirection: engine.Up}, two},
		{"Lfet\n2 0\n4 4", games.Options{DefaultDirection: engine.Up}, "1:1 direction.typo"},
		{"1\n\n..\n..", games.Options{AllowEmpty: true}, "1:../.."},
		{"R 0 0", games.Options{Game: stones}, "1:R.."},
		{"RG", games.Options{Game: tiles}, "1:1 other-game"},
		{"L 2 2", games.Options{Game: stones}, "1:1 other-game"},
	} {
		input, err := games.Parse(test.text, test.options)
		got := describe(err)
		if err == nil {
			got = sketch(input)
		}
		if got != test.want {
			t.Errorf("%q with %+v: got %s, want %s", test.text, test.options, got, test.want)
		}
	}
}

func TestWithKeepsTheOtherGames(t *testing.T) {
	input, err := games.Parse("2\n2\nRG\n\nGB\n1\nRR", games.Options{})
	if err != nil {
		t.Fatal(err)
	}
	changed := input.With(1, engine.Puzzle{Board: engine.Board{Rows: 3, Cols: 1, Cells: []int{'B', 0, 'R'}}})
	if got := sketch(changed) + ", " + sketch(input); got != "1:RG 2:B/./R 1:RR, 1:RG 2:GB 1:RR" {
		t.Error(got)
	}
}

// FuzzRead holds that whatever is accepted prints and reads back the same, and that a fault
// lies within the text.
func FuzzRead(f *testing.F) {
	for _, text := range samples(f, "*") {
		f.Add(text)
	}
	for _, texts := range accepted {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for text := range refused {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, o := range []games.Options{{}, {Game: games.All()[0], DefaultDirection: engine.Up}, {Game: games.All()[1], AllowEmpty: true}} {
			input, err := games.Read(strings.NewReader(text), o)
			if err != nil {
				if fault, ok := errors.AsType[games.Fault](err); !ok || fault.Line > len(text)+1 || fault.Column > len(text)+1 {
					t.Fatalf("%q: %v", text, err)
				}
				continue
			}
			again, err := games.Parse(input.String(), games.Options{AllowEmpty: o.AllowEmpty})
			if err != nil || again.Game() != input.Game() || sketch(again) != sketch(input) {
				t.Fatalf("%q prints as %q, which does not read back: %v", text, input, err)
			}
		}
	})
}
