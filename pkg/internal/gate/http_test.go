package gate

import (
	"testing"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

func TestHTTPVerdicts(t *testing.T) {
	// There is one answer each second, and only the last may decide.
	for name, test := range map[string]struct {
		statuses []int
		want     v1.Result
	}{
		"good":                   {[]int{200, 204, 200, 200}, passes},
		"a blip starts it again": {[]int{200, 200, 500, 200, 200, 200, 200}, passes},
		"warming up":             {[]int{0, 503, 502, 429, 200, 200, 200, 200}, passes},
		"always wrong":           {[]int{500, 500, 500}, fails},
		"one replica of two":     {[]int{200, 500, 200, 500, 200, 500}, fails},
		"a redirect":             {[]int{302, 302, 302}, fails},
		"never answers":          {[]int{0, 0, 503, 0, 0, 0}, fails},
	} {
		t.Run(name, func(t *testing.T) {
			check, policy := &httpCheck{verdict: verdict{result: v1.ResultUndecided}}, &Policy{StableFor: 3 * time.Second, Grace: 5 * time.Second}
			began := time.Now()
			for i, status := range test.statuses {
				if check.result != v1.ResultUndecided {
					t.Fatalf("decided after %d answers: %s", i, check.reason)
				}
				check.record(cluster.ServiceAnswer{Status: status}, policy, began.Add(time.Duration(i)*time.Second))
			}
			if check.result != test.want {
				t.Errorf("got %s (%s), want %s", check.result, check.reason, test.want)
			}
		})
	}
}
