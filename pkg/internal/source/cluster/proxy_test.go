package cluster

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
)

func TestParseServiceURL(t *testing.T) {
	const services = "/api/v1/namespaces/shop/services/"
	for text, want := range map[string]string{
		"svc/web:80":                    services + "web:80/proxy/",
		"service/web:http/a/b/?q=x y":   services + "web:http/proxy/a/b/?q=x%20y",
		"svc/https:web:443?q":           services + "https:web:443/proxy/?q",
		"svc/web/health":                "not of the form",
		"http://web:80/":                "not of the form",
		"svc/web:80/%zz":                "no valid path",
		"svc/web:80/../../../secrets":   "lead out",
		"svc/web:80/%2e%2e/%2E%2E/pods": "lead out",
	} {
		address, err := ParseServiceURL(text, "shop")
		if got := fmt.Sprint(err); err == nil && address.target.String() != want || err != nil && !strings.Contains(got, want) {
			t.Errorf("%s: got %v, %v; want %s", text, address.target, err, want)
		}
	}
}

func TestAskTellsTheServersAnswersFromThePods(t *testing.T) {
	own := func(reason, message string) string {
		return fmt.Sprintf(`{"kind":"Status","status":"Failure","reason":%q,"message":%q}`, reason, message)
	}
	for name, test := range map[string]struct {
		code    int
		body    string
		want    ServiceAnswer
		refused bool
	}{
		"the pod's 403": {403, `{"status":"Failure"}`, ServiceAnswer{Status: 403, Text: `{"status":"Failure"}`}, false},
		"a redirect":    {302, "", ServiceAnswer{Status: 302, Text: "a redirect to /login"}, false},
		"no endpoints":  {503, own("ServiceUnavailable", "no endpoints"), ServiceAnswer{Text: "no endpoints"}, false},
		"no Service":    {404, own("NotFound", "not found"), ServiceAnswer{Text: "not found", Absent: true}, false},
		"no right":      {403, own("Forbidden", "forbidden"), ServiceAnswer{Text: "forbidden"}, true},
	} {
		t.Run(name, func(t *testing.T) {
			const proxy = "/prefix/api/v1/namespaces/shop/services/web:80/proxy"
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Method != http.MethodGet || r.URL.Path != proxy+"/a" {
					t.Errorf("got %s %s", r.Method, r.URL)
				}
				w.Header().Set("Location", proxy+"/login")
				w.WriteHeader(test.code)
				fmt.Fprint(w, test.body)
			}))
			defer server.Close()
			client, _ := NewClient(&rest.Config{Host: server.URL + "/prefix"})
			address, _ := ParseServiceURL("svc/web:80/a", "shop")
			if got, err := client.Ask(t.Context(), address); got != test.want || (err != nil) != test.refused {
				t.Errorf("got %+v, %v; want %+v", got, err, test.want)
			}
		})
	}
}
