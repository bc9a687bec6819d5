package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const docs = "../../../docs"

func TestGeneratedPagesAreCurrent(t *testing.T) {
	for _, variable := range []string{"WHY_CRASH_CLI", "KUBECTL_PATH", "MOBY_DISABLE_PIGZ"} {
		t.Setenv(variable, "")
	}
	files, err := generate(docs)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(docs, name))
		if diff := cmp.Diff(string(got), want); err != nil || diff != "" {
			t.Errorf("docs/%s is out of date: run make docs\n%s", name, diff)
		}
	}
}

func TestPictureKeepsTextAndColumns(t *testing.T) {
	var svg struct {
		Spans []struct {
			X     float64 `xml:"x,attr"`
			Class string  `xml:"class,attr"`
			Text  string  `xml:",chardata"`
		} `xml:"text>tspan"`
	}
	if err := xml.NewDecoder(strings.NewReader(picture("\x1b[1;36m✗\x1b[m    a && <b>\n"))).Decode(&svg); err != nil {
		t.Fatal(err)
	}
	if s := svg.Spans; len(s) != 2 || s[0].Class != "a1 a36" || s[1].Text != "a && <b>" || s[1].X != margin+5*cellWidth {
		t.Errorf("%+v", s)
	}
}
