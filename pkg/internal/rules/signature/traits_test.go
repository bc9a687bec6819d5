package signature_test

// The causes register their traits, which the built-in examples depend on.
import _ "github.com/why-crash/why-crash/pkg/internal/causes/all"
