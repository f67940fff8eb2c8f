package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// tree is a program and its children: a job, which Windows ends when its handle closes, even if
// we are killed.
type tree struct{ job windows.Handle }

type jobLimits = windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION

func start(cmd *exec.Cmd, limits Limits) (*tree, error) {
	job, err := newJob(limits)
	if err != nil {
		return nil, err
	}
	// It starts suspended, so that it can have no child before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err = cmd.Start(); err == nil {
		if err = enlist(job, cmd.Process.Pid); err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	return &tree{job: job}, nil
}

func newJob(limits Limits) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var info jobLimits
	// The second flag keeps a crash from opening a dialog.
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if limits.Memory > 0 {
		// Our own watch trips first, and so can name the cause. This holds between two looks.
		info.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_JOB_MEMORY
		info.JobMemoryLimit = uintptr(2 * limits.Memory)
	}
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
	if err != nil {
		_ = windows.CloseHandle(job)
	}
	return job, err
}

func enlist(job windows.Handle, pid int) error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (t *tree) memory() int64 {
	var info jobLimits
	err := windows.QueryInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil)
	if err != nil {
		return 0
	}
	return int64(info.PeakJobMemoryUsed)
}

func (t *tree) kill(<-chan struct{}) {
	_ = windows.TerminateJobObject(t.job, 1)
	_ = windows.CloseHandle(t.job)
}

// StackSize is the room that a program has for its calls, unless it was linked with more.
func StackSize() int64 { return 1 << 20 }

func autopsy(state *os.ProcessState) (signal string, touched int64) {
	const firstException = 0xC0000000
	switch status := windows.NTStatus(state.ExitCode()); {
	case status == windows.STATUS_STACK_OVERFLOW:
		return "STATUS_STACK_OVERFLOW", 0
	case status == windows.STATUS_ACCESS_VIOLATION:
		return "STATUS_ACCESS_VIOLATION", 0
	case status == windows.STATUS_INTEGER_DIVIDE_BY_ZERO:
		return "STATUS_INTEGER_DIVIDE_BY_ZERO", 0
	case status >= firstException:
		return fmt.Sprintf("0x%08X", uint32(status)), 0
	default:
		return "", 0
	}
}
