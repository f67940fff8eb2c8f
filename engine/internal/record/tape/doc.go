// Package tape holds what a probed program wrote about its own run, and replays it.
//
// A tape is lines of words with one space between them. Events belong to the step line that
// follows them, and a step means "has just run". LINE counts from 1 in the student's file.
//
//	s LINE             step: a statement ran
//	t LINE, f LINE     step: the test of an if or a loop held, or did not
//	e LINE             step: a function was entered, after its c and its parameters
//	! KIND LINE [TEXT] last step: the run died there; see [Cause]
//	c LINE NAME        a call from the line opens a frame
//	r                  the top frame closes, with its variables
//	v ID NAME VALUE    a variable comes into scope; no other live one has its small number
//	g ID NAME VALUE    the same for a global
//	x ID               it leaves scope
//	= PLACE VALUE      a change; PLACE is ID or ID.2.3, and a position at a list's end appends
//	< PLACE LENGTH     a list is cut short
//	i NAME I J …       NAME[I][J]… is about to be read
//	w NAME I J …       or to be assigned to
//	o TEXT             the program printed
//
// A VALUE is one of these. In NAME and TEXT, % and the bytes that are not printable are written %XX.
//
//	12                 a whole number
//	'82                a character
//	T, F               a truth value
//	"TEXT              a string
//	~TEXT              anything else, as its language prints it
//	?                  not set yet
//	&PLACE             the same thing as that place
//	[LENGTH VALUE … ]  a list; fewer items may follow, and -1 is an unknown length
//	{ NAME VALUE … }   an object
package tape
