// Package standin is a Kubernetes API server for tests. It serves what a test puts in, over real TLS on loopback,
// and fails as the test tells it to.
//
// Unlike client-go's fake, it honours selectors, pages its lists, speaks protobuf, and serves each run's log.
// It has OpenShift's API groups once it holds one of their objects. Its watches stay silent, and it refuses every write.
package standin

import (
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// Namespace is the namespace of the kubeconfig's context, and of objects that name none.
const Namespace = "shop"

// Server is a running stand-in. It is safe for concurrent use.
type Server struct {
	// Kubeconfig is the path of a kubeconfig for this server.
	Kubeconfig string

	t    testing.TB
	http *httptest.Server

	openShift atomic.Bool

	mutex    sync.Mutex
	objects  map[string][]*entry
	logs     map[logKey]string
	faults   map[string]Fault
	requests []Request
}

// Request is a request that the server received.
type Request struct {
	Method string
	// Resource is named as in an RBAC rule, such as "pods" or "pods/log". It is empty for a path that is no resource's.
	Resource, Namespace, Name string
	URL                       *url.URL
	version                   schema.GroupVersion
}

// New starts a server that lasts as long as the test.
func New(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, objects: map[string][]*entry{}, logs: map[logKey]string{}, faults: map[string]Fault{}}
	s.http = httptest.NewUnstartedServer(http.HandlerFunc(s.handle))
	s.http.EnableHTTP2 = true
	s.http.Config.ErrorLog = log.New(io.Discard, "", 0)
	s.http.StartTLS()
	t.Cleanup(s.Close)

	s.Kubeconfig = filepath.Join(t.TempDir(), "kubeconfig")
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.http.Certificate().Raw})
	s.must(clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"standin": {Server: s.http.URL, CertificateAuthorityData: authority}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"standin": {Token: "standin-token"}},
		Contexts:       map[string]*clientcmdapi.Context{"standin": {Cluster: "standin", AuthInfo: "standin", Namespace: Namespace}},
		CurrentContext: "standin",
	}, s.Kubeconfig))
	return s
}

// Flags returns kubeconfig flags that point at the server.
func (s *Server) Flags() *genericclioptions.ConfigFlags {
	flags := genericclioptions.NewConfigFlags(false)
	*flags.KubeConfig = s.Kubeconfig
	return flags
}

// Close ends the server early, which leaves a kubeconfig for a cluster that cannot be reached.
func (s *Server) Close() {
	s.http.CloseClientConnections()
	s.http.Close()
}

// Requests lists the requests so far: all of them, or those for the given resources.
func (s *Server) Requests(resources ...string) []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r Request) bool {
		return len(resources) > 0 && !slices.Contains(resources, r.Resource)
	})
}

func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	request := parse(r)
	s.mutex.Lock()
	s.requests = append(s.requests, request)
	fault, faulty := s.faults[request.Resource]
	if !faulty {
		fault = s.faults[Everything]
	}
	s.mutex.Unlock()

	answer := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.answer(w, r, request) })
	if fault == nil {
		answer(w, r)
	} else {
		fault(w, r, answer)
	}
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
