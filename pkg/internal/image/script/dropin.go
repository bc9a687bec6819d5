package script

import (
	"path"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/image/layers"
)

// flatFolder returns the files in a folder, if the image shows them all and has no folder among them.
func (x expander) flatFolder(folder text) ([]layers.File, bool) {
	location := x.s.absolute(folder)
	if !location.known() || x.walk.touched[location] {
		return nil, false
	}
	names, err := x.walk.Files.List(string(location))
	if err != nil || len(names) > exactRounds {
		return nil, false
	}
	files := make([]layers.File, len(names))
	for i, name := range names {
		if files[i], err = x.walk.Files.Find(path.Join(string(location), name)); err != nil || !files[i].Mode.IsRegular() {
			return nil, false
		}
	}
	return files, true
}

// findFiles is what find prints, where it only lists the files of a drop-in folder.
func (x expander) findFiles(args words) (text, bool) {
	if len(args) == 0 {
		return "", false
	}
	glob, filesOnly := text("*"), false
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		switch option, operand := rest[0], rest.at(1).text; {
		case option == "-follow" || option == "-print" || option == "-quit":
			continue
		case option == "-name" && glob == "*" && operand.known():
			glob = operand
		case option == "-type" && operand == "f":
			filesOnly = true
		case (option != "-mindepth" && option != "-maxdepth") || operand != "1":
			return "", false
		}
		if rest = rest[1:]; len(rest) == 0 {
			return "", false
		}
	}
	if !filesOnly && glob == "*" {
		return "", false
	}
	files, known := x.flatFolder(args[0])
	var listing strings.Builder
	for _, file := range files {
		if x.walk.patterns.match(text(path.Base(file.Path)), glob) == yes {
			listing.WriteString(file.Path + "\n")
		}
	}
	return text(listing.String()), known
}

// walkRunParts walks a folder of scripts, and fails if one of them does.
func walkRunParts(sh shell, s state, args words) (result outcome, modelled bool) {
	knownFlags := strings.NewReplacer("--exit-on-error", "", "--verbose", "", "-v", "")
	if len(args) == 0 || strings.Trim(knownFlags.Replace(string(joinTexts(args[:len(args)-1], ""))), "-") != "" {
		return outcome{}, false
	}
	files, known := sh.expander(&s).flatFolder(args[len(args)-1])
	result, sh.inExec = s.succeeding(), false
	for i, file := range files {
		// Debian's run-parts skips a name with a dot, and BusyBox's does not: only the others are sure to run.
		if result.ok != nil && file.Mode&0o111 != 0 && !strings.Contains(path.Base(file.Path), ".") {
			result = sh.within(i, func() outcome { return sh.program(*result.ok, words{text(file.Path)}) }).or(outcome{failed: result.failed})
		}
	}
	return result, known
}
