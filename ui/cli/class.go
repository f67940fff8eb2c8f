package cli

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/gradebook"
)

type classFlags struct {
	checkFlags
	to                string
	unconfined, again bool
}

func (a *app) classCommand() *cobra.Command {
	var f classFlags
	cmd := newCommand("class --game G [FLAGS] FOLDER|ZIP", "cli.class")
	cmd.Args = maxArgs(1)
	f.addRunFlags(cmd)
	flags := cmd.Flags()
	flags.Lookup("input").Usage = "cli.class.flag.input"
	flags.StringVar(&f.to, "to", "", "cli.class.flag.to")
	flags.BoolVar(&f.unconfined, "unconfined", false, "cli.class.flag.unconfined")
	flags.BoolVar(&f.again, "again", false, "cli.class.flag.again")
	flags.BoolVar(&f.locate, "locate", false, "cli.class.flag.locate")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageError(cmd, engine.Msg("cli.class.nothing"))
		}
		check, err := a.checkRequest(cmd, f.checkFlags, nil)
		if err != nil {
			return err
		}
		ctx, stop := untilInterrupted()
		defer stop()
		book, err := a.markClass(ctx, f, check, args[0])
		if ctx.Err() != nil {
			return a.fail(engine.Msg("cli.class.cancelled"))
		} else if err != nil {
			return err
		}
		return a.handBack(book, f)
	}
	return cmd
}

func (a *app) markClass(ctx context.Context, f classFlags, check judge.CheckRequest, path string) (gradebook.Book, error) {
	class, err := judge.OpenClass(ctx, check.Game, path)
	if err != nil {
		return gradebook.Book{}, err
	}
	defer class.Close()
	if f.unconfined {
		a.warn(engine.Msg("cli.class.unconfined"))
	} else if err := judge.CanConfine(ctx); err != nil {
		return gradebook.Book{}, engine.Msg("cli.class.no-confinement", "why", err)
	}
	if f.to != "" {
		if err := gradebook.Prepare(f.to); err != nil {
			return gradebook.Book{}, err
		}
	}
	show, erase := a.checkProgress()
	defer erase()
	progress := judge.CheckProgress{Stage: engine.Msg("class.marking"), Total: len(class.Students)}
	request := judge.ClassRequest{Check: check, Unconfined: f.unconfined, Cache: gradebook.CacheFolder(), Again: f.again}
	if show != nil {
		show(progress)
		request.Marked = func(int, judge.Student) {
			progress.Done++
			show(progress)
		}
	}
	marks, err := class.Mark(ctx, request)
	if check.Confined = !f.unconfined; err == nil && f.locate {
		check.Progress = show
		addSuspects(ctx, check, marks.Students)
	}
	return gradebook.Book{Class: class, Marks: marks, Printer: a.text()}, err
}

// addSuspects puts the lines that may be at fault among each failing student's notes. It gives no
// repair, since the notes are handed back.
func addSuspects(ctx context.Context, check judge.CheckRequest, students []judge.Student) {
	for i, student := range students {
		if student.Report.Failure == nil {
			continue
		}
		check.Command, check.Flags = []string{student.Source}, student.Flags
		location, _ := judge.Locate(ctx, check, student.Report) // with no suspect, the mark still stands
		for _, suspect := range location.Suspects {
			heading, quote := describeSuspect(suspect, location.Source)
			students[i].Report.Notes = append(students[i].Report.Notes, judge.Note{Message: heading, Quote: quote}, judge.Note{Message: suspect.Why})
		}
	}
}

// handBack prints first, so that the marks are not lost with a file that cannot be written.
func (a *app) handBack(book gradebook.Book, f classFlags) (err error) {
	for _, notice := range book.Marks.Notices {
		a.warn(notice)
	}
	if doubt, has := book.Doubt(); has {
		a.warn(doubt)
	}
	if *f.asJSON {
		err = a.printJSON(a.classDocument(book))
	} else {
		err = a.print(classPage(book))
	}
	if f.to != "" {
		if err := book.Write(f.to); err != nil {
			return err
		}
	}
	if err == nil && f.to != "" && !*f.asJSON {
		err = a.print("\n" + a.text().T("cli.class.written", "index", filepath.Join(f.to, gradebook.Index)) + "\n")
	}
	if unchecked := book.GroupOf(judge.Student{Group: string(judge.GroupUnchecked)}); err == nil && len(unchecked.Students) > 0 {
		first := book.Marks.Students[unchecked.Students[0]]
		return a.fail(engine.Msg("cli.class.unchecked", "count", len(unchecked.Students), "name", first.Name, "why", first.Report.Notes[0].Message))
	}
	return err
}

// refuseClass tells whoever gives check a folder or a ZIP of the command for that.
func refuseClass(program string) error {
	info, err := os.Stat(program)
	// A word may be a command, whatever folder has its name.
	if _, notCommand := exec.LookPath(program); err == nil && notCommand != nil && (info.IsDir() || strings.EqualFold(filepath.Ext(program), ".zip")) {
		return engine.Msg("cli.class.instead", "program", program)
	}
	return nil
}
