package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// restrict may come too late for a quick program, which then had no need of it.
func (t *tree) restrict() {
	stack := uint64(StackSize())
	_ = unix.Prlimit(t.leader, unix.RLIMIT_CORE, &unix.Rlimit{}, nil)
	if stack == maxStack {
		_ = unix.Prlimit(t.leader, unix.RLIMIT_STACK, &unix.Rlimit{Cur: stack, Max: stack}, nil)
	}
}

// memory is what the tree really holds. A limit on address space would stop the JVM, Go and the
// sanitizers from starting, since they reserve far more than they use.
func (t *tree) memory() int64 {
	var pages int64
	for _, member := range t.scan(t.startedSince()) {
		pages += member.pages
	}
	return pages * int64(os.Getpagesize())
}

func (t *tree) members() []int {
	var pids []int
	for _, member := range t.scan(func(int) bool { return true }) {
		pids = append(pids, member.pid)
	}
	return pids
}

// charged is how much of the elapsed time is the tree's own: not what it spent waiting for a
// processor, but at least what it spent on one.
func (t *tree) charged(elapsed time.Duration) time.Duration {
	worked, waited := t.spent(t.scan(t.startedSince()))
	return max(worked-t.earlier.worked, elapsed-(waited-t.earlier.waited))
}

// restartClock begins a new run in a tree that holds only its leader and a shell, which it describes.
func (t *tree) restartClock(shell int) process {
	leader, _ := readProcess(strconv.Itoa(t.leader))
	child, _ := readProcess(strconv.Itoa(shell))
	clear(t.waits)
	t.earlier.worked, t.earlier.waited = t.spent([]process{leader, child})
	return child
}

// firstChild is 0 if the leader has none.
func (t *tree) firstChild() int {
	for _, member := range t.scan(t.startedSince()) {
		if member.parent == t.leader {
			return member.pid
		}
	}
	return 0
}

func (t *tree) spent(members []process) (worked, waited time.Duration) {
	const tick = 10 * time.Millisecond
	for _, member := range members {
		worked += time.Duration(member.ticks) * tick
		threads, _ := filepath.Glob("/proc/" + strconv.Itoa(member.pid) + "/task/*/schedstat")
		for _, thread := range threads {
			var running, waiting time.Duration
			stat, _ := os.ReadFile(thread)
			if _, err := fmt.Sscan(string(stat), &running, &waiting); err == nil {
				t.waits[thread] = waiting
			}
		}
	}
	for _, waiting := range t.waits {
		waited += waiting
	}
	return worked, waited
}

type process struct {
	pid, parent, session int
	pages, ticks         int64
	childFaults          int64 // the pages that its ended children touched
}

// startedSince picks the IDs that were given out since the leader's. It spares a frequent scan the
// cost of reading about every process of the machine.
func (t *tree) startedSince() func(pid int) bool {
	load, _ := os.ReadFile("/proc/loadavg")
	last, err := strconv.Atoi(strings.TrimSpace(string(load[strings.LastIndexByte(string(load), ' ')+1:])))
	t.wrapped = t.wrapped || err != nil || last < t.leader
	return func(pid int) bool { return t.wrapped || pid >= t.leader }
}

// scan lists, of the wanted processes, those of the leader's session, and their descendants.
func (t *tree) scan(wanted func(pid int) bool) []process {
	entries, _ := os.ReadDir("/proc")
	var family, others []process
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err != nil || !wanted(pid) {
			continue
		}
		switch p, ok := readProcess(entry.Name()); {
		case ok && p.session == t.leader:
			family = append(family, p)
		case ok:
			others = append(others, p)
		}
	}
	for i := 0; i < len(family); i++ {
		others = slices.DeleteFunc(others, func(p process) bool {
			if p.parent == family[i].pid {
				family = append(family, p)
			}
			return p.parent == family[i].pid
		})
	}
	return family
}

func readProcess(name string) (process, bool) {
	pid, err := strconv.Atoi(name)
	if err != nil {
		return process{}, false
	}
	stat, err := os.ReadFile("/proc/" + name + "/stat")
	// The fields are counted from after the command's name, which may hold anything.
	const parentField, sessionField, childFaultsField, pagesField = 1, 3, 8, 21
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	if err != nil || len(fields) <= pagesField {
		return process{}, false
	}
	p := process{pid: pid}
	p.parent, _ = strconv.Atoi(fields[parentField])
	p.session, _ = strconv.Atoi(fields[sessionField])
	p.childFaults, _ = strconv.ParseInt(fields[childFaultsField], 10, 64)
	p.pages, _ = strconv.ParseInt(fields[pagesField], 10, 64)
	const firstTimeField = 11 // its own time and its ended children's, each as user and system
	for _, field := range fields[firstTimeField : firstTimeField+4] {
		ticks, _ := strconv.ParseInt(field, 10, 64)
		p.ticks += ticks
	}
	return p, true
}
