//go:build unix

package atomicfile

import (
	"os"
	"syscall"
)

func keepOwner(name string, like os.FileInfo) {
	if stat, ok := like.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(name, int(stat.Uid), int(stat.Gid)) // only root may give a file away, and then it matters most
	}
}
