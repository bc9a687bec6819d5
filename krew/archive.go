package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// archive is one platform's download.
type archive struct {
	File, Version, OS, Arch, SHA256 string
}

// archiveName mirrors name_template in .goreleaser.yaml.
var archiveName = regexp.MustCompile(`^kubectl-why_crash_(v.+)_([a-z]+)_([a-z0-9]+)\.(?:tar\.gz|zip)$`)

// Binary is the plugin's file name. With a hyphen for the underscore, kubectl would take it for "kubectl why crash".
func (a archive) Binary() string {
	if a.OS == "windows" {
		return "kubectl-why_crash.exe"
	}
	return "kubectl-why_crash"
}

// readArchives finds, checks and hashes the archives in a folder.
func readArchives(dist string) ([]archive, error) {
	entries, err := os.ReadDir(dist)
	if err != nil {
		return nil, err
	}
	var archives []archive
	for _, entry := range entries {
		match := archiveName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		a := archive{File: match[0], Version: match[1], OS: match[2], Arch: match[3]}
		if len(archives) > 0 && a.Version != archives[0].Version {
			return nil, fmt.Errorf("%s has archives of both %s and %s", dist, archives[0].Version, a.Version)
		}
		if slices.ContainsFunc(archives, func(b archive) bool { return b.OS == a.OS && b.Arch == a.Arch }) {
			return nil, fmt.Errorf("there are two archives for %s/%s", a.OS, a.Arch)
		}
		if err := a.read(dist); err != nil {
			return nil, fmt.Errorf("%s: %w", a.File, err)
		}
		archives = append(archives, a)
	}
	if len(archives) == 0 {
		return nil, fmt.Errorf("%s has no archives: run make dist", dist)
	}
	return archives, nil
}

func (a *archive) read(dist string) error {
	content, err := os.ReadFile(filepath.Join(dist, a.File))
	if err != nil {
		return err
	}
	list := tarNames
	if strings.HasSuffix(a.File, ".zip") {
		list = zipNames
	}
	names, err := list(content)
	if err != nil {
		return err
	}
	for _, needed := range []string{a.Binary(), "LICENSE"} {
		if !slices.Contains(names, needed) {
			return fmt.Errorf("it has no %s", needed)
		}
	}
	a.SHA256 = fmt.Sprintf("%x", sha256.Sum256(content))
	return nil
}

func tarNames(content []byte) ([]string, error) {
	unpacked, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	var names []string
	for reader := tar.NewReader(unpacked); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return names, nil
		}
		if err != nil {
			return nil, err
		}
		names = append(names, header.Name)
	}
}

func zipNames(content []byte) ([]string, error) {
	reader, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, err
	}
	return fs.Glob(reader, "*")
}
