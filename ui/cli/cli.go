// Package cli is Gridstep's command line. It needs no display: the window is passed in.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/terminal"
)

// The exit codes.
const (
	exitDone   = 0
	exitFailed = 1 // the run crashed as its bug intends, or the checked program is not accepted
	exitUsage  = 2 // bad usage or input
)

// errFailed ends a command with exitFailed after it has said why. Every other error is printed,
// and ends the command with exitUsage.
var errFailed = errors.New("failed")

func init() {
	// Without this, cobra refuses to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
}

// Option sets up [Run].
type Option func(*app)

// WithVersion gives the version that --version prints.
func WithVersion(version string) Option { return func(a *app) { a.version = version } }

// WithWindow gives the function that opens the window, and returns when it closes.
func WithWindow(open func(launch.Request) error) Option { return func(a *app) { a.window = open } }

// app is one run of the command line.
type app struct {
	args           []string
	stdin          io.Reader
	stdout, stderr io.Writer
	version        string
	window         func(launch.Request) error

	language, config string // --lang and --config
	printer          *text.Printer
	helpError        error // cobra gives the help no way to fail
}

// commands lists the subcommands in the order of the help. A command's Short, Long and Example,
// and the usage of each flag, are keys of the catalogue: see newCommand.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.solveCommand(),
		a.traceCommand(),
		a.listingCommand(),
		a.bugsCommand(),
		a.compareCommand(),
		a.counterexampleCommand(),
		a.scoreCommand(),
		a.testsCommand(),
		a.exportCommand(),
		a.checkCommand(),
		a.recordCommand(),
		a.classCommand(),
		a.lessonsCommand(),
	}
}

// Run carries out a command line, given without the program's name, and returns the exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, options ...Option) int {
	// A nil list would make cobra read os.Args.
	a := &app{args: append([]string{}, args...), stdin: stdin, stdout: stdout, stderr: stderr, version: "dev"}
	for _, option := range options {
		option(a)
	}
	err := a.rootCommand().Execute()
	if err == nil {
		err = a.helpError
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errFailed):
		return exitFailed
	default:
		a.warn(err)
		return exitUsage
	}
}

// warn prints an error or an [engine.Message] on standard error.
func (a *app) warn(err error) {
	_, _ = fmt.Fprintln(a.stderr, "gridstep:", a.text().Error(harmless(err))) // there is nowhere left to report to
}

// harmless makes each value in a message one line of plain text.
func harmless(err error) error {
	message, ok := errors.AsType[engine.Message](err)
	if !ok {
		return errors.New(terminal.Line(err.Error()))
	}
	message.Args = maps.Clone(message.Args)
	for name, value := range message.Args {
		switch value := value.(type) {
		case int:
		case error:
			message.Args[name] = harmless(value)
		default:
			message.Args[name] = terminal.Line(fmt.Sprint(value))
		}
	}
	return message
}

// fail says why a command ends with exitFailed.
func (a *app) fail(why engine.Message) error {
	a.warn(why)
	return errFailed
}

// untilInterrupted gives a context that ends when the user interrupts us or closes the terminal.
func untilInterrupted() (context.Context, context.CancelFunc) {
	const hangUp = syscall.Signal(1) // SIGHUP, a name that GOOS=js lacks
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
}
