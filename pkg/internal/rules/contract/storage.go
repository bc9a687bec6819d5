package contract

import (
	"cmp"
	"errors"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// Storage says how an image treats the volume that holds its data.
type Storage struct {
	// Variable names the data folder, in place of the contract's DataDir.
	Variable string `yaml:"variable,omitempty"`
	// NeedsSubfolder has the messages with which the image refuses to make new data at the top of a volume.
	NeedsSubfolder []string `yaml:"needsSubfolder,omitempty"`
	// Account lists the variables of the account that the image creates only with new data.
	// AccountMissing has the messages with which it finds that old data lacks that account.
	Account        []string `yaml:"account,omitempty"`
	AccountMissing []string `yaml:"accountMissing,omitempty"`
	Moved          *Moved   `yaml:"moved,omitempty"`
}

// Moved says that newer builds want their volume elsewhere, and refuse one at the contract's DataDir.
type Moved struct {
	To string `yaml:"to"`
	// Version is the range of those builds, for the image's tag or else for the variable of its ENV that VersionEnv names.
	Version    string `yaml:"version"`
	VersionEnv string `yaml:"versionEnv,omitempty"`
	// Messages are the refusal, and Empty the words that it has if the volume holds no data.
	Messages []string `yaml:"messages,omitempty"`
	Empty    []string `yaml:"empty,omitempty"`
}

// StorageVerdict is the result of checking a container against Storage. Each line is the image's error message, if any.
type StorageVerdict struct {
	// Variable names the data folder.
	Variable      string
	SubfolderLine string

	Account     []Setting
	AccountLine string

	// MoveTo is set for a newer build, which makes its own subfolders there. MoveFrom is a mount that it refuses.
	MoveFrom, MoveTo string
	// MovedLine is also set for OldData, which is data of an older version, wherever it is mounted.
	MovedLine string
	OldData   bool
}

// lineWith returns the line of the first of the messages that the log holds, or "".
func (l logTail) lineWith(messages []string) string {
	for _, message := range messages {
		if found := l.findMessage(&Check{}, message); found != nil {
			return found.line
		}
	}
	return ""
}

// judgeStorage also gives the verdict the data folder that this container really has.
func (e *evaluation) judgeStorage(log logTail, verdict *Verdict) {
	verdict.Storage = StorageVerdict{
		Variable: e.Storage.Variable, SubfolderLine: log.lineWith(e.Storage.NeedsSubfolder), AccountLine: log.lineWith(e.Storage.AccountMissing),
	}
	storage := &verdict.Storage
	for _, name := range e.Storage.Account {
		storage.Account = append(storage.Account, e.Variables[name].setting(name))
	}
	variable, set := e.env.Variables[e.Storage.Variable]
	overridden := (set && variable.Origin != evidence.FromImage) || (!set && e.Storage.Variable != "" && !e.env.Unset(e.Storage.Variable))
	if moved := e.Storage.Moved; moved != nil {
		storage.MovedLine = log.lineWith(moved.Messages)
		refused := storage.MovedLine != ""
		storage.OldData = refused && log.lineWith(moved.Empty) == ""
		if refused || (!overridden && e.hasMoved(moved)) {
			storage.MoveTo, verdict.DataDir = moved.To, moved.To
			if (e.subject.mounts(e.DataDir) && !e.subject.mounts(moved.To)) || (refused && !storage.OldData) {
				storage.MoveFrom = e.DataDir
			}
		}
	}
	if variable.Known && path.IsAbs(variable.Value) {
		verdict.DataDir = path.Clean(variable.Value)
	}
}

func (e *evaluation) hasMoved(moved *Moved) bool {
	if variable := e.env.Variables[moved.VersionEnv]; variable.Origin == evidence.FromImage {
		within, _ := inRange(variable.Value, moved.Version)
		return within == yes
	}
	return e.recognisedBy > bySimilarName && e.inVersions(moved.Version, no) == yes
}

func (s Subject) mounts(folder string) bool {
	return slices.ContainsFunc(s.Container.VolumeMounts, func(m corev1.VolumeMount) bool { return path.Clean(m.MountPath) == folder })
}

func (c *Contract) validateStorage() error {
	storage, moved := &c.Storage, cmp.Or(c.Storage.Moved, &Moved{})
	switch {
	case c.DataDir == "" && (storage.Variable != "" || len(storage.Account) > 0 || storage.Moved != nil):
		return errors.New("storage needs dataDir")
	case len(storage.NeedsSubfolder) > 0 && storage.Variable == "":
		return errors.New("storage.needsSubfolder needs storage.variable")
	case len(storage.AccountMissing) > 0 && len(storage.Account) == 0:
		return errors.New("storage.accountMissing needs storage.account")
	case storage.Moved != nil && (!path.IsAbs(moved.To) || moved.Version == ""):
		return errors.New("storage.moved needs a folder in to, and a version")
	}
	_, err := inRange("", moved.Version)
	return cmp.Or(err, validateMessages(slices.Concat(storage.NeedsSubfolder, storage.AccountMissing, moved.Messages, moved.Empty)))
}
