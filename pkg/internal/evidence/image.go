package evidence

import "strings"

// Image is what a registry or an image stream says of an image.
type Image struct {
	// Origin says where the facts were read, such as "registry quay.io".
	Origin string `json:"origin,omitempty"`
	Digest string `json:"digest,omitempty"`
	// Config is nil when it could not be read, or the image has none for the node's platform.
	Config *ImageConfig `json:"config,omitempty"`
	// Platforms are those that the image is built for, such as "linux/arm64".
	Platforms []string `json:"platforms,omitempty"`
	// Platform is the one of them that Config is for.
	Platform string `json:"platform,omitempty"`
	// Missing is set when the registry says that there is no such tag. NearTags are then the closest that it has, best first.
	Missing  bool     `json:"missing,omitempty"`
	NearTags []string `json:"nearTags,omitempty"`
}

// ImageConfig is how an image runs unless the pod says otherwise.
type ImageConfig struct {
	// Env has NAME=value entries.
	Env        []string `json:"env,omitempty"`
	User       string   `json:"user,omitempty"`
	Entrypoint []string `json:"entrypoint,omitempty"`
	Cmd        []string `json:"cmd,omitempty"`
	WorkingDir string   `json:"workingDir,omitempty"`
	// Ports are the exposed TCP ports, in order.
	Ports   []int32           `json:"ports,omitempty"`
	Volumes []string          `json:"volumes,omitempty"`
	Labels  map[string]string `json:"labels,omitempty"`
}

// ImageConfig returns the config of the image that a pod spec names, or nil.
func (s *Set) ImageConfig(name string) *ImageConfig {
	if image := s.Images[name]; image != nil {
		return image.Config
	}
	return nil
}

// ImageQuery asks for what the image of one container says: its entry in Set.Images, and in the pod's Starts.
type ImageQuery struct {
	Pod       *Pod
	Container string
}

// EntrypointResult is what reading, never running, an image's entrypoint showed, given one container's arguments and environment.
// No demands does not mean that the image needs nothing.
type EntrypointResult struct {
	// Path is the file that the container executes first.
	Path string `json:"path,omitempty"`
	// Defect is why that file cannot be executed, if it cannot.
	Defect Defect `json:"defect,omitempty"`
	// Interpreter is the program that the file's first line names.
	Interpreter string `json:"interpreter,omitempty"`
	// Demands are the unmet requirements, in the order that the script checks them.
	Demands []Demand `json:"demands,omitempty"`
	// NumericUser is the uid that the image's /etc/passwd gives its USER, where that is a name.
	NumericUser *int64 `json:"numericUser,omitempty"`
}

// Defect is a reason why an entrypoint cannot be executed.
type Defect string

// The defects.
const (
	DefectAbsent        Defect = "absent"
	DefectCRLF          Defect = "crlf"
	DefectNoInterpreter Defect = "no-interpreter"
	DefectNotExecutable Defect = "not-executable"
)

// Demand is a point at which a start-up script gives up unless variables are set.
type Demand struct {
	// AnyOf lists the ways to meet the demand, best first; each is a set of variables that are needed together.
	AnyOf [][]string `json:"anyOf"`
	// FirstStart marks a check that is made only while some file or folder is absent.
	FirstStart bool `json:"firstStart,omitempty"`
	// Unless is that file or folder, if its path is known.
	Unless string `json:"unless,omitempty"`
	// Message is the literal text that the script prints before it gives up, if any.
	Message string `json:"message,omitempty"`
	// ExitCode is what the script then exits with, if that is known.
	ExitCode *int32 `json:"exitCode,omitempty"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`
}

// SplitImage divides an image's name, valid or not, into its repository and its tag, and drops any digest.
func SplitImage(image string) (repository, tag string) {
	image, _, _ = strings.Cut(image, "@")
	if colon := strings.LastIndex(image, ":"); colon > strings.LastIndex(image, "/") {
		return image[:colon], image[colon+1:]
	}
	return image, ""
}
