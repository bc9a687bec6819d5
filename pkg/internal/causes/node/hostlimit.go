package node

import "github.com/why-crash/why-crash/pkg/internal/causes"

func init() {
	causes.Register(causes.Cause{
		Code:    "host-limit",
		When:    "The node lacks a kernel setting, ulimit, device or module.",
		Subject: "the setting",
		Remedy:  func(c *causes.Candidate) { c.PointAtNode() },
	})
}
