package redact

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/evidence"
)

// commonWords are the words that logs use, and that people also choose as passwords.
// Masking them everywhere would make the text unreadable, and give the password away.
const commonWords wordList = " a an and are be can db for has in is it must not of or the to was with " +
	"access account address admin administrator application argument authentication backend backup broker cassandra certificate " +
	"change changed changeit client closed cluster command config configuration connect connection container controller couchdb " +
	"create credential credentials database debug default demo denied deploy deployment develop developer development directory docker " +
	"domain elastic elasticsearch environment error example exception exists failed failure fatal file found frontend grafana guest " +
	"health hello hidden image initial insecure instance internal jenkins kafka keycloak keystore kibana kubernetes letmein listen local " +
	"localhost login manager mariadb master memory message migration minio module mongo mongodb monitor mysql neo4j network nginx " +
	"nothing openshift opensearch operator oracle pass passwd password passwords permission please postgres postgresql primary private " +
	"process production project public python rabbit rabbitmq readonly redhat redis refused registry replica replication replicator " +
	"request root runtime sample secret secrets secure security server service session socket something staging start started startup " +
	"status storage system temporary test testing timeout token tomcat unknown unused update user username value variable version volume " +
	"warning welcome wordpress worker wrong zookeeper "

const (
	// shortestKnown is the least length at which a value is unlikely to occur by chance as a word,
	// and shortestDistinct that at which it is unlikely to occur inside another.
	shortestKnown    = 6
	shortestDistinct = 8
	// nameSuffixes are the last words of variables whose values are names, which errors repeat.
	nameSuffixes wordList = " user username db database dbname name host hostname "
)

// Secrets are the secret values that a set spells out, in each form in which a program may print them.
type Secrets []string

// Learn collects the secrets in the set's settings, and in the Secrets that its pods use. One that is also a name there is left out.
func Learn(set *evidence.Set) Secrets {
	if set == nil {
		return nil
	}
	values, names := map[string]bool{}, map[string]bool{}
	walk(set, visitor{
		name:  func(name string) { names[name] = true },
		prose: func(text string) string { return text },
		setting: func(name, text string, secrets []span) string {
			for _, s := range secrets {
				// A copy of an object is masked as a whole, but its parts, such as an image's name, are no secrets.
				if value := strings.TrimSpace(text[s.start:s.end]); !isObjectCopy(value) {
					values[value] = true
				}
			}
			if len(secrets) == 0 && nameSuffixes.has(lastWord(name)) {
				names[text] = true
			}
			return text
		},
	})
	for keys, value := range set.Held() {
		value = strings.TrimSpace(value)
		secrets := inSecret(keys, value)
		for _, secret := range secrets {
			values[secret] = true
		}
		if len(secrets) == 0 && nameSuffixes.has(lastWord(keys[0])) {
			names[value] = true
		}
	}
	var k Secrets
	for value := range values {
		if len(value) >= shortestKnown && !commonWords.has(strings.ToLower(value)) && !partOfName(value, names) {
			k = append(k, spellings(value)...)
		}
	}
	slices.Sort(k)
	return slices.Compact(k)
}

func partOfName(value string, names map[string]bool) bool {
	for name := range names {
		if strings.Contains(name, value) {
			return true
		}
	}
	return false
}

func spellings(value string) []string {
	quoted := strconv.Quote(value)
	forms := []string{value, quoted[1 : len(quoted)-1], url.QueryEscape(value), base64.RawStdEncoding.EncodeToString([]byte(value))}
	if decoded, err := url.PathUnescape(value); err == nil && len(decoded) >= shortestKnown {
		forms = append(forms, decoded)
	}
	// Logs break a value at its line ends, and NEO4J_AUTH and its like are "user/password".
	for _, part := range strings.FieldsFunc(value, func(r rune) bool { return r == '\n' || r == '/' || r == ':' || r == ' ' }) {
		if (unmistakable(part) && strings.HasSuffix(value, part)) || len(part) >= 4*shortestDistinct {
			forms = append(forms, part)
		}
	}
	return forms
}

// unmistakable reports whether the value is a secret wherever it occurs, even inside a longer word.
func unmistakable(value string) bool {
	return len(value) >= shortestDistinct && !wordlike(value) && !ascii.All(value, ascii.IsDigit)
}

// InText reports whether a text holds one of the secrets, of those that cannot be there by chance.
func (k Secrets) InText(text string) bool {
	return slices.ContainsFunc(k, func(value string) bool { return unmistakable(value) && strings.Contains(text, value) })
}

// in finds the known secrets in a text.
func (k Secrets) in(text string) []span {
	if len(k) == 0 {
		return nil
	}
	return append(alsoDecoded(text, k.verbatim), k.cut(text)...)
}

// cut finds what is left of a secret on either side of the ellipsis in a text that was shortened.
func (k Secrets) cut(text string) (found []span) {
	const ellipsis, shortest = "…", 4
	for from := 0; strings.Contains(text[from:], ellipsis); {
		at := from + strings.Index(text[from:], ellipsis)
		from = at + len(ellipsis)
		before, after := strings.TrimSuffix(text[:at], " "), strings.TrimPrefix(text[from:], " ")
		start := len(text) - len(after)
		for _, value := range k {
			for n := shortest; n < len(value); n++ {
				if strings.HasSuffix(before, value[:n]) {
					found = append(found, span{len(before) - n, len(before)})
				}
				if strings.HasPrefix(after, value[len(value)-n:]) {
					found = append(found, span{start, start + n})
				}
			}
		}
	}
	return found
}

func (k Secrets) verbatim(text string) []span {
	var found []span
	for _, value := range k {
		for from := 0; ; {
			i := strings.Index(text[from:], value)
			if i < 0 {
				break
			}
			s := span{from + i, from + i + len(value)}
			if (unmistakable(value) || standsAlone(text, s)) && !namesSecret(text, s) {
				found = append(found, s)
			}
			from = s.end
		}
	}
	return found
}

func standsAlone(text string, s span) bool {
	after := strings.TrimPrefix(text[s.end:], ".")
	return (s.start == 0 || !isNameByte(text[s.start-1])) && (after == "" || !isNameByte(after[0]))
}

// namesSecret recognises the API server's `secret "NAME" not found`: the variable held a Secret's name, not its value.
func namesSecret(text string, s span) bool {
	before := strings.TrimSuffix(strings.TrimRight(text[:s.start], `\" `), "s")
	after := strings.TrimLeft(text[s.end:], `\" `)
	return strings.HasSuffix(before, "secret") && (strings.HasPrefix(after, "not found") || strings.HasPrefix(after, "is forbidden"))
}

// Text masks these secrets in a text, and all that looks like a secret.
func (k Secrets) Text(text string) string { return mask(text, append(inText(text), k.in(text)...)) }
