// Package edit carries out a plan in the user's manifests, kustomization or chart values, and shows that as a diff.
//
// A plan is taken apart into changes of single fields. Each is made only where the file has the live value, and is
// proved by reading the file, or building the kustomization, again in memory.
package edit

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/fix"
	"github.com/why-crash/why-crash/pkg/internal/lists"
	"github.com/why-crash/why-crash/pkg/internal/prose"
	"github.com/why-crash/why-crash/pkg/internal/yamlfile"
)

// Source is the files that workloads are deployed from. It is not safe for concurrent use.
type Source struct {
	files
	name           string
	manifests      []*file
	kustomizations []*kustomization
	values         []*file
	// severalValues is set if none of the values files is the one for a new key.
	severalValues bool
	// skipped says why parts of a folder were not read.
	skipped     []error
	secretLines map[string]secretSet
}

func newSource(name string) *Source {
	return &Source{name: name, files: files{map[string]*file{}, map[string]any{}}, secretLines: map[string]secretSet{}}
}

// Open reads a file or folder of manifests, a kustomization, a chart or a values file.
func Open(name string) (*Source, error) {
	if err := checkLocal(name); err != nil {
		return nil, err
	}
	s := newSource(name)
	info, err := os.Stat(name)
	switch folder := filepath.Dir(name); {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	case !info.IsDir() && (isKustomization(name) || filepath.Base(name) == chartFile):
		return Open(folder)
	case !info.IsDir():
		return s, s.addFile(name)
	case kustomizationIn(name) != "":
		if s, err = OpenKustomization(name); err == nil {
			_, err = s.kustomizations[0].build(nil)
		}
		return s, err
	case exists(filepath.Join(name, chartFile)):
		return s, s.addChart(name)
	default:
		return s, s.addFolder(name)
	}
}

// OpenManifests reads what kubectl's -f and -R name. It leaves out what cannot be changed, and says why in the error.
func OpenManifests(names []string, recursive bool) (*Source, error) {
	s := newSource(prose.And(names))
	var failures []error
	for _, name := range names {
		if err := checkLocal(name); err != nil {
			failures = append(failures, err)
			continue
		}
		found, _ := yamlfile.Find(name, recursive) // reading the manifests reports what is missing
		for _, name := range found {
			if f, err := s.read(name); err != nil {
				failures = append(failures, err)
			} else if !isKustomization(name) {
				s.manifests = lists.AppendNew(s.manifests, f)
			}
		}
	}
	return s, errors.Join(failures...)
}

// OpenKustomization takes a kustomization's folder, and does not build it yet.
func OpenKustomization(folder string) (*Source, error) {
	s := newSource(folder)
	if err := checkLocal(folder); err != nil {
		return s, err
	}
	folder, err := realPath(folder)
	if err == nil {
		s.kustomizations = []*kustomization{{files: &s.files, folder: folder}}
	}
	return s, err
}

func checkLocal(name string) error {
	switch {
	case name == "-":
		return errors.New("standard input cannot be changed: name the files")
	case strings.Contains(name, "://"):
		return fmt.Errorf("%s: a URL cannot be changed: name the files of a local copy", name)
	default:
		return nil
	}
}

const chartFile = "Chart.yaml"

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// addFile adds a file of manifests, or else of values.
func (s *Source) addFile(name string) error {
	f, err := s.read(name)
	if err != nil {
		return err
	}
	documents, err := s.documents(nil, f)
	isObject := func(p place) bool { return textAt(p.value, "apiVersion") != "" && field(p.value, "metadata") != nil }
	switch {
	case err != nil && strings.Contains(f.text, "{{"):
		return fmt.Errorf("%s is a template, and its expressions cannot be followed: name its chart or its values file", name)
	case err != nil:
		return err
	case slices.ContainsFunc(objects(documents), isObject):
		s.manifests = lists.AppendNew(s.manifests, f)
	case len(documents) > 1 || len(documents) == 1 && len(keysOf(documents[0].value)) == 0 && strings.TrimSpace(f.text) != "{}":
		return fmt.Errorf("%s: it has neither Kubernetes objects nor a chart's values", name)
	default:
		s.values = lists.AppendNew(s.values, f)
	}
	return nil
}

func (s *Source) addChart(folder string) error {
	if err := s.addFile(filepath.Join(folder, "values.yaml")); err != nil {
		return err
	}
	names, _ := yamlfile.Find(folder, false) // it has values.yaml
	for _, name := range lists.Where(names, isValuesName) {
		if err := s.addFile(name); err != nil {
			return err
		}
	}
	return nil
}

func isValuesName(name string) bool {
	return strings.Contains(filepath.Base(name), "values") && filepath.Ext(name) != ".json"
}

// addFolder adds the manifests below a folder, and the kustomizations there that no other one builds on.
func (s *Source) addFolder(folder string) error {
	names, err := yamlfile.Find(folder, true)
	if err != nil {
		return err
	}
	var bases []string
	var used []*file
	for _, name := range lists.Where(names, isKustomization) {
		folder, _ := realPath(filepath.Dir(name)) // it was just listed
		k := &kustomization{files: &s.files, folder: folder}
		layers := k.layers(nil)
		for i, l := range layers {
			if used = append(used, l.file); i > 0 {
				bases = append(bases, l.folder)
			}
			for _, site := range k.sites(nil, l) {
				used = append(used, site.file)
			}
		}
		s.kustomizations = append(s.kustomizations, k)
	}
	s.kustomizations = lists.Where(s.kustomizations, func(k *kustomization) bool { return !slices.Contains(bases, k.folder) })
	charts := lists.Map(lists.Where(names, func(name string) bool { return filepath.Base(name) == chartFile }), filepath.Dir)
	for _, name := range names {
		f, _ := s.read(name) // addFile reports that
		inChart := slices.ContainsFunc(charts, func(chart string) bool { return within(filepath.Join(chart, "templates"), name) })
		if !inChart && !slices.Contains(used, f) {
			if err := s.addFile(name); err != nil {
				s.skipped = append(s.skipped, err)
			}
		}
	}
	s.values = lists.Where(s.values, func(f *file) bool { return isValuesName(f.path) })
	if len(s.manifests)+len(s.kustomizations)+len(s.values) == 0 {
		return append(s.skipped, fmt.Errorf("%s: it has no manifests, kustomization or chart values", folder))[0]
	}
	s.severalValues = len(s.values) > 1
	return nil
}

