package engine

import "fmt"

// Args fills the placeholders of a message. A value is an int, a string or another [Message].
// The one named "count" chooses the plural form.
type Args map[string]any

// Message is text for a person, as a key of the catalogue in gridstep/lessons/text.
type Message struct {
	Key  string
	Args Args
}

// Msg builds a message from a key and alternating names and values.
func Msg(key string, namesAndValues ...any) Message {
	args := make(Args, len(namesAndValues)/2)
	for i := 0; i+1 < len(namesAndValues); i += 2 {
		args[fmt.Sprint(namesAndValues[i])] = namesAndValues[i+1]
	}
	return Message{Key: key, Args: args}
}

// Error lets a message travel as an error. People see it through the catalogue, never as this.
func (m Message) Error() string { return fmt.Sprint(m.Key, " ", map[string]any(m.Args)) }
