package classroom

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/toolchain"
)

// Telling from its path whose a file is.

var (
	moodleName = regexp.MustCompile(`(?i)^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)
	canvasName = regexp.MustCompile(`(?i)^(.+?)(_late)?_(\d+)_(\d+)_(.+)$`)
	// A text entry or a link that was handed in on Canvas.
	canvasEntry = regexp.MustCompile(`(?i)^(.+?)(_late)?_(\d+)_()((?:text|link)\.html)$`)
	// Canvas numbers a file that is handed in again under the same name.
	canvasAgain = regexp.MustCompile(`-\d+(\.[^.]+)$`)
	themisName  = regexp.MustCompile(`^\d*\[(.+)\]\[(.+)\](\.[^.]+)$`)
	// contestants is the folder of a Themis contest that holds the students, beside that of the tests.
	contestants = regexp.MustCompile(`(?i)^(contestants?|th[ií][ _-]?sinh|b[aà]i[ _-]?l[aà]m)$`)
	// paperwork lies among the students' files, and is nobody's.
	paperwork = regexp.MustCompile(`(?i)^(readme|index|grades|makefile|cmakelists|license|a\.out$)|\.(in|inp|out|ans|csv|xlsx?|ods|log|cfg|config|json|md|h|hpp|o|class)$`)
)

// owner is a student, before their files are read.
type owner struct {
	name, id string
	late     bool
	files    []owned
}

type owned struct {
	entry
	own    []string // its path as the student had it
	upload string   // Canvas's number for it, which grows with time
}

// claim is what a path says of its owner.
type claim struct {
	owner
	owned
	loose bool // only the name of a file speaks for it
}

// sortOut gives each entry to a student, or else says why not.
func sortOut(entries []entry) (owners []*owner, strays []PassedOver) {
	top := studentsFolder(entries)
	var claims []claim
	looseSources, others := 0, 0
	sections := map[string]bool{} // folders of students, and so no students themselves
	for _, e := range entries {
		if slices.IndexFunc(e.parts, moodleName.MatchString) > len(top) && !e.clutter {
			sections[e.parts[len(top)]] = true
		}
	}
	for _, e := range entries {
		c, ok := claimOf(e, top, sections)
		switch {
		case ok && c.loose && toolchain.IsSource(e.name()):
			looseSources++
		case ok && !c.loose:
			others++
		}
		if ok {
			claims = append(claims, c)
		} else if !e.folder || e.unusable.Key != "" {
			strays = append(strays, stray(e))
		}
	}
	byKey := map[[2]string]*owner{}
	for _, c := range claims {
		// Where each student has one file, a document or a binary stands for a student too.
		isWork := !c.loose || toolchain.IsSource(c.entry.name()) || isArchive(c.entry.name()) ||
			(looseSources > 0 || others == 0) && !paperwork.MatchString(c.entry.name())
		if key := c.key(); byKey[key] == nil && isWork {
			byKey[key] = &owner{name: c.name, id: c.id}
			owners = append(owners, byKey[key])
		}
	}
	for _, c := range claims {
		if o := byKey[c.key()]; o != nil {
			o.files, o.late = append(o.files, c.owned), o.late || c.late
		} else {
			strays = append(strays, stray(c.entry))
		}
	}
	tellApart(owners)
	return owners, strays
}

func (c claim) key() [2]string { return [2]string{c.name, c.id} }

func stray(e entry) PassedOver {
	if e.unusable.Key != "" {
		return PassedOver{Path: e.path(), Why: e.unusable}
	}
	return PassedOver{Path: e.path(), Why: engine.Msg("class.skip.nobodys")}
}

func isArchive(name string) bool {
	return slices.Contains([]string{".zip", ".rar", ".7z", ".gz", ".tgz", ".tar"}, strings.ToLower(path.Ext(name)))
}

// studentsFolder goes down through the folders that only wrap the class.
func studentsFolder(entries []entry) (top []string) {
	for {
		folders, sources, hasWork := map[string]bool{}, 0, false
		for _, e := range entries {
			if e.clutter || !isUnder(e, top) {
				continue
			}
			name := e.parts[len(top)]
			_, named := platformClaim(name)
			isFolder := e.folder || len(e.parts) > len(top)+1
			hasWork = hasWork || named || !isFolder && (toolchain.IsSource(name) || isArchive(name))
			if isFolder {
				folders[name] = true
			}
			if toolchain.IsSource(e.name()) {
				sources++
			}
		}
		next := ""
		for name := range folders {
			if len(folders) == 1 || contestants.MatchString(name) {
				next = max(next, name)
			}
		}
		// A lone folder with a lone source is a class of one.
		if next == "" || hasWork || sources == 1 && !contestants.MatchString(next) && holdsLoneSource(entries, append(slices.Clip(top), next)) {
			return top
		}
		top = append(top, next)
	}
}

// holdsLoneSource reports whether a source lies right in the folder, with nothing like another student beside it.
func holdsLoneSource(entries []entry, folder []string) bool {
	stems, found := map[string]bool{}, false
	for _, e := range entries {
		if e.clutter || !isUnder(e, folder) {
			continue
		}
		name := e.parts[len(folder)]
		if _, named := platformClaim(name); named {
			return false
		}
		if found = found || toolchain.IsSource(name); !paperwork.MatchString(name) {
			stems[stem(name)] = true
		}
	}
	return found && len(stems) <= 1
}

func isUnder(e entry, folder []string) bool {
	return len(e.parts) > len(folder) && slices.Equal(e.parts[:len(folder)], folder)
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func claimOf(e entry, top []string, sections map[string]bool) (c claim, ok bool) {
	// Moodle's names cannot be mistaken, so they count at any depth, as in a download of several groups.
	at := slices.IndexFunc(e.parts, moodleName.MatchString)
	if at < 0 && isUnder(e, top) && !sections[e.parts[len(top)]] {
		at = len(top)
	}
	if at < 0 || e.clutter && at == len(e.parts)-1 {
		return claim{}, false
	}
	name, rest := e.parts[at], e.parts[at+1:]
	c, named := platformClaim(name)
	switch {
	case named:
	case e.folder || len(rest) > 0:
		if c.name = name; isZIP(name) {
			c.name = stem(name)
		}
	default:
		c.name, c.own, c.loose = stem(name), []string{name}, true
	}
	c.entry, c.own = e, append(c.own, rest...)
	c.name = cmp.Or(strings.TrimSpace(c.name), name)
	return c, true
}

// platformClaim reads a name that Moodle, Canvas or Themis gave.
func platformClaim(name string) (c claim, ok bool) {
	file := ""
	if found := moodleName.FindStringSubmatch(name); found != nil {
		c.name, c.id, file = found[1], found[2], found[3]
	} else if found := themisName.FindStringSubmatch(name); found != nil {
		c.name, file = found[1], found[2]+found[3]
	} else if found := append(canvasName.FindStringSubmatch(name), canvasEntry.FindStringSubmatch(name)...); found != nil {
		c.name, c.late, c.id, c.upload, file = found[1], found[2] != "", found[3], found[4], found[5]
	} else {
		return claim{}, false
	}
	if file != "" {
		c.own = []string{file}
	}
	return c, true
}

// tellApart adds a number to the names that two students share.
func tellApart(owners []*owner) {
	count := map[string]int{}
	for _, o := range owners {
		count[o.name]++
	}
	for _, o := range owners {
		if count[o.name] > 1 && o.id != "" {
			name := fmt.Sprintf("%s (%s)", o.name, o.id)
			for count[name] > 0 {
				name += "'"
			}
			o.name, count[name] = name, 1
		}
	}
}

// superseded reports whether the student handed in the same file again later.
func (o *owner) superseded(file owned) bool {
	plain := func(f owned) string { return canvasAgain.ReplaceAllString(f.own[0], "$1") }
	return file.upload != "" && slices.ContainsFunc(o.files, func(other owned) bool {
		isLater := cmp.Or(len(other.upload)-len(file.upload), strings.Compare(other.upload, file.upload)) > 0
		return isLater && plain(other) == plain(file) && (other.own[0] == file.own[0] || canvasAgain.MatchString(other.own[0]))
	})
}
