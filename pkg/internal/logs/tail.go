// Package logs turns a container's raw output into records, and says which of them ended the run.
package logs

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// Keep is how many bytes of a log's end are read for a diagnosis. It holds a dump of several thousand goroutines
// together with the panic above it.
const Keep = 1 << 20

// Tail reads a log of any size in bounded memory, and returns its last Keep bytes, from the start of a line.
// After a read error it returns what came before, with the error.
func Tail(r io.Reader) (string, error) {
	buffer := make([]byte, 0, 4096)
	for {
		if len(buffer) == cap(buffer) {
			buffer = makeRoom(buffer)
		}
		n, err := r.Read(buffer[len(buffer):cap(buffer)])
		buffer = buffer[:len(buffer)+n]
		switch {
		case errors.Is(err, io.EOF):
			return end(string(buffer), Keep), nil
		case err != nil:
			return end(string(buffer), Keep), fmt.Errorf("reading the log: %w", err)
		}
	}
}

// makeRoom grows a full buffer up to a few times Keep, and from then on drops its start. One byte more than Keep
// stays, so that end can tell whether the first line is whole.
func makeRoom(buffer []byte) []byte {
	if len(buffer) < 4*Keep {
		return append(make([]byte, 0, 4*len(buffer)), buffer...)
	}
	return buffer[:copy(buffer, buffer[len(buffer)-Keep-1:])]
}

// end returns at most the last size bytes of text, without a cut first line unless that is all there is.
func end(text string, size int) string {
	if len(text) <= size {
		return text
	}
	text = text[len(text)-size-1:]
	if _, whole, _ := strings.Cut(text, "\n"); strings.TrimSpace(whole) != "" {
		return whole
	}
	return text[1:]
}

// unavailablePrefixes begin what the kubelet, a container runtime or kubectl says in place of a log.
var unavailablePrefixes = []string{
	"unable to retrieve container logs for ",
	"failed to try resolving symlinks in path ",
	"failed to open log file ",
	"failed to get container status ",
	"failed to create fsnotify watcher: too many open files",
	"rpc error: code = notfound desc = an error occurred when try to find container",
	"rpc error: code = unknown desc = error: no such container",
	"error response from daemon: no such container",
	"error response from daemon: configured logging driver does not support reading",
	"error from server (badrequest): container ",
	"error from server (badrequest): previous terminated container ",
	"error from server (badrequest): a container name must be specified",
	"error from server (notfound): the server could not find the requested resource ( pods/log",
	"request log error: ",
}

// Unavailable reports whether text says that a log could not be read, and is not a container's own output.
func Unavailable(text string) bool {
	if len(text) > 2048 {
		return false
	}
	unavailable := false
	for line := range strings.Lines(strings.ToLower(text)) {
		switch line := strings.TrimPrefix(strings.TrimSpace(line), "error: "); {
		case line == "", strings.HasPrefix(line, `defaulted container "`):
		case saysUnavailable(line):
			unavailable = true
		default:
			return false
		}
	}
	return unavailable
}

func saysUnavailable(line string) bool {
	if strings.HasPrefix(line, "error from server") && strings.Contains(line, "/containerlogs/") {
		return true
	}
	return hasAnyPrefix(line, unavailablePrefixes...)
}
