package evidence

import (
	"slices"

	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Query asks a source for objects of one kind: the one with a name, those that match a label selector,
// or else all in the namespace (all in the cluster, for a kind that has no namespace). A Service or an
// Application with a name and no namespace is looked for in all of them.
//
// The diagnosis returns the queries that would tell it more, so that a live source reads only what a failure calls for.
type Query struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name,omitempty"`
	Selector  string `json:"selector,omitempty"`
}

// KindRunningLog is the kind of query for the logs of a named pod's ready containers, with the kubelet's times.
const KindRunningLog = "RunningLog"

// Query asks for this object alone.
func (r Ref) Query() Query { return Query{Kind: r.Kind, Namespace: r.Namespace, Name: r.Name} }

// Answer records that the set holds everything that the query selects.
func (s *Set) Answer(q Query) {
	if !s.Knows(q) {
		s.Answered = append(s.Answered, q)
	}
}

// Fail records that the query was tried without success, so that it is not asked again.
func (s *Set) Fail(q Query) { s.Failed = lists.AppendNew(s.Failed, q) }

// Knows reports whether the set holds everything that the query selects.
func (s *Set) Knows(q Query) bool {
	return slices.ContainsFunc(s.Answered, func(a Query) bool { return a == q || a == Query{Kind: q.Kind, Namespace: q.Namespace} })
}

// Asked reports whether the query was answered or tried.
func (s *Set) Asked(q Query) bool { return s.Knows(q) || slices.Contains(s.Failed, q) }
