package engine

import (
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Untyped lists the names that a command line gives with no type. Select takes them for pods.
func Untyped(args []string) []string {
	if len(args) > 1 && !strings.Contains(args[1], "/") {
		if _, typed := evidence.TypeNamed(args[0]); typed {
			return nil
		}
	}
	return lists.Where(args, func(arg string) bool { return !strings.Contains(arg, "/") })
}
