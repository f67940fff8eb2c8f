package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// newCommand starts a command whose help is in the catalogue under KEY.short, KEY.long and
// KEY.example. The usage of each of its flags is a key too; in that text, a word in `backquotes`
// names the flag's value. The command takes no argument until its Args says otherwise.
func newCommand(use, key string) *cobra.Command {
	return &cobra.Command{Use: use, Short: key + ".short", Long: key + ".long", Example: key + ".example", Args: maxArgs(0)}
}

func helpCommand() *cobra.Command {
	cmd := newCommand("help [COMMAND]", "cli.help")
	cmd.Args = cobra.ArbitraryArgs
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		topic, rest, err := cmd.Root().Find(args)
		if err != nil {
			return err
		}
		if len(rest) > 0 {
			return unknownCommand(topic, rest[0])
		}
		return topic.Help()
	}
	return cmd
}

// help stands in for cobra's, whose headings are English.
func (a *app) help(cmd *cobra.Command, _ []string) {
	if cmd.HasSubCommands() {
		a.helpError = mistypedCommand(cmd, cmd.Flags().Args())
		if a.helpError != nil {
			return
		}
	}
	say := a.text()
	var page strings.Builder
	section := func(heading string, lines []string) {
		if len(lines) > 0 {
			page.WriteString("\n" + say.T(heading) + "\n" + columns(3, "  "+strings.Join(lines, "\n  ")))
		}
	}
	page.WriteString(strings.TrimSpace(say.T(cmd.Long)) + "\n")

	cmd.DisableFlagsInUseLine = true
	usage := []string{cmd.UseLine()}
	var commands []string
	for _, sub := range cmd.Commands() {
		commands = append(commands, sub.Name()+"\t"+say.T(sub.Short))
	}
	if len(commands) > 0 {
		usage = append(usage, cmd.CommandPath()+" COMMAND")
	}
	section("cli.heading.usage", usage)
	section("cli.heading.examples", strings.Split(strings.TrimSpace(say.T(cmd.Example)), "\n"))
	section("cli.heading.commands", commands)
	section("cli.heading.flags", a.flagLines(cmd.LocalFlags(), cmd.InheritedFlags()))
	a.helpError = a.print(page.String())
}

func (a *app) flagLines(sets ...*pflag.FlagSet) []string {
	var lines []string
	for _, set := range sets {
		set.VisitAll(func(flag *pflag.Flag) {
			if flag.Hidden {
				return
			}
			worded := *flag
			worded.Usage = a.text().T(flag.Usage)
			value, usage := pflag.UnquoteUsage(&worded)
			name := "--" + flag.Name
			if flag.Shorthand != "" {
				name = "-" + flag.Shorthand + ", " + name
			}
			switch flag.DefValue {
			case "", "0", "0s", "false", "[]":
			default:
				usage = a.text().T("cli.flag-default", "usage", usage, "value", flag.DefValue)
			}
			lines = append(lines, strings.TrimSpace(name+" "+value)+"\t"+usage)
		})
	}
	return lines
}
