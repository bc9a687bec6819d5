package image

import (
	"bytes"
	"os"
	"path/filepath"
	"time"

	oci "github.com/google/go-containerregistry/pkg/v1"

	"github.com/why-crash/why-crash/pkg/internal/atomicfile"
)

const cacheLife = 30 * 24 * time.Hour

// cache is a folder of files named by digest, so no entry can go stale. It only saves time: whatever goes wrong
// with it is a miss. The zero value keeps nothing.
type cache struct{ folder string }

func userCache() cache {
	folder, err := os.UserCacheDir()
	if err != nil {
		return cache{}
	}
	return cache{filepath.Join(folder, "why-crash", "images")}
}

// blob returns a manifest or config, if the cache has it undamaged.
func (c cache) blob(digest string) ([]byte, bool) {
	data := c.get(digest, ".json")
	actual, _, err := oci.SHA256(bytes.NewReader(data))
	return data, data != nil && err == nil && actual.String() == digest
}

func (c cache) putBlob(digest string, data []byte) { c.put(digest, ".json", data) }

func (c cache) get(digest, suffix string) []byte {
	file, ok := c.file(digest, suffix)
	if !ok {
		return nil
	}
	data, _ := os.ReadFile(file) // every kind of entry has a checksum, so a part of one is a miss too
	return data
}

// put writes an entry whole or not at all, and for the user alone, since the image may be private.
func (c cache) put(digest, suffix string, data []byte) {
	file, ok := c.file(digest, suffix)
	if !ok || os.MkdirAll(c.folder, 0o700) != nil {
		return
	}
	c.prune()
	_ = atomicfile.Write(file, data) // a failure is a miss next time
}

// file refuses what is not a digest, such as a tag, or a path that a registry made up.
func (c cache) file(digest, suffix string) (string, bool) {
	hash, err := oci.NewHash(digest)
	return filepath.Join(c.folder, hash.Algorithm+"-"+hash.Hex+suffix), err == nil && c.folder != ""
}

func (c cache) prune() {
	entries, _ := os.ReadDir(c.folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLife {
			os.Remove(filepath.Join(c.folder, entry.Name()))
		}
	}
}
