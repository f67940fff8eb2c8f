package cli

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/ui/internal/export"
)

// exportFlags holds the flags of export. Steps count from 1, and 0 means not given.
type exportFlags struct {
	selection
	steps             stepping
	to, theme, paper  string
	step, from, until int
	count, seed       int
	size              pictureSize
	delay             time.Duration
	phases            bool
}

// formatFlags lists, for each format, the flags that not every format has a use for.
var formatFlags = map[string][]string{
	".png": {"bug", "level", "step", "theme", "size", "phases"},
	".gif": {"bug", "level", "step", "theme", "size", "phases", "from", "until", "delay"},
	".pdf": {"paper", "count", "seed"},
}

func (f *exportFlags) add(cmd *cobra.Command) {
	f.theme, f.paper, f.seed = "light", export.Papers()[0], 1
	f.addFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.to, "to", "", "cli.export.to")
	f.steps.addFlags(cmd, "cli.export.level")
	rangeFlag(flags, &f.step, "step", "cli.export.step", 1, math.MaxInt32)
	choiceFlag(flags, &f.theme, "theme", "cli.export.theme", "light", "dark", "contrast")
	flags.Var(&f.size, "size", "cli.export.size")
	flags.BoolVar(&f.phases, "phases", false, "cli.export.phases")
	rangeFlag(flags, &f.from, "from", "cli.export.from", 1, math.MaxInt32)
	rangeFlag(flags, &f.until, "until", "cli.export.until", 1, math.MaxInt32)
	flags.DurationVar(&f.delay, "delay", export.DefaultDelay, "cli.export.delay")
	choiceFlag(flags, &f.paper, "paper", "cli.export.paper", export.Papers()...)
	rangeFlag(flags, &f.count, "count", "cli.export.count", 1, export.MaxExercises)
	rangeFlag(flags, &f.seed, "seed", "cli.export.seed", 0, export.MaxSeed)
}

// validate finds bad flags before any input is waited for.
func (f *exportFlags) validate(cmd *cobra.Command, format string) error {
	if err := requireFlags(cmd, "to"); err != nil {
		return err
	}
	switch {
	case formatFlags[format] == nil:
		return usageError(cmd, engine.Msg("cli.export.format", "file", f.to))
	case f.delay < export.ShortestDelay || f.delay > export.LongestDelay:
		expected := engine.Msg("cli.export.expected.delay", "least", export.ShortestDelay.String(), "most", export.LongestDelay.String())
		return usageError(cmd, engine.Msg("cli.bad-value", "flag", "--delay", "found", f.delay.String(), "expected", expected))
	case format == ".pdf" && f.count == 0 && cmd.Flags().Changed("seed"):
		f.count = 1
	case format == ".png":
		f.from, f.until = 0, 0
	case f.from > 0:
		f.step = 0
	}
	return f.check()
}

// unusedFlags names the flags that were given, and belong to other formats only.
func unusedFlags(cmd *cobra.Command, format string) []string {
	return slices.DeleteFunc(slices.Concat(formatFlags[".gif"], formatFlags[".pdf"]), func(name string) bool {
		return !cmd.Flags().Changed(name) || slices.Contains(formatFlags[format], name)
	})
}

// stretch starts at a step, counted from 0. A scene's own place gives way if nothing follows it.
func (f *exportFlags) stretch(first, steps int) (export.Stretch, error) {
	stretch := export.Stretch{First: first, Last: steps - 1, Delay: f.delay}
	if f.until > 0 {
		stretch.Last = f.until - 1
	}
	if max(f.step, f.from) == 0 && first >= stretch.Last {
		stretch.First = 0
	}
	err := stretch.Check()
	if stretch.Steps() > export.MaxSteps {
		err = engine.Msg("cli.export.way-out", "fault", err, "first", stretch.First+1, "last", stretch.First+100)
	}
	return stretch, err
}

// pictureSize is a flag such as 1280x720.
type pictureSize struct{ image.Point }

func (s *pictureSize) Type() string { return "WIDTHxHEIGHT" }

func (s *pictureSize) String() string {
	if s.Point == (image.Point{}) {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.X, s.Y)
}

func (s *pictureSize) Set(word string) error {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(word), "x")
	s.X, _ = strconv.Atoi(width) // what is not a number is out of range
	s.Y, _ = strconv.Atoi(height)
	least, most := pictureSize{export.SmallestSize}, pictureSize{export.LargestSize}
	if !s.In(image.Rectangle{Min: least.Point, Max: most.Add(image.Pt(1, 1))}) {
		return engine.Msg("cli.export.expected.size", "least", least.String(), "most", most.String())
	}
	return nil
}
