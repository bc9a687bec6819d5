package standin

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/munnerz/goautoneg"
	openshiftappsv1 "github.com/openshift/api/apps/v1"
	buildv1 "github.com/openshift/api/build/v1"
	imagev1 "github.com/openshift/api/image/v1"
	projectv1 "github.com/openshift/api/project/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	kubescheme "k8s.io/client-go/kubernetes/scheme"
)

// scheme has OpenShift's own Go types, so that its objects are encoded as its API server encodes them.
var (
	scheme = newScheme()
	codecs = serializer.NewCodecFactory(scheme)
)

func newScheme() *runtime.Scheme {
	s := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(kubescheme.AddToScheme, openshiftappsv1.Install, buildv1.Install, imagev1.Install, projectv1.Install)
	utilruntime.Must(builder.AddToScheme(s))
	return s
}

func inOpenShift(group string) bool { return strings.HasSuffix(group, ".openshift.io") }

func refuse(w http.ResponseWriter, r *http.Request, err *apierrors.StatusError) {
	write(w, r, int(err.ErrStatus.Code), schema.GroupVersionKind{Version: "v1", Kind: "Status"}, &err.ErrStatus)
}

// write answers in the first of the accepted forms that the object has. A custom resource has no protobuf.
func write(w http.ResponseWriter, r *http.Request, code int, kind schema.GroupVersionKind, object runtime.Object) {
	object.GetObjectKind().SetGroupVersionKind(kind)
	for _, accepted := range goautoneg.ParseAccept(cmp.Or(r.Header.Get("Accept"), "*/*")) {
		answer, mediaType := object, strings.Replace(accepted.Type+"/"+accepted.SubType, "*/*", runtime.ContentTypeJSON, 1)
		if accepted.Params["as"] == "PartialObjectMetadataList" && meta.IsListType(object) {
			answer = metadataOf(object)
		}
		_, custom := answer.(runtime.Unstructured)
		if format, ok := runtime.SerializerInfoForMediaType(codecs.SupportedMediaTypes(), mediaType); ok && (format.EncodesAsText || !custom) {
			w.Header().Set("Content-Type", mediaType)
			w.WriteHeader(code)
			_ = format.Serializer.Encode(answer, w) // The client may have gone.
			return
		}
	}
	w.WriteHeader(http.StatusNotAcceptable)
}

func metadataOf(list runtime.Object) *metav1.PartialObjectMetadataList {
	partial := &metav1.PartialObjectMetadataList{}
	partial.SetGroupVersionKind(metav1.SchemeGroupVersion.WithKind("PartialObjectMetadataList"))
	partial.Continue = list.(metav1.ListInterface).GetContinue()
	utilruntime.Must(meta.EachListItem(list, func(item runtime.Object) error {
		partial.Items = append(partial.Items, *meta.AsPartialObjectMetadata(item.(metav1.Object)))
		return nil
	}))
	return partial
}
