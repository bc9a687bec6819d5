// Command record runs the corpus's scenarios in the lab, and saves what kubectl shows of each. See docs/accuracy.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"

	oci "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/why-crash/why-crash/internal/accuracy/corpus"
)

type recorder struct {
	dir, registry string
	client        kubernetes.Interface
	base          oci.Image
}

func main() {
	dir := flag.String("corpus", "testdata/corpus", "the corpus's folder")
	rootfs := flag.String("rootfs", "bin/corpus-rootfs.tar", "what hack/corpus-rootfs wrote")
	pattern := flag.String("run", "", "record the scenarios whose names match; by default, those with no recording")
	parallel := flag.Int("parallel", 8, "how many scenarios run at once")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *dir, *rootfs, *pattern, *parallel)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, dir, rootfs, pattern string, parallel int) error {
	scenarios, err := pick(dir, pattern)
	if err != nil {
		return err
	}
	r, err := connect(dir, rootfs)
	if err != nil {
		return err
	}
	if err := r.startServices(ctx); err != nil {
		return err
	}
	together := slices.DeleteFunc(slices.Clone(scenarios), func(s corpus.Scenario) bool { return s.Alone })
	alone := slices.DeleteFunc(scenarios, func(s corpus.Scenario) bool { return !s.Alone })
	return cmp.Or(r.recordAll(ctx, together, parallel), r.recordAll(ctx, alone, 1))
}

func (r *recorder) recordAll(ctx context.Context, scenarios []corpus.Scenario, parallel int) error {
	var group errgroup.Group
	group.SetLimit(parallel)
	for _, s := range scenarios {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := r.record(ctx, s); err != nil {
				log.Printf("FAIL %s: %v", s.Name, err)
				return errors.New("some scenarios failed")
			}
			log.Printf("ok   %s", s.Name)
			return nil
		})
	}
	return group.Wait()
}

func pick(dir, pattern string) ([]corpus.Scenario, error) {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return nil, err
	}
	scenarios, err := corpus.Load(dir)
	if err != nil {
		return nil, err
	}
	scenarios = slices.DeleteFunc(scenarios, func(s corpus.Scenario) bool {
		_, err := os.Stat(s.Recording(dir))
		return pattern == "" && err == nil || !wanted.MatchString(s.Name)
	})
	if len(scenarios) == 0 {
		return nil, errors.New("nothing to record; -run picks scenarios by name")
	}
	return scenarios, nil
}

func connect(dir, rootfs string) (*recorder, error) {
	r := &recorder{dir: dir, registry: os.Getenv("LAB_REGISTRY")}
	if r.registry == "" {
		return nil, errors.New("scenarios change the node, so they run only in the lab: use make corpus")
	}
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	if err != nil {
		return nil, err
	}
	config.QPS = -1
	if r.client, err = kubernetes.NewForConfig(config); err != nil {
		return nil, err
	}
	r.base, err = baseImage(r.registry, rootfs)
	return r, err
}

// startServices starts the servers that scenarios share. They stay until the lab goes down.
func (r *recorder) startServices(ctx context.Context) error {
	const namespace = "data"
	services, err := corpus.Read(filepath.Join(r.dir, "services.yaml"))
	if err != nil {
		return err
	}
	for _, s := range services {
		if r.reached(ctx, s, namespace) {
			continue
		}
		if err := r.start(ctx, s, namespace); err != nil {
			return fmt.Errorf("service %s: %w", s.Name, err)
		}
	}
	for _, s := range services {
		if err := r.await(ctx, s, namespace); err != nil {
			return fmt.Errorf("service %s: %w", s.Name, err)
		}
	}
	return nil
}
