package serving_test

import (
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/causes/causetest"
)

func TestCases(t *testing.T) { causetest.Run(t) }
