package probes

import (
	"github.com/why-crash/why-crash/pkg/internal/facts"
)

// Announced is a port on which a log says that the program listens. Main is false for loopback, metrics and their like.
type Announced struct {
	Port           int32
	Main, Loopback bool
	Line           string
}

// AnnouncedPorts reads them from a log.
func AnnouncedPorts(log string) (ports []Announced) {
	for _, l := range readListeners(&facts.Container{Log: log}) {
		ports = append(ports, Announced{l.port, l.host != "127.0.0.1" && !sideServer.Matches(l.line), l.loopback(), l.line})
	}
	return ports
}
