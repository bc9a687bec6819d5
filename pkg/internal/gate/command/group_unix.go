//go:build unix

package command

import (
	"os"
	"syscall"
)

// ownGroup starts a session, and not merely a group, since a group in the background is stopped when it reads the terminal.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func interruptGroup(leader *os.Process) error { return syscall.Kill(-leader.Pid, syscall.SIGINT) }
