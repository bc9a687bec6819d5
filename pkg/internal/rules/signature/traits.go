package signature

import v1 "github.com/why-crash/why-crash/pkg/api/v1"

// Traits are what the matcher needs to know of a cause.
type Traits struct {
	// Retried marks a cause that programs log as a warning, and retry until they give up or are killed.
	Retried bool
	// Follows lists the causes that bring this one about when they are logged just before it.
	Follows []v1.Cause
	// Generic marks a cause that programs also name for failures of other kinds, so that an exact warning just
	// before it is the better answer.
	Generic bool
}

// defaultTraits is used when Run.Traits is nil.
var defaultTraits = map[v1.Cause]Traits{
	v1.ArgsInvalid:           {Follows: []v1.Cause{v1.EnvMissing, v1.FileMissing}},
	v1.ClusterMembership:     {Retried: true, Follows: []v1.Cause{v1.DNSFailed, v1.TLSInvalid, v1.DependencyUnreachable}},
	v1.CommandNotFound:       {Follows: []v1.Cause{v1.FSReadOnly, v1.DiskFull}},
	v1.ConfigInvalid:         {Generic: true},
	v1.DataUnusable:          {Follows: []v1.Cause{v1.FSReadOnly, v1.FSPermission, v1.DiskFull}},
	v1.DependencyAuth:        {Retried: true},
	v1.DependencyState:       {Retried: true},
	v1.DependencyUnreachable: {Retried: true, Follows: []v1.Cause{v1.DNSFailed, v1.TLSInvalid, v1.DependencyAuth}},
	v1.DiskFull:              {Retried: true},
	v1.DNSFailed:             {Retried: true},
	v1.FileMissing:           {Follows: []v1.Cause{v1.FSReadOnly, v1.FSPermission, v1.DiskFull, v1.DataUnusable}},
	v1.HeapExhausted:         {Retried: true},
	v1.PortInUse:             {Retried: true},
	v1.RBACDenied:            {Retried: true},
	v1.TLSInvalid:            {Retried: true},
}
