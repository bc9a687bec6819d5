package cluster

import (
	"fmt"
	"testing"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

func TestOnlyTheNewestRevisionsAreRead(t *testing.T) {
	for kind, resource := range map[string]string{evidence.KindSecret: "secrets", evidence.KindConfigMap: "configmaps"} {
		server, client := serve(t)
		for number := 8; number <= 12; number++ {
			server.AddYAML(fmt.Sprintf(`{apiVersion: v1, kind: %s, data: {release: bm90IGd6aXA=},
  metadata: {name: sh.helm.release.v1.web.v%d, labels: {owner: helm, name: web, version: "%[2]d"}}}`, kind, number))
		}
		set := &evidence.Set{}
		client.Fetch(t.Context(), set, []evidence.Query{{Kind: evidence.KindHelmHistory, Namespace: shop, Name: "web"}})

		equal(t, "revisions", len(set.HelmHistory(shop, "web")), 5)
		equal(t, "requests: the list, and two revisions", len(server.Requests(resource)), 3)
		oneNote(t, set, "revision 12 of Helm release web (and 1 more", "not a release")
	}
}
