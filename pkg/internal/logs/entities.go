package logs

import (
	"net"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
	"github.com/why-crash/why-crash/pkg/internal/lists"
)

// Entities are the things that a message names. Any may be empty.
type Entities struct {
	// Variables are the names that can hardly be anything but environment variables.
	Variables []string
	// Path is the file or folder that the message is about.
	Path string
	// Address is the peer that the message is about.
	Address Address
	// Port is a port that the message names, with a host or without.
	Port string
	User string
	// Errno is the symbol of an operating system error, such as ENOENT, even if the message gives only its text.
	Errno string
	// Exception is an exception's type, such as java.io.IOException.
	Exception string
}

// Address is a host, with its port if the message gives one.
type Address struct{ Host, Port string }

// String returns host:port, or the host alone.
func (a Address) String() string {
	if a.Host == "" || a.Port == "" {
		return a.Host
	}
	return net.JoinHostPort(strings.Trim(a.Host, "[]"), a.Port)
}

// Entities returns what the message names. They are found on first use, because few messages are ever asked.
func (m *Message) Entities() *Entities {
	if m.entities == nil {
		m.entities = findEntities(m.Text)
	}
	return m.entities
}

func findEntities(text string) *Entities {
	lower := strings.ToLower(text)
	e := &Entities{Errno: findErrno(text, lower)}
	e.Path, _ = find(pathFinders, text, lower, notAPath)
	e.Address.Host, e.Address.Port = find(addressFinders, text, lower, notAHost.Matches)
	e.Port, _ = find(portFinders, text, lower, nil)
	e.User, _ = find(userFinders, text, lower, nil)
	e.Exception, _ = find(exceptionFinders, text, lower, nil)
	if strings.Contains(text, "_") {
		e.Variables = lists.Distinct(variable().FindAllString(text, -1))
	}
	return e
}

// notAPath recognises a path that is cut short, and an exception's type, as in "java.io.IOException: Permission denied".
func notAPath(path string) bool {
	return compiledSource.Matches(path) || strings.HasSuffix(path, "...") || (!strings.Contains(path, "/") && isTypeName(path, ":"))
}

// finder is one way in which logs write an entity.
type finder struct {
	// hints are lower-case texts of which a message must hold one. They save compiling and running the pattern.
	hints   []string
	pattern lazy.Pattern
}

func finderOf(expression string, hints ...string) finder {
	return finder{hints, lazy.Regexp("(?i)" + expression)}
}

// find returns the first two groups of the first finder that matches, unless reject refuses its first group.
func find(finders []finder, text, lower string, reject func(string) bool) (first, second string) {
	for _, f := range finders {
		if !containsAny(lower, f.hints...) {
			continue
		}
		if groups := f.pattern().FindStringSubmatch(text); groups != nil && (reject == nil || !reject(groups[1])) {
			return groups[1], append(groups, "")[2]
		}
	}
	return "", ""
}

// The parts that finders share.
const (
	quotes   = "[\"'`‘’“”«»\\[\\]<>]{0,2}"
	hostPart = quotes + `(\w(?:[\w.-]*\w)?)` + quotes
	portPart = `(\d{1,5})\b`
	ipv4     = `\d+\.\d+\.\d+\.\d+`
	ipv6     = `\[[0-9a-f:]+\]`
	// pathEnds holds the characters that end a path, for use in a class.
	pathEnds = `\s"'‘’“”,;:()\[\]{}<>`
)

