// Package signature says what a log's words mean: the signatures, which are data, and the choice among their matches.
package signature

import (
	v1 "github.com/why-crash/why-crash/pkg/api/v1"
	"github.com/why-crash/why-crash/pkg/internal/logs"
)

// Run is what is known of the run that wrote a log.
type Run struct {
	Log string
	// Image is the container's image, if that is known.
	Image string
	// ExitCode is nil if it is not known.
	ExitCode *int32
	// Alive marks a process that did not end by itself: it still runs, or was killed from outside.
	// No record ended such a run; what counts is an error that it was stuck on when the log stops.
	Alive bool
}

// Reading is what a log says of why its run failed.
type Reading struct {
	// Best is nil when the log does not say.
	Best *Match
	// Alternatives has the best match of every other cause that may have ended the run, the likeliest first.
	// There may be some with no Best, when the run ended on an error that no signature knows.
	Alternatives []Match
	// Lines are the few lines most worth reading, for when there is no Best.
	Lines []string
	// Program names a known program that wrote the log, and Advice what to look at when it fails without saying why.
	Program string
	Advice  []string
	// LastWords quotes what the run ended on, for when no match is chosen. It is empty if that is only ordinary work.
	// EndsOnError says that they tell of a failure. The program's own remedy for it takes the place of Advice.
	LastWords   string
	EndsOnError bool
}

// Match is what one signature says of a log.
type Match struct {
	Rule       string
	Cause      v1.Cause
	Confidence v1.Confidence
	// Exact says that the signature knows these very words, and not only some that any failure of the kind may have.
	Exact bool
	// EndedRun says that the program itself gave up on this failure: a fatal record, panic or uncaught exception
	// is at the end of the log, with no sign that it went on.
	EndedRun bool
	// Summary is a sentence that stands alone, and names the cause and its subject.
	Summary     string
	Explanation string
	Subjects    []string
	Facts       Facts
	// Lines are the fewest lines of the log that show the cause, verbatim.
	Lines []string
	// Messages has the whole text of the records that those lines are in, and of the one that ended the run, without
	// headers or stack frames. It is for code to search: Lines and Quotes are shortened for people.
	Messages []string
	// Stack is the stack trace, the innermost call first, without the runtime's own.
	Stack []logs.Frame
	// ErrorReport is what the program itself tells of the failure.
	ErrorReport ErrorReport
	// Quotes are the parts of the messages that say more than Summary does.
	Quotes []string
	// Advice and Remedy are the signature's, filled in.
	Advice, Remedy []string
	Fix            FilledFix
}

// Facts are the parts of a message that can be checked against the pod and the cluster. Any may be empty.
type Facts struct {
	Variables []string
	// Value is a value that the program refuses.
	Value   string
	Path    string
	Host    string
	Port    string
	Flag    string
	Command string
	Module  string
	// User is a database user, or a Kubernetes one such as system:serviceaccount:shop:web.
	User string
	// Verb, Resource, Group and Namespace describe a refused API call. Namespace is empty at the cluster scope.
	Verb, Resource, Group, Namespace string
	// Runtime is the runtime whose heap ran out: "jvm", "node", "go", "php" or "dotnet".
	Runtime string
	// Errno is the symbol of an operating system error, such as ENOENT, and Exception an exception's type.
	Errno, Exception string
}
