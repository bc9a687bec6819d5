package fix

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/types"
)

// RemoveFinalizers lets a deleted pod go, if it is still the same pod and has the same finalizers. It has no undo.
type RemoveFinalizers struct {
	Pod        string
	UID        types.UID
	Finalizers []string
}

func (r RemoveFinalizers) addTo(p *planner) { p.add(r) }

func (r RemoveFinalizers) print(p *printer) {
	const path = "/metadata/finalizers"
	operations := []tree{{"op": "test", "path": path, "value": r.Finalizers}, {"op": "remove", "path": path}}
	if r.UID != "" {
		operations = append(operations, tree{"op": "test", "path": "/metadata/uid", "value": r.UID})
	}
	data, _ := json.Marshal(operations) // strings cannot fail
	p.add(continued(p.cli("patch", "pod/"+r.Pod, "--type=json"), "-p "+Quote(string(data))))
}

// StopJob deletes a Job that is running. Its work cannot be put back, so like RemoveFinalizers it is only ever printed.
type StopJob struct{ Name string }

func (s StopJob) addTo(p *planner) { p.add(s) }

func (s StopJob) print(p *printer) { DeleteJobs{[]string{s.Name}}.print(p) }