// Each list has the surest finder first.
var (
	pathFinders = []finder{
		// An interpreter gives its own path before the error, and the file's after it.
		finderOf(`^\S+: (?:no such file or directory|permission denied)(?: -- |: )["'‘]?([\w.-]*[/.][^`+pathEnds+`]+)`,
			"directory -- ", "directory: ", "denied -- ", "denied: "),
		finderOf(`(?:^|[\s"'‘“(])([\w.~/-]*[/.][^`+pathEnds+`]*\w)["'’”)]*:? (?:failed |bind: )?\(?(?:\d+: )?`+
			`(?:no such file|permission denied|read-only file|no space left|is a directory)`,
			"no such file", "permission denied", "read-only file", "no space left", "is a directory"),
		finderOf(`@ \w+ - ([^\s()>]+)`, "@ "),
		// A line that starts with the program's own path names another one later.
		finderOf(`^/\S+ .*?[\s"'‘“(\[](/[\w.@~+-][^`+pathEnds+`]*)`, "/"),
		finderOf(`^(/[\w./-]+)(?: |$)`, "/"),
		finderOf("[\\s\"'‘“(\\[=<:,`](?:file:(?://)?)?"+`(\.{0,2}/[\w.@~$*+-][^`+pathEnds+"`]*)", "/"),
		finderOf(`(?:open|stat|mkdir|read|chmod|chown|file|directory|path) ["'‘“]?([\w.-]+[/.][\w./-]*\w)`, "/", "."),
		finderOf(`\b(?:dir|directory|folder) (\w+): (?:permission denied|read-only|no space)`, "dir", "folder"),
		finderOf(`(?:denied|directory|system|permitted|file)[:,]? (?:\w+ )?["'‘“]([^\s"'’”]+)["'’”]`, ` "`, " '", " ‘", " “"),
	}
	addressFinders = []finder{
		finderOf("`([\\w.-]+)`:`"+portPart, "`:`"),
		finderOf(`to `+hostPart+`(?: \([^)]*\))?\|[\da-f.:]+\|:`+portPart, "|:"),
		finderOf(`server at "`+hostPart+`"(?: \([^)]*\))?, port `+portPart, "server at "),
		finderOf(`on host "`+hostPart+`".*?port `+portPart, "on host "),
		finderOf(`host=`+hostPart+`,? port=['"]?`+portPart, "host="),
		finderOf(`\bhost: `+hostPart+`,? port:? `+portPart, "host: "),
		finderOf(`\('`+hostPart+`', `+portPart, "('"),
		finderOf(`([a-z][\w.-]*)/(?:[\d.]+|<unresolved>):`+portPart, "/"),
		finderOf(`(?:tcp[46]?|udp|to|at|on|connect|server|address|refused|E[A-Z]{6,})[: ]+["'\[/]?`+
			`(`+ipv4+`|[a-z][\w.-]*|`+ipv6+`|::1?):(\d{2,5})\b`, colonDigit...),
		finderOf(`\w://(?:[^\s/@]*@)?([\w.-]*\w|`+ipv6+`)(?::`+portPart+`)?`, "://"),
		finderOf(`\b(`+ipv4+`|localhost):`+portPart, colonDigit...),
		finderOf(`(?:to|on|at|host) `+hostPart+`,? (?:on )?port `+portPart, " port "),
		finderOf(`remote host \((`+ipv4+`)\)`, "remote host ("),
		finderOf(`(?:server on|server host|to host|to server) '`+hostPart+`(?::`+portPart+`)?'`, "server", "to host"),
		finderOf(`(?:^|[\s"'(\[=])([a-z][a-z0-9-]*(?:\.[a-z0-9-]+)*):(\d{2,5})(?:$|[\s"',)/\]]|[.:] |\.$)`, colonDigit...),
	}
	portFinders = []finder{
		finderOf(`\bport(?:\(s\))?[\s:="'(]+`+portPart, "port"),
		finderOf(`(?:`+ipv4+`|localhost|\]|\*|\s|[^\[]:|"):`+portPart, colonDigit...),
		finderOf(`', `+portPart+`\)`, "', "),
	}
	userFinders = []finder{
		finderOf("\\b(?:user(?:name)?|role)[ =:]+[\"'`]([^\\s\"'`]+)", "user", "role"),
		finderOf(`\buser(?:name)?=`+quotes+"([^\\s\"'`‘’“”,;()\\[\\]{}<>]*\\w)", "user=", "username="),
	}
	exceptionFinders = []finder{
		finderOf(`(?-i)((?:[\w$]+(?:\.|::|\\))*[A-Z][\w$]*(?:Exception|Error)|(?:\w+\.)+(?:Exception|Error))(?:$|[:)]| [\[(])`,
			"exception", "error"),
		finderOf(`(?-i)^((?:[a-z_]\w*\.)+[A-Z]\w+): `, "."),    // Python's, whose names need not end in Error
		finderOf(`(?-i) \(((?:[A-Z]\w*::)+[A-Z]\w*)\)$`, "::"), // Ruby's
	}
	colonDigit = strings.Fields(":0 :1 :2 :3 :4 :5 :6 :7 :8 :9")

	variable = lazy.Regexp(`\b[A-Z][A-Z0-9]*(?:_+[A-Z0-9]+)+\b`)
	// compiledSource matches a place in the source of a compiled program, which is never a file that it opens.
	compiledSource = lazy.Regexp(`\.(?:go|cc?|cpp|h|hpp|rs)$`)
	// notAHost matches a source position, a Java class with its line, or a link to documentation.
	notAHost = lazy.Regexp(`(?i)\.(?:go|java|py|js|ts|rb|rs|c|cc|cpp|php|scala|kt|ex|erl|conf|ya?ml)$|` +
		`^(?:docs?\.|www\.|github\.com|sqlalche\.me|aka\.ms|line$|node$|\w*(?:code|status)$|(?:org|com|io|net)\.[a-z0-9.]+\.(?-i:[A-Z]))`)
)

// errnos has the errors that stop programs from starting, with the texts that glibc, musl and Go give them.
var errnos = [][]string{
	{"EROFS", "read-only file system"},
	{"EACCES", "permission denied"},
	{"EPERM", "operation not permitted"},
	{"ENOENT", "no such file or directory"},
	{"ENOSPC", "no space left on device"},
	{"EDQUOT", "disk quota exceeded"},
	{"EISDIR", "is a directory"},
	{"ENOTDIR", "not a directory"},
	{"EEXIST", "file exists"},
	{"EBUSY", "resource busy"},
	{"ENOEXEC", "exec format error"},
	{"ENOMEM", "cannot allocate memory"},
	{"EMFILE", "too many open files"},
	{"EAGAIN", "resource temporarily unavailable"},
	{"EADDRINUSE", "address already in use", "address in use"},
	{"EADDRNOTAVAIL", "cannot assign requested address", "address not available"},
	{"EAFNOSUPPORT", "address family not supported"},
	{"ECONNREFUSED", "connection refused"},
	{"ECONNRESET", "connection reset"},
	{"ETIMEDOUT", "connection timed out", "operation timed out"},
	{"EHOSTUNREACH", "no route to host", "host is unreachable"},
	{"ENETUNREACH", "network is unreachable", "network unreachable"},
	{"EPIPE", "broken pipe"},
}

func findErrno(text, lower string) string {
	for _, errno := range errnos {
		symbol := errno[0]
		_, after, spelt := strings.Cut(text, symbol)
		if (spelt && (after == "" || !ascii.IsLetter(after[0]))) || containsAny(lower, errno[1:]...) {
			return symbol
		}
	}
	return ""
}
