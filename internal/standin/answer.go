package standin

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// parse reads /api/v1 or /apis/GROUP/VERSION, and then [namespaces/NAMESPACE/]RESOURCE[/NAME[/SUBRESOURCE]].
func parse(r *http.Request) Request {
	request := Request{Method: r.Method, URL: r.URL}
	parts := strings.Split(strings.Trim(r.URL.Path, "/"), "/")
	switch {
	case len(parts) > 2 && parts[0] == "api":
		request.version, parts = schema.GroupVersion{Version: parts[1]}, parts[2:]
	case len(parts) > 2 && parts[0] == "apis":
		request.version, parts = schema.GroupVersion{Group: parts[1], Version: parts[2]}, parts[3:]
	default:
		return request
	}
	if len(parts) > 2 && parts[0] == "namespaces" {
		request.Namespace, parts = parts[1], parts[2:]
	}
	if len(parts) > 1 {
		request.Name = parts[1]
		parts = slices.Delete(parts, 1, 2)
	}
	request.Resource = strings.Join(parts, "/")
	return request
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request, request Request) {
	resource := schema.GroupResource{Resource: request.Resource}
	switch version := request.version; {
	case r.Method != http.MethodGet:
		refuse(w, r, apierrors.NewMethodNotSupported(resource, r.Method))
	case version.Empty(), inOpenShift(version.Group) && !s.openShift.Load():
		http.NotFound(w, r)
	case request.Resource == "":
		write(w, r, http.StatusOK, schema.GroupVersionKind{Version: "v1", Kind: "APIResourceList"},
			&metav1.APIResourceList{GroupVersion: version.String()})
	case r.URL.Query().Has("watch"):
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	case request.Resource == "pods/log":
		s.answerLog(w, r, request)
	case request.Name == "":
		s.answerList(w, r, request)
	default:
		if found := s.find(request.Resource, request.Namespace, request.Name); found != nil {
			write(w, r, http.StatusOK, found.kind, found.object.DeepCopyObject())
		} else {
			refuse(w, r, apierrors.NewNotFound(resource, request.Name))
		}
	}
}

func (s *Server) answerLog(w http.ResponseWriter, r *http.Request, request Request) {
	query := r.URL.Query()
	key := logKey{request.Namespace, request.Name, query.Get("container"), query.Get("previous") == "true"}
	s.mutex.Lock()
	text, set := s.logs[key]
	s.mutex.Unlock()
	switch {
	case s.find("pods", key.namespace, key.pod) == nil:
		refuse(w, r, apierrors.NewNotFound(schema.GroupResource{Resource: "pods"}, key.pod))
	case key.previous && !set:
		refuse(w, r, apierrors.NewBadRequest(fmt.Sprintf("previous terminated container %q in pod %q not found", key.container, key.pod)))
	default:
		lines := slices.Collect(strings.Lines(text))
		if tail, err := strconv.Atoi(query.Get("tailLines")); err == nil {
			lines = lines[max(0, len(lines)-tail):]
		}
		w.Header().Set("Content-Type", "text/plain")
		_, _ = io.WriteString(w, strings.Join(lines, ""))
	}
}

func (s *Server) answerList(w http.ResponseWriter, r *http.Request, request Request) {
	entries := s.entries(request.Resource)
	kind, known := kindOf(request, entries)
	if !known {
		http.NotFound(w, r)
		return
	}
	items, next, err := page(entries, request)
	if err != nil {
		refuse(w, r, apierrors.NewBadRequest(err.Error()))
		return
	}
	kind.Kind += "List"
	list, err := scheme.New(kind)
	if err != nil {
		list = &unstructured.UnstructuredList{}
	}
	if err := meta.SetList(list, items); err != nil {
		refuse(w, r, apierrors.NewInternalError(err))
		return
	}
	list.(metav1.ListInterface).SetContinue(next)
	write(w, r, http.StatusOK, kind, list)
}

// kindOf knows Kubernetes' and OpenShift's own resources, and any other of which the server holds an object.
func kindOf(request Request, entries []*entry) (schema.GroupVersionKind, bool) {
	if len(entries) > 0 {
		return entries[0].kind, true
	}
	for name := range scheme.KnownTypes(request.version) {
		if resource, _ := meta.UnsafeGuessKindToResource(request.version.WithKind(name)); resource.Resource == request.Resource {
			return request.version.WithKind(name), true
		}
	}
	return schema.GroupVersionKind{}, false
}

// page selects one page of a list. A continue token is the key of the next object.
func page(entries []*entry, request Request) (items []runtime.Object, next string, err error) {
	query := request.URL.Query()
	byLabel, labelErr := labels.Parse(query.Get("labelSelector"))
	byField, fieldErr := fields.ParseSelector(query.Get("fieldSelector"))
	if err := errors.Join(labelErr, fieldErr); err != nil {
		return nil, "", err
	}
	limit, _ := strconv.Atoi(query.Get("limit"))
	for _, e := range from(entries, query.Get("continue")) {
		if request.Namespace != "" && e.object.GetNamespace() != request.Namespace ||
			!byLabel.Matches(labels.Set(e.object.GetLabels())) || !byField.Matches(fieldsOf(e.object)) {
			continue
		}
		if limit > 0 && len(items) == limit {
			return items, e.key, nil
		}
		items = append(items, e.object)
	}
	return items, "", nil
}
