package redact

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// pattern finds secrets that have no name beside them.
type pattern struct {
	// hints are lower-case texts, one of which any match contains. Most texts have none, and then nothing is compiled.
	hints []string
	// expression has the secret in its last group that matches. If a group is called "name", it must be a secret's.
	expression lazy.Pattern
}

// word is a shell word: quoted, with the quotes outside the group, or bare.
const word = `(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"';&|-](?:[^\s"'\x60]|\x60[^\s"'.,)])*))`

const keyHeader = `-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:\s|\\n)*`

var patterns = []pattern{
	// Keys and tokens that are known by their form.
	{[]string{"private key"}, lazy.Regexp(keyHeader + `((?s:.*?))(?:\s|\\n)*-----END `)},
	{[]string{"private key"}, lazy.Regexp(keyHeader + `((?:[A-Za-z0-9+/=]{16,}(?:\s|\\n)*)*[A-Za-z0-9+/=]{16,})`)},
	{[]string{"private key"}, lazy.Regexp(`((?:[A-Za-z0-9+/]{60,}\s+)+[A-Za-z0-9+/=]*)\s*-----END [A-Z ]*PRIVATE KEY`)},
	{[]string{"eyj"}, lazy.Regexp(`\b(eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)+)`)},
	{[]string{"akia", "asia", "aiza", "ya29."}, lazy.Regexp(`\b((?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{35}|ya29\.[\w-]{20,})`)},
	{[]string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "npm_", "dckr_pat_", "hf_"},
		lazy.Regexp(`\b((?:gh[pousr]|npm|hf)_[A-Za-z0-9]{30,}|(?:github_pat_|glpat-|dckr_pat_)[\w-]{20,})`)},
	{[]string{"xox", "k_live_", "k_test_", "sk-", "hvs.", "sha256~", "sg."},
		lazy.Regexp(`(?:^|[^\w-])(xox[abeprs]-[\w-]{10,}|[sr]k_(?:live|test)_\w{16,}|sk-(?:[a-z0-9]+-)*\w{20}[\w-]*|` +
			`(?:hvs\.|sha256~)[\w-]{20,}|SG\.[\w-]{20,}\.[\w-]{20,})`)},

	// Headers.
	{[]string{"bearer "}, lazy.Regexp(`(?i)\bbearer +([\w.~+/-]*\d[\w.~+/-]{5,}=*|[\w.~+/-]{5,}\d[\w.~+/-]*=*|[\w.~+/-]{20,}=*)`)},
	{[]string{"authorization"},
		lazy.Regexp(`(?i)authorization\\?["']?[:=] *\[?\\?["']?(?:bearer|basic|token|apikey|negotiate) +([^\s"'\\,\]]+)`)},

	// Addresses and connection strings. A password may hold @ or /, but "host:5000/image@sha256" has none.
	{[]string{"@"}, lazy.Regexp(`://[^\s:/"'\[]*:([^\s"/]+|\d*[^\s\d"'/@,$][^\s"@:]*)@`)},
	{[]string{"@"}, lazy.Regexp(`https?://([\w-]{20,}|[\w-]*\d[\w-]{7,}|[\w-]{7,}\d[\w-]*)@`)},
	{[]string{"@tcp(", "@unix(", "@("}, lazy.Regexp(`\b[\w.-]+:([^\s"/][^\s"]*)@(?:tcp|unix)?\(`)},
	// Go takes the start of a password that has a slash for a port, and quotes it.
	{[]string{"invalid port "}, lazy.Regexp(`@[^\s"]*": invalid port \\?":([^\s"\\]+)`)},
	{[]string{"jdbc:oracle"}, lazy.Regexp(`jdbc:oracle:\w+:\w+/([^\s@]+)@`)},
	{[]string{"sig=", "signature=", "key="}, lazy.Regexp(`(?i)[?&;](?:sig|[\w-]*signature|key)=([\w%+/=.-]{12,})`)},
	{[]string{"hooks.slack.com", "/api/webhooks/", "api.telegram.org"},
		lazy.Regexp(`(?:hooks\.slack\.com/services/|/api/webhooks/|api\.telegram\.org/bot)([\w/:-]{16,})`)},

	// Clients that take a password after a short flag.
	{[]string{"mysql", "mariadb"}, lazy.Regexp(`\b(?:mysql|mariadb)[\w-]* (?:[^\n|;&]* )?-p` + word)},
	{[]string{"-cli"}, lazy.Regexp(`\b(?:redis|valkey|keydb)-cli (?:[^\n|;&]* )?-a +` + word)},
	{[]string{"mongo", "sshpass", " login", "cqlsh"},
		lazy.Regexp(`\b(?:mongo(?:sh|dump|restore)?|sshpass|cqlsh|login) (?:[^\n|;&]*? )??-p +` + word)},
	{[]string{"sqlcmd", "mosquitto_"}, lazy.Regexp(`\b(?:sqlcmd|mosquitto_[ps]ub) (?:[^\n|;&]* )?-P +` + word)}, //nolint:misspell // a broker
	{[]string{"sqlplus", "pdp ", "sqlldr", "rman "},
		lazy.Regexp(`\b(?:sqlplus|(?:ex|im)pdp|sqlldr|rman) (?:[^\n|;&/]* )?[\w=]+/([^\s"'@;]+)`)},
	{[]string{"htpasswd"}, lazy.Regexp(`\bhtpasswd (?:-\w+ )*-\w*b\w* (?:[^\n|;&>"']* )?([^\s|;&>"')]+)`)},
	{[]string{"curl", "etcdctl"}, lazy.Regexp(`\b(?:curl|etcdctl) (?:[^\n|;&]* )?(?:-u *|--user[ =])["']?[^\s:"']+:([^\s"']+)`)},

	// A command line that is printed as a list, and the calls whose arguments a stack trace shows.
	{[]string{`'--`, `"--`}, lazy.Regexp(`["'](?P<name>--[\w.-]+)\\?["'],? *\\?["']([^\s"'\\-][^"'\\\n]*)`)},
	{[]string{"__construct(", "connect(", "connection("},
		lazy.Regexp(`(?i)(?:(?:PDO|mysqli)\w*(?:->|::)\w+|mysqli?_\w*connect|getConnection)` +
			`\((?:Object\(\w+\), )?(?:['"][^'"\n]*['"], ?){2}['"]([^'"\n]+)`)},
	{[]string{"auth('", "ldap_bind("}, lazy.Regexp(`(?:->auth\(|ldap_bind\([^,\n]+, '[^'\n]*', )'([^'\n]+)`)},
	{[]string{"string("}, lazy.Regexp(`\["(?P<name>[\w.-]+)"[^\]\n]*\]=>\s*string\(\d+\) "([^"\n]+)`)},

	// For any other program, -p may be a port, a path or a profile. Those do not mix capitals, small letters and digits.
	{[]string{" -p "}, lazy.Regexp(` -p +['"]?([A-Za-z]*(?:[a-z][A-Z]|[A-Z][a-z])[A-Za-z]*\d[\w!@#%^*+-]*)`)},

	// Statements, configuration and manifests.
	{[]string{"identified ", "password '"}, lazy.Regexp(`(?:(?i:identified (?:with \w+ )?by|with (?:\w+ )*password)|PASSWORD) '([^'\n]+)'`)},
	{[]string{"requirepas", "masterauth "}, lazy.Regexp(`(?m)(?:^|['"] ?)(?:requirepas\w*|masterauth) +` + word)},
	{[]string{" on "}, lazy.Regexp(`\b(?i:user) \S+ on (?:\S+ )*?\\?["']?>([^\s"'\\]+)`)}, // a Redis ACL rule
	{[]string{"set "}, lazy.Regexp(`\b[Ss]et \x60?(?P<name>[A-Z][A-Z0-9_]+)\x60? to ["'\x60]?([^\s"'\x60]*\d[^\s"'\x60.,]*)`)},
	{[]string{" key"}, lazy.Regexp(`(?i)\b(?:api|app|access|secret|private|licen[sc]e|encryption|master|signing) key(?: provided| used)?` +
		`(?::| is| was| ?=) *["']?([\w+/-]*\d[\w+/-]{5,}=*|[\w+/-]{5,}\d[\w+/-]*=*)`)},
	{[]string{"sentinel auth-pass "}, lazy.Regexp(`sentinel auth-pass +\S+ +` + word)},
	{[]string{"</"}, lazy.Regexp(`<(?P<name>[\w.-]+)>([^<\n]+)</`)},
	{[]string{"value"}, lazy.Regexp(`(?i)\bname\\?"?: ?\\?"?(?P<name>[\w.-]+)\\?"?,?\s*\\?"?value\\?"?: ?` +
		`(?:\\?"([^"\n]*[^"\n\\])|'([^'\n]+)|([^\s,"'\\}]+))`)},

	// Programs that print the password that they refuse, or have just made up.
	{[]string{"failed validation", " is weak", " is similar"}, lazy.Regexp(`\bPassword (\S+) (?:failed validation|is weak|is similar)`)},
	{[]string{"neo4j_auth"}, lazy.Regexp(`Invalid value for NEO4J_AUTH: '(.+)'`)},
	{[]string{"password"}, lazy.Regexp(`(?m)(?:GENERATED \w+ PASSWORD|ORACLE PASSWORD FOR [A-Z ]+|` +
		`(?i:(?:generated|temporary) (?:\w+ )?password(?: is)?(?: generated)?(?: for [^\s:]+)?)): +(\S+)\s*$`)},
}

func inPatterns(text string) []span {
	var found []span
	lower := strings.ToLower(text)
	for _, p := range patterns {
		if !containsAny(lower, p.hints) {
			continue
		}
		name := p.expression().SubexpIndex("name")
		for _, match := range p.expression().FindAllStringSubmatchIndex(text, -1) {
			for match[len(match)-1] < 0 {
				match = match[:len(match)-2]
			}
			s := span{match[len(match)-2], match[len(match)-1]}
			if !harmless(text[s.start:s.end]) && (name < 0 || SecretName(text[match[2*name]:match[2*name+1]])) {
				found = append(found, s)
			}
		}
	}
	return found
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