// doneError says that a file has the change already.
type doneError struct{ where string }

func (e doneError) Error() string { return e.where + " already has this fix" }

// ambiguousError says that there is more than one place for a change.
type ambiguousError struct{ error }

func ambiguous(format string, values ...any) error {
	return ambiguousError{fmt.Errorf(format, values...)}
}

var (
	errNotForFiles = errors.New("the fix is not a change to these files")
	errSecret      = errors.New("the value is a secret, and a secret is never written")
)

// outcome sums up the parts of a plan. It is done already only if all of them are.
func outcome(results []error) error {
	for _, err := range results {
		if _, done := errors.AsType[doneError](err); err != nil && !done {
			return err
		}
	}
	if slices.Contains(results, nil) {
		return nil
	}
	return results[0]
}

// first is the index of the first plan that is made for this kind of source, or else of the first that changes an object.
func (s *Source) first(plans []fix.Plan) int {
	if i := slices.IndexFunc(plans, func(plan fix.Plan) bool { return len(s.values) > 0 && len(plan.Values) > 0 }); i >= 0 {
		return i
	}
	return slices.IndexFunc(plans, func(plan fix.Plan) bool { return len(objectChanges(plan)) > 0 })
}

// doubts are what makes an edit less sure than its plan.
type doubts struct {
	// others are the objects that change with the plan's, as those that share an entry of `images` or a ConfigMap's key do.
	others      []evidence.Ref
	guessedKeys bool
	// inValues is set if values were changed, and corrected has the ConfigMaps that were changed in the workload's place.
	inValues  bool
	corrected []evidence.Ref
	// onlyKeys is set if nothing but those was changed.
	onlyKeys bool
}

// carryOut makes a plan's changes in a draft, which is of no use after an error.
func (s *Source) carryOut(d draft, plan fix.Plan) (doubts, error) {
	changes := objectChanges(plan)
	switch declared := len(changes) > 0 && len(s.declarations(d, changes[0].Ref)) > 0; {
	case !declared && len(s.values) > 0 && len(plan.Values) > 0:
		return doubts{inValues: true}, s.editValues(d, plan.Values)
	case len(changes) == 0:
		return doubts{}, errNotForFiles
	case len(s.manifests)+len(s.kustomizations) == 0 && len(s.values) > 0:
		values, err := s.guessValues(d, changes)
		if err == nil {
			err = s.editValues(d, values)
		}
		return doubts{guessedKeys: true}, err
	default:
		return s.editWithKeys(d, plan)
	}
}

func (s *Source) editObjects(d draft, changes []objectChange) (others []evidence.Ref, err error) {
	var results []error
	for _, o := range changes {
		switch found := s.declarations(d, o.Ref); {
		case o.Kind == evidence.KindSecret:
			return nil, errSecret
		case len(found) == 0:
			return nil, s.undeclared(o.Ref)
		case len(found) > 1:
			return nil, ambiguous("%s is declared more than once: in %s", o.Ref, prose.And(lists.Map(found, func(at declaration) string {
				return at.where(d)
			})))
		case found[0].kustomization != nil:
			changed, err := found[0].kustomization.edit(d, o)
			others, results = lists.AppendNew(others, changed...), append(results, err)
		default:
			results = append(results, found[0].manifest.edit(d, o))
		}
	}
	return others, outcome(results)
}

// declaration is a manifest or a kustomization that gives an object.
type declaration struct {
	manifest      manifest
	kustomization *kustomization
}

func (at declaration) where(d draft) string {
	if at.kustomization != nil {
		return shown(at.kustomization.folder)
	}
	return at.manifest.locate(d, nil)
}

func (s *Source) declarations(d draft, ref evidence.Ref) (found []declaration) {
	for _, f := range s.manifests {
		for _, m := range s.findManifests(d, f, ref) {
			found = append(found, declaration{manifest: m})
		}
	}
	for _, k := range s.kustomizations {
		built, _ := k.build(d) // undeclared reports that
		for range findBuilt(built, ref) {
			found = append(found, declaration{kustomization: k})
		}
	}
	return found
}

func (s *Source) undeclared(ref evidence.Ref) error {
	if ref.Name == "" {
		return errors.New("the evidence does not say which workload this is")
	}
	text := fmt.Sprintf("%s is not declared in %s", ref, s.name)
	if elsewhere := s.declarations(nil, evidence.Ref{Kind: ref.Kind, Name: ref.Name}); len(elsewhere) > 0 {
		return fmt.Errorf("%s declares %s for another namespace than %s", elsewhere[0].where(nil), ref, ref.Namespace)
	}
	skipped := slices.Clone(s.skipped)
	for _, k := range s.kustomizations {
		if _, err := k.build(nil); err != nil {
			skipped = append(skipped, err)
		}
	}
	if len(skipped) > 0 {
		text += fmt.Sprintf("; %s could not be read (%v)", prose.Count(len(skipped), "file"), skipped[0])
	}
	return errors.New(text)
}
