package image

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
	"github.com/why-crash/why-crash/pkg/internal/kinds"
)

// keychain finds the credentials for a repository: in the pod's pull Secrets if that was asked for, then Docker's, then Podman's.
// They are looked up only when the registry is really contacted, and never leave memory.
type keychain struct{ *inspection }

func (k keychain) Resolve(resource authn.Resource) (authn.Authenticator, error) {
	return k.ResolveContext(context.Background(), resource)
}

func (k keychain) ResolveContext(ctx context.Context, resource authn.Resource) (authn.Authenticator, error) {
	if k.options.UsePullSecrets && k.options.Cluster != nil {
		if login := k.fromPullSecrets(ctx, resource); login != nil {
			return login, nil
		}
	}
	// A credential helper is another program, which may wait for ever and takes no context.
	found := make(chan authn.Authenticator, 1)
	go func() { found <- userLogin(resource) }()
	select {
	case login := <-found:
		return login, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// userLogin passes over a broken Docker config, which must not keep a public image from being read.
func userLogin(resource authn.Resource) authn.Authenticator {
	if login, err := authn.DefaultKeychain.Resolve(resource); err == nil && login != authn.Anonymous {
		return login
	}
	// The default keychain ignores Podman's files whenever Docker has one.
	for _, file := range podmanFiles() {
		if data, err := os.ReadFile(file); err == nil {
			if login := parseAuths(data).find(resource); login != nil {
				return login
			}
		}
	}
	return authn.Anonymous
}

func podmanFiles() []string {
	files := []string{os.Getenv("REGISTRY_AUTH_FILE")}
	folders := []string{os.Getenv("XDG_RUNTIME_DIR"), os.Getenv("XDG_CONFIG_HOME")}
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, filepath.Join(home, ".config"))
	}
	for _, folder := range folders {
		if folder != "" {
			files = append(files, filepath.Join(folder, "containers", "auth.json"))
		}
	}
	return files
}

func (k keychain) fromPullSecrets(ctx context.Context, resource authn.Resource) authn.Authenticator {
	pathOf := func(kind, name string) string { return kinds.Of(kind).Object(k.target.namespace, name) }
	references := k.target.pullSecrets
	var account corev1.ServiceAccount
	accountPath := pathOf(evidence.KindServiceAccount, k.target.serviceAccount)
	if k.target.serviceAccount != "" && getJSON(ctx, k.options.Cluster, accountPath, &account) == nil {
		references = account.ImagePullSecrets
	}
	for _, reference := range references {
		var secret corev1.Secret
		if err := getJSON(ctx, k.options.Cluster, pathOf(evidence.KindSecret, reference.Name), &secret); err != nil {
			k.notef("has the pull Secret %s, which could not be read: %v", reference.Name, err)
			continue
		}
		for _, key := range []string{corev1.DockerConfigJsonKey, corev1.DockerConfigKey} {
			if login := parseAuths(secret.Data[key]).find(resource); login != nil {
				return login
			}
		}
	}
	return nil
}

// auths maps a registry, or a path in one, to its credentials.
type auths map[string]authn.AuthConfig

// parseAuths reads Docker's config format or its older bare map. Anything else holds no credentials.
func parseAuths(data []byte) auths {
	var config struct {
		Auths auths `json:"auths"`
	}
	if json.Unmarshal(data, &config) == nil && config.Auths != nil {
		return config.Auths
	}
	var bare auths
	if json.Unmarshal(data, &bare) != nil {
		return nil
	}
	return bare
}

// find matches as the kubelet does: a host may have wildcards, a path is a prefix, and the most specific entry wins.
func (a auths) find(resource authn.Resource) authn.Authenticator {
	repository := strings.TrimPrefix(resource.String(), resource.RegistryStr()) + "/"
	keys := slices.Sorted(maps.Keys(a))
	slices.Reverse(keys)
	for _, key := range keys {
		host, prefix, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(key, "https://"), "http://"), "/")
		if prefix = strings.Trim(prefix, "/"); prefix == "v1" || prefix == "v2" {
			prefix = ""
		}
		if a[key] != (authn.AuthConfig{}) && hostMatches(host, resource.RegistryStr()) &&
			(prefix == "" || strings.HasPrefix(repository, "/"+prefix+"/")) {
			return authn.FromConfig(a[key])
		}
	}
	return nil
}

func hostMatches(pattern, host string) bool {
	if pattern == host || (host == name.DefaultRegistry && (pattern == "docker.io" || pattern == "registry-1.docker.io")) {
		return true
	}
	// A wildcard stands for one label, as it stands for one folder in a path.
	labels := strings.NewReplacer(".", "/", ":", "/:")
	matched, err := path.Match(labels.Replace(pattern), labels.Replace(host))
	return err == nil && matched
}
