package cmd

import (
	"strings"
	"testing"
)

func TestAPanicBecomesAnError(t *testing.T) {
	_, err := interruptible(t.Context(), func() (*string, error) { panic("out of range") })
	if err == nil || !strings.Contains(err.Error(), "out of range") {
		t.Errorf("got %v", err)
	}
}
