package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gridstep/engine"
)

// choice is a flag that takes one of a few words, in any letter case.
type choice struct {
	value   *string
	allowed []string
}

// choiceFlag adds such a flag. What value holds now is the default.
func choiceFlag(flags *pflag.FlagSet, value *string, name, usageKey string, allowed ...string) {
	flags.Var(choice{value, allowed}, name, usageKey)
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice) Set(word string) error {
	i := slices.IndexFunc(c.allowed, func(known string) bool { return strings.EqualFold(known, word) })
	if i < 0 {
		return engine.Msg("cli.expected.choice", "choices", strings.Join(c.allowed, ", "))
	}
	*c.value = c.allowed[i]
	return nil
}

// bounded is a flag that takes a whole number within limits.
type bounded struct {
	value       *int
	least, most int
}

// rangeFlag adds such a flag. What value holds now is the default.
func rangeFlag(flags *pflag.FlagSet, value *int, name, usageKey string, least, most int) {
	flags.Var(bounded{value, least, most}, name, usageKey)
}

func (b bounded) String() string { return strconv.Itoa(*b.value) }
func (b bounded) Type() string   { return "N" }

func (b bounded) Set(word string) error {
	n, err := strconv.Atoi(word)
	if err != nil || n < b.least || n > b.most {
		return engine.Msg("cli.expected.range", "least", b.least, "most", b.most)
	}
	*b.value = n
	return nil
}

func codeFlag(flags *pflag.FlagSet, value *string) {
	choiceFlag(flags, value, "code", "cli.flag.code", string(engine.CPP), string(engine.Python))
}

func jsonFlag(cmd *cobra.Command) *bool { return cmd.Flags().Bool("json", false, "cli.flag.json") }

// maxArgs stands in for cobra.MaximumNArgs, whose message is English.
func maxArgs(most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > most {
			return usageError(cmd, engine.Msg("cli.extra-argument", "found", args[most]))
		}
		return nil
	}
}

// requireFlags stands in for cobra's MarkFlagRequired, whose message is English.
func requireFlags(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if !cmd.Flags().Changed(name) {
			return usageError(cmd, engine.Msg("cli.missing-flag", "flag", "--"+name))
		}
	}
	return nil
}

// usageError adds where to find the command's help.
func usageError(cmd *cobra.Command, fault error) error {
	return engine.Msg("cli.see-help", "fault", fault, "command", cmd.CommandPath())
}

// flagError words pflag's errors through the catalogue.
func (a *app) flagError(cmd *cobra.Command, err error) error {
	a.findLanguageFlags()
	if !cmd.HasParent() {
		if mistyped := mistypedCommand(cmd, cmd.Flags().Args()); mistyped != nil {
			return mistyped
		}
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = engine.Msg("cli.bad-value", "flag", "--"+bad.GetFlag().Name, "found", bad.GetValue(), "expected", expectedValue(bad))
	} else if bad, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = engine.Msg("cli.missing-value", "flag", "--"+bad.GetFlag().Name)
	} else if bad, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		err = engine.Msg("cli.unknown-flag", "flag", bad.GetSpecifiedFlag())
	} else if bad, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name := "--" + bad.GetSpecifiedName()
		if short := bad.GetSpecifiedShortnames(); short != "" {
			name = "-" + short
		}
		err = engine.Msg("cli.unknown-flag", "flag", name)
	}
	return usageError(cmd, err)
}

func expectedValue(bad *pflag.InvalidValueError) engine.Message {
	if message, ok := errors.AsType[engine.Message](bad); ok {
		return message
	}
	switch bad.GetFlag().Value.Type() {
	case "bool":
		return engine.Msg("cli.expected.choice", "choices", "true, false")
	case "duration":
		return engine.Msg("cli.expected.duration")
	default:
		return engine.Msg("cli.expected.number")
	}
}
