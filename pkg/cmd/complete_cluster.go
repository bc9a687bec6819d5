package cmd

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/why-crash/why-crash/pkg/internal/engine"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/report"
)

// completionTimeout bounds how long a tab can block the user's shell.
const completionTimeout = 3 * time.Second

// candidate is what completion needs to know of a pod or workload.
type candidate struct {
	name, state string
	failing     bool
	containers  []corev1.Container
}

// offline reports whether the command line rules out a cluster.
func offline(command *cobra.Command) bool {
	return command.Flags().Changed("from") || command.Flags().Changed("demo")
}

// list reads a collection. Completion has nowhere to show an error, so on one there is nothing to offer.
func (g *globalOptions) list(command *cobra.Command, resource kinds.Type) []json.RawMessage {
	if offline(command) {
		return nil
	}
	options := engine.Options(g.engineOptions())
	client, err := options.Connect()
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(command.Context(), completionTimeout)
	defer cancel()
	// Any version will do, so the API server can answer from its cache.
	body, err := client.Get(ctx, resource.Collection(options.Namespace(""))+"?resourceVersion=0")
	var list struct{ Items []json.RawMessage }
	if err != nil || json.Unmarshal(body, &list) != nil {
		return nil
	}
	return list.Items
}

// objects lists the namespace's objects of one type, the failing ones first.
func (g *globalOptions) objects(command *cobra.Command, kind string) []candidate {
	var failing, others []candidate
	for _, item := range g.list(command, kinds.Of(kind)) {
		switch object, err := readCandidate(kind, item); {
		case err != nil:
		case object.failing:
			failing = append(failing, object)
		default:
			others = append(others, object)
		}
	}
	return append(failing, others...)
}

func readCandidate(kind string, item []byte) (candidate, error) {
	if kind == evidence.KindPod {
		var pod corev1.Pod
		err := json.Unmarshal(item, &pod)
		return candidate{pod.Name, podState(&pod), evidence.Troubled(&pod, time.Now()), evidence.Containers(&pod.Spec)}, err
	}
	if kinds.Of(kind).ByName {
		var object metav1.PartialObjectMetadata
		err := json.Unmarshal(item, &object)
		return candidate{name: object.Name, state: kind}, err
	}
	w, err := evidence.DecodeWorkload(kind, item)
	if err != nil {
		return candidate{}, err
	}
	object := candidate{name: w.Name, state: fmt.Sprintf("%d/%d ready", w.Ready, w.Desired), failing: w.Troubled() || w.Ready < w.Desired}
	if w.Template != nil {
		object.containers = evidence.Containers(&w.Template.Spec)
	}
	return object, nil
}

func podState(pod *corev1.Pod) string {
	state := cmp.Or(pod.Status.Reason, string(pod.Status.Phase))
	for _, status := range slices.Backward(evidence.Statuses(pod)) {
		if waiting := status.State.Waiting; waiting != nil {
			state = waiting.Reason
		} else if ended := status.State.Terminated; ended != nil && ended.ExitCode != 0 {
			state = ended.Reason
		}
	}
	return report.Plain(state)
}

// containerNames lists the containers of the targets typed so far, or else of every pod.
func (g *globalOptions) containerNames(command *cobra.Command, args []string) []string {
	selection, err := engine.Select(args, "", "", false)
	if err != nil {
		return nil
	}
	targets, kind := selection.Targets, cmp.Or(selection.Kind, evidence.KindPod)
	if len(targets) > 0 {
		kind = targets[0].Kind
	}
	var names []string
	for _, object := range g.objects(command, kind) {
		if len(targets) == 0 || slices.Contains(targets, evidence.Ref{Kind: kind, Name: object.name}) {
			names = lists.AppendNew(names, lists.Map(object.containers, func(c corev1.Container) string { return c.Name })...)
		}
	}
	return names
}

// namespaceNames falls back on OpenShift's projects, since few users there may list namespaces.
func (g *globalOptions) namespaceNames(command *cobra.Command, _ []string) (names []string) {
	items := g.list(command, kinds.Of(evidence.KindNamespace))
	if len(items) == 0 {
		items = g.list(command, kinds.Type{APIVersion: "project.openshift.io/v1", Resource: "projects", ClusterScoped: true})
	}
	for _, item := range items {
		if object := (metav1.PartialObjectMetadata{}); json.Unmarshal(item, &object) == nil {
			names = append(names, object.Name)
		}
	}
	return names
}
