// Package all registers every cause.
package all

import (
	// Each family registers its causes and checks when it is imported.
	_ "github.com/why-crash/why-crash/pkg/internal/causes/admission"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/command"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/contracts"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/crash"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/env"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/files"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/images"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/memory"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/network"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/node"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/probes"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/rollouts"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/routing"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/scheduler"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/security"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/serving"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/termination"
	_ "github.com/why-crash/why-crash/pkg/internal/causes/volumes"
)
