package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"gridstep/engine/internal/answer"
)

// actor does what the first letter of its input says.
const actor = `#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
int deep(int n) { volatile char a[99]; a[0] = n; return deep(n + 1) + a[0]; }
int count(const char *path) { int n = -2; for (DIR *d = opendir(path); readdir(d);) n++; return n; }
int main(void) {
	char role = 0, rest[99] = "";
	read(0, &role, 1);
	switch (role) {
	case '?':
		for (int fd = 3; fd < 7; fd++) if (fcntl(fd, F_GETFD) >= 0) printf("given %d, ", fd);
		read(open("/dev/stdin", O_RDONLY), rest, 98);
		printf("%s files %d, others %d, memory %d", rest, count("."), kill(-1, 0) == 0, shmget(7, 0, 0) >= 0);
		break;
	case 'f': mkdir("d", 0700); creat("d/a", 0600); creat("b", 0600); fputs("words", stderr); return 3;
	case 'l': chmod(".", 0500); break;
	case 'p': if (!fork()) { setsid(); pause(); } break;
	case 'm': shmget(7, 4096, IPC_CREAT | 0600); break;
	case 'a': abort();
	case 'k': kill(0, SIGKILL);
	case 'r': return deep(0);
	case 'h': for (;;) pause();
	case 'o': for (;;) puts("more");
	case 'd': { FILE *f = fopen("a", "w"); remove("a"); for (int i = 0; i < 9000000; i++) fputc('x', f); } break;
	case 'w': while (clock() < CLOCKS_PER_SEC / 4); break;
	case 's':
		printf("%ld %d %d %d", ptrace(PTRACE_SEIZE, 1, 0, 0), open("/proc/1/mem", O_RDWR), open("/proc/1/fd/1", O_WRONLY), chmod("/.gridstep/sh", 0755));
	}
	return 0;
}`

var actorLimits = Limits{Time: time.Minute, Output: 1 << 10, Files: 1 << 20}

func actorPool(t *testing.T) *Pool {
	t.Helper()
	program, err := Build(t.Context(), []string{put(t, filepath.Join(t.TempDir(), "a.c"), actor)}, Options{Confined: true}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	pool := NewPool(program.Command, t.TempDir())
	t.Cleanup(pool.Close)
	return pool
}

// runIn also returns the sandbox that served, if it was one to keep.
func runIn(t *testing.T, pool *Pool, input string, limits Limits) (answer.Result, *sandbox) {
	t.Helper()
	slot, err := pool.Take()
	if err != nil {
		t.Error(err)
		return answer.Result{}, nil
	}
	defer slot.Release()
	result, err := slot.Run(t.Context(), input, limits)
	if err != nil {
		t.Error(err)
	}
	return result, slot.sandbox
}

const untouched = "hello files 0, others 0, memory 0"

func TestARunMeetsNothingOfTheOneBefore(t *testing.T) {
	pool := actorPool(t)
	for input, kept := range map[string]bool{
		"": true, "f": true, "-unread": true, strings.Repeat("-", 1<<20): true,
		"l": false, "p": false, "m": false, "a": false, "k": false, "o": false,
	} {
		_, first := runIn(t, pool, input, actorLimits)
		got, second := runIn(t, pool, "?hello", actorLimits)
		if got.Stdout != untouched || got.Stderr != "" || !got.Clean() || first == nil || (first == second) != kept {
			t.Errorf("after %.9q: %+v, in the same sandbox: %v", input, got, first == second)
		}
	}
}

func TestARunEndsAsInASandboxOfItsOwn(t *testing.T) {
	pool := actorPool(t)
	for _, input := range []string{"?hello", "f", "p", "a", "r", "h", "o", "d"} {
		limits := actorLimits
		if input == "h" {
			limits.Time = 200 * time.Millisecond
		}
		want, err := Run(t.Context(), pool.command, t.TempDir(), input, limits)
		got, _ := runIn(t, pool, input, limits)
		if overflowed := got.Touched > StackSize()*3/4; overflowed != (input == "r") {
			t.Errorf("%s touched %d bytes", input, got.Touched)
		}
		got.Elapsed, got.Touched = want.Elapsed, want.Touched
		if err != nil || got != want {
			t.Errorf("%s: %+v, want %+v (%v)", input, got, want, err)
		}
	}
}

func TestAProgramCannotTakeOverItsSandbox(t *testing.T) {
	if got, served := runIn(t, actorPool(t), "s", actorLimits); got.Stdout != "-1 -1 -1 -1" || served == nil {
		t.Errorf("%+v", got)
	}
}

func TestEachRunHasItsOwnTime(t *testing.T) {
	pool, limits := actorPool(t), actorLimits
	limits.Time = 600 * time.Millisecond
	var runs sync.WaitGroup
	for range 8 { // on a small machine, they also keep each other waiting
		runs.Go(func() {
			for range 3 {
				if got, _ := runIn(t, pool, "w", limits); !got.Clean() {
					t.Errorf("%+v", got)
				}
			}
		})
	}
	runs.Wait()
	limits.Time = 150 * time.Millisecond
	if got, _ := runIn(t, pool, "w", limits); got.Exceeded != answer.OverTime {
		t.Errorf("a slow run: %+v", got)
	}
}

func TestCancellingAndClosingLeaveNothing(t *testing.T) {
	pool := actorPool(t)
	slot, err := pool.Take()
	if err != nil {
		t.Fatal(err)
	}
	_, idle := runIn(t, pool, "", actorLimits)
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	if _, err := slot.Run(ctx, "h", actorLimits); !errors.Is(err, context.DeadlineExceeded) || slot.sandbox.isOpen() {
		t.Errorf("cancelled: %v", err)
	}
	slot.Release()
	pool.Close()
	if left, _ := os.ReadDir(pool.parent); len(left) > 0 || len(idle.family.members()) > 0 {
		t.Errorf("left: %v, %v", left, idle.family.members())
	}
}

func TestWithAnOldBubblewrapEachRunHasASandbox(t *testing.T) {
	pool := actorPool(t)
	c := pool.command.Confinement
	old := put(t, filepath.Join(t.TempDir(), "bwrap"), "#!/bin/sh\ncase \"$*\" in *--perms*) exit 1;; esac\nexec "+c.wrapper[0]+" \"$@\"\n")
	c.wrapper = append([]string{old}, c.wrapper[1:]...)
	if got, served := runIn(t, pool, "?hello", actorLimits); got.Stdout != untouched || served != nil {
		t.Errorf("%+v", got)
	}
}
