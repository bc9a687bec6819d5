package gate

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/source/cluster"
)

const (
	requestInterval = time.Second
	// maxWrongAnswers is how many answers other than 2xx fail the gate, apart from those that say "not yet".
	maxWrongAnswers = 3
)

// httpCheck follows one --http address to its verdict: it must answer with 2xx throughout a stable period.
type httpCheck struct {
	cluster.ServiceURL
	verdict
	// began is when the first request was sent, by the server's clock.
	began time.Time
	// asked is when the last answer came, okSince the first of an unbroken row of good ones, and failingSince the first bad one.
	asked, okSince, failingSince time.Time
	requests, failures, wrong    int
	// lastFailure is the last answer that was not 2xx.
	lastFailure cluster.ServiceAnswer
	// diagnosis is that of the Service, once the gate has ended with no answer from it.
	diagnosis *diagnosis
}

func (h *httpCheck) due(now time.Time) bool {
	return h.result == v1.ResultUndecided && !h.busy && now.Sub(h.asked) >= requestInterval
}

func (h *httpCheck) record(answer cluster.ServiceAnswer, policy *Policy, now time.Time) {
	h.asked = now
	if h.requests++; answer.Status/100 == 2 {
		if h.okSince.IsZero() {
			h.okSince = now
		}
		h.set(v1.ResultUndecided, fmt.Sprintf("GET %s answers with 2xx, which must last for %s", h.Path, policy.StableFor), now)
		if now.Sub(h.okSince) >= policy.StableFor {
			h.set(v1.ResultHealthy, fmt.Sprintf("GET %s answered with %s for %s", h.Path, status(answer), policy.StableFor), now)
		}
		return
	}
	if h.failures++; h.failingSince.IsZero() {
		h.failingSince = now
	}
	if h.okSince, h.lastFailure = (time.Time{}), answer; !notYet(answer) {
		h.wrong++
	}
	overdue := h.failures >= maxWrongAnswers && now.Sub(h.failingSince) >= policy.Grace
	h.set(v1.ResultUndecided, "GET "+h.Path+" "+outcomeOf(answer), now)
	if h.wrong >= maxWrongAnswers || overdue {
		h.set(v1.ResultFailing, fmt.Sprintf("%s; %d of %d requests failed", h.reason, h.failures, h.requests), now)
	}
}

// notYet reports whether an answer is one that a program gives, or causes, while it starts.
func notYet(answer cluster.ServiceAnswer) bool {
	starting := []int{0, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}
	return slices.Contains(starting, answer.Status) && !answer.Absent
}

func status(answer cluster.ServiceAnswer) string {
	return strings.TrimSpace(fmt.Sprint(answer.Status, " ", http.StatusText(answer.Status)))
}

func outcomeOf(answer cluster.ServiceAnswer) string {
	if answer.Status == 0 {
		return "gets no answer"
	}
	return "answers with " + status(answer)
}

// finding shows the last failure, and the errors that the workloads' pods have logged since the first request.
func (h *httpCheck) finding(ctx context.Context, client *cluster.Client, shell fix.Shell, workloads []*tracker) v1.Finding {
	answer, all := h.lastFailure, slices.Concat(lists.Map(workloads, func(t *tracker) []*cachedPod { return t.rollout.live() })...)
	secrets := secretsOf(ctx, client, all)
	path := secrets.Text(h.Path)
	f := v1.Finding{
		Cause: v1.Unknown, Confidence: v1.Low, Rule: "gate-http", Subjects: []string{path},
		Summary:   fmt.Sprintf("GET %#q on port %s of Service %#q %s.", path, h.Port, h.Service.Name, outcomeOf(answer)),
		Namespace: h.Service.Namespace, Workload: &v1.Workload{APIVersion: "v1", Kind: evidence.KindService, Name: h.Service.Name},
	}
	if text := excerpt(answer.Text, secrets); text != "" {
		f.Evidence = []v1.Evidence{{Source: v1.SourceCluster, Text: prose.If(answer.Status == 0, "", "the answer: ") + text}}
	}
	for _, t := range workloads {
		for _, line := range quote(readErrors(ctx, client, t.rollout.live(), h.began).errors, secrets) {
			f.Evidence = append(f.Evidence, v1.Evidence{Source: v1.SourceLog, Text: t.ref.String() + ": " + line})
			f.Explanation = "The pods logged the errors below while the gate was asking."
		}
	}
	switch {
	case answer.Status/100 == 3:
		f.Advice = []string{"The gate follows no redirect. If this one is right, give --http the path that it leads to."}
	case answer.Status == http.StatusUnauthorized, answer.Status == http.StatusForbidden:
		f.Advice = []string{"The gate sends no credentials. Give --http a path that needs none."}
	case answer.Absent:
		f.Summary = fmt.Sprintf("There is no Service %#q with port %s, so --http cannot ask it.", h.Service.Name, h.Port)
		f.Cause, f.Confidence, f.Next = v1.RoutingBroken, v1.High, []string{shell.Command(f.Namespace, "get", "services")}
	case answer.Status == 0 && strings.Contains(answer.Text, "refused"):
		f.Advice = []string{"Nothing listens where the Service sends this port. Compare its `targetPort` with the program's own port."}
	case answer.Status == 0 && strings.Contains(answer.Text, "no endpoints"):
		f.Next = []string{shell.Plugin("", f.Namespace, h.Service.String())}
	case answer.Status == 0:
		f.Advice = []string{"The request comes from the API server, so a NetworkPolicy or a mesh that demands mutual TLS can keep it out."}
	}
	return f
}
