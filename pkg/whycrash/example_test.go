package whycrash_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/why-crash/why-crash/pkg/whycrash"
)

func ExampleEngine_Diagnose() {
	// In a pod or an operator, set Config to a *rest.Config instead.
	engine, err := whycrash.New(whycrash.Options{Kubeconfig: genericclioptions.NewConfigFlags(true)})
	if err != nil {
		log.Fatal(err)
	}
	report, err := engine.Diagnose(context.Background(), whycrash.Query{Namespace: "shop", Targets: []string{"deploy/web"}})
	switch {
	case apierrors.IsNotFound(err):
		fmt.Println("it is not deployed")
	case err != nil:
		log.Fatal(err)
	default:
		for _, finding := range report.Findings {
			fmt.Println(finding.Cause, finding.Summary)
		}
	}
}

func ExampleEngine_DiagnoseSaved() {
	engine, err := whycrash.New(whycrash.Options{})
	if err != nil {
		log.Fatal(err)
	}
	pasted := strings.NewReader("starting\n/start.sh: line 3: API_TOKEN: parameter not set\n")
	report, err := engine.DiagnoseSaved(context.Background(), whycrash.Saved{Reader: pasted}, whycrash.Query{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Result, report.Findings[0].Cause, report.Findings[0].Subjects)
	// Output: failing env-missing [API_TOKEN]
}

func ExampleEngine_DiagnoseSaved_fileSystem() {
	engine, err := whycrash.New(whycrash.Options{})
	if err != nil {
		log.Fatal(err)
	}
	files := fstest.MapFS{"shop/worker.yaml": {Data: []byte(`
apiVersion: v1
kind: Pod
metadata: {name: worker, namespace: shop}
spec:
  nodeName: node-1
  containers: [{name: app, image: worker, resources: {limits: {memory: 64Mi}}}]
status:
  phase: Failed
  containerStatuses: [{name: app, state: {terminated: {reason: OOMKilled, exitCode: 137}}}]
`)}}
	report, err := engine.DiagnoseSaved(context.Background(), whycrash.Saved{FS: files}, whycrash.Query{Targets: []string{"worker"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Findings[0].Pods, report.Findings[0].Cause)
	// Output: [worker] oom-killed
}

func ExampleEngine_Check() {
	engine, err := whycrash.New(whycrash.Options{Registry: "never"})
	if err != nil {
		log.Fatal(err)
	}
	manifest := strings.NewReader(`
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  containers: [{name: db, image: "postgres:17"}]
`)
	report, err := engine.Check(context.Background(), whycrash.Manifests{Reader: manifest}, "shop")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Findings[0].Namespace, report.Findings[0].Cause, report.Findings[0].Subjects[0])
	// Output: shop env-missing POSTGRES_PASSWORD
}

func ExampleEngine_InspectImage() {
	engine, err := whycrash.New(whycrash.Options{Registry: "never"})
	if err != nil {
		log.Fatal(err)
	}
	image, err := engine.InspectImage(context.Background(), whycrash.ImageQuery{Name: "postgres:17"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(image.Secrets[0])
	// Output: POSTGRES_PASSWORD
}
