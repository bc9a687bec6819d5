package near

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
	"github.com/why-crash/why-crash/pkg/internal/lazy"
)

// Relation says how likely two names are to stand for one thing. The likeliest comes first.
type Relation int

// The values of Relation.
const (
	// Typo is a slip of the keyboard: databse and database.
	Typo Relation = iota
	// Variant is the same words in another case, number or punctuation: db_password and DB-PASSWORDS.
	Variant
	// Similar may be either one thing or two: cart and card, db-pass and db-password.
	Similar
	// Different has another word: orders-db and users-db.
	Different
	// Sibling is another member of one family: shop-a and shop-b, db-prod and db-staging.
	Sibling
)

var (
	// qualifiers tell the members of a family apart, even where only one name has any.
	qualifiers = strings.Fields("prod production prd live stage staging stg preprod nonprod dev development test testing tst qa uat sit " +
		"sandbox demo preview canary blue green alpha beta old new legacy next previous backup bak copy " +
		"ro read reader readonly replica replicas replication secondary standby slave follower root admin superuser " +
		"east west north south eu us uk ap emea apac internal external public private")
	// counterparts do so only against each other: redis-master may well be what redis was meant to be.
	counterparts = strings.Fields("rw write writer primary master leader main client server source target src dst in out input output " +
		"inbound outbound ingress egress import export min max encrypt decrypt request response authn authz hot cold " +
		"host port user uid gid pid uuid http https ws wss ftp ftps sftp smtp smtps imap imaps ldap ldaps amqp amqps tcp udp rpc grpc " +
		"tls mtls mysql mssql key crt ca")
	// fillers say what kind of object a name is for, and not which.
	fillers = strings.Fields("my the app secret secrets credentials creds auth config configmap configuration conf cfg cm settings env " +
		"svc service pvc claim volume vol data storage sa account")

	word          = lazy.Regexp(`[A-Z]?[a-z]+|[A-Z]+|\d+|[^\x00-\x7f]+`)
	kustomizeHash = lazy.Regexp(`-[245-9bcdfghkmt]{10}$`)
)

// Unhashed is a name without the hash of its content that a generator of kustomize appends.
func Unhashed(name string) string { return kustomizeHash().ReplaceAllString(name, "") }

// Relate compares two names word by word.
func Relate(a, b string) Relation {
	bareA, bareB := Unhashed(a), Unhashed(b)
	relation := relateWords(words(bareA), words(bareB))
	if bareA != a || bareB != b {
		return max(relation, Similar)
	}
	return relation
}

func relateWords(a, b []string) Relation {
	switch {
	case !slices.Equal(numbers(a), numbers(b)):
		if len(without(a, b)) == len(a) && distance(strings.Join(a, ""), strings.Join(b, "")) > 2 {
			return Different
		}
		return Sibling
	case strings.Join(a, "") == strings.Join(b, ""):
		return Variant
	}
	left, right := without(a, b), without(b, a)
	x, y := strings.Join(left, ""), strings.Join(right, "")
	switch {
	case x == "" || y == "":
		if slices.ContainsFunc(slices.Concat(left, right), qualifies) {
			return Sibling
		}
		return Similar
	case slices.ContainsFunc(left, distinguishes) && slices.ContainsFunc(right, distinguishes):
		return Sibling
	}
	relation := relateSpelling(x, y)
	if relation == Different && (allFillers(left) || allFillers(right)) {
		return Similar
	}
	return relation
}

// relateSpelling compares the parts in which two names differ.
func relateSpelling(x, y string) Relation {
	if len(x) > len(y) {
		x, y = y, x
	}
	edits, last := distance(x, y), len(x)-1
	switch {
	case x+"s" == y && len(x) > 2:
		return Variant
	case len(x) == len(y) && edits == 1:
		return relateSameLength(x, y)
	case len(x) < 3 && len(y) < 4:
		return Sibling // a code, as of a region or team
	case abbreviates(x, y):
		// A letter at the end may be a label, as in shopb.
		if labelled := y[:len(y)-1] == x && y[last+1] == 'b'; !labelled && (edits == 1 || edits == 2 && len(x) > 7) {
			return Typo
		}
		return Similar
	case edits <= len(y)/4, strings.Contains(y, x):
		return Similar
	}
	return Different
}

// relateSameLength compares words with one letter replaced, or two swapped.
func relateSameLength(x, y string) Relation {
	at := 0
	for x[at] == y[at] {
		at++
	}
	atEnd := at == len(x)-1
	switch {
	case !atEnd && x[at+1] != y[at+1]:
		return Typo
	case len(x) < 3, atEnd && max(x[at], y[at])-min(x[at], y[at]) == 1, atEnd && max(x[at], y[at]) <= 'd':
		return Sibling // tenanta and tenantb
	case len(x) < 6 || at == 0 || atEnd:
		return Similar // as often as not, that is another word
	}
	return Typo
}

// abbreviates reports whether short is long with letters left out, other than its first.
func abbreviates(short, long string) bool {
	matched := 0
	for i := range len(long) {
		if matched < len(short) && long[i] == short[matched] {
			matched++
		}
	}
	return matched == len(short) && short[0] == long[0]
}

func words(name string) []string {
	found := word().FindAllString(name, -1)
	for i := range found {
		found[i] = strings.ToLower(found[i])
	}
	return found
}

func numbers(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !ascii.IsDigit(word[0]) })
}

func without(words, others []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(others, word) })
}

// qualifies leaves out the v of a version, which v1.2 has and 1.2 lacks.
func qualifies(word string) bool {
	return len(word) == 1 && word != "v" || slices.Contains(qualifiers, word)
}

func distinguishes(word string) bool { return qualifies(word) || slices.Contains(counterparts, word) }

func allFillers(words []string) bool { return len(without(words, fillers)) == 0 }
