package redact

import (
	"slices"
	"strings"

	"github.com/why-crash/why-crash/pkg/internal/ascii"
)

// wordList is a list of lower-case words, each between spaces. It costs nothing at start-up.
type wordList string

func (l wordList) has(word string) bool {
	return word != "" && !strings.Contains(word, " ") && strings.Contains(string(l), " "+word+" ")
}

const (
	// secretEndings also count when they are glued on, as in PGPASSWORD.
	secretEndings = "password passwords passwd passphrase secret token apikey accesskey secretkey privatekey masterkey credential credentials"
	// secretLastWords are secrets as the last word of a name, and mere topics elsewhere: BASIC_AUTH, but AUTH_REALM.
	secretLastWords wordList = " pass pwd pw psk pat auth authorization cookie creds salt pepper requirepass masterauth " +
		"rootpw bindpw dbpass dbpwd adminpass rootpass userpass storepass keypass sshpass "
	// descriptorWords make a name say something about a secret, rather than hold it.
	descriptorWords wordList = " file files filename path paths dir directory folder location mount volume name names namespace " +
		"ref id ids arn url uri endpoint host port addr address server ttl timeout expiry expiration expire expires lifetime age duration " +
		"interval seconds minutes hours days length len size min max count limit policy type kind method mode format algorithm encoding " +
		"encryption provider backend store source manager engine plugin class header prefix field env var audience issuer scope " +
		"enabled enable disabled required optional reset rotation refresh check command cmd stdin version region user username " +
		"authentication error exception sha digest checksum commit revision hash "
	// versionWords say which of several a secret is, or how it is written: API_KEY_PROD, PRIVATE_KEY_B64.
	versionWords wordList = " prod production staging stage dev test qa uat live old new current previous primary secondary " +
		"v b base hex pem json encoded raw plain value data content "
	// switchWords make a name turn something on or off.
	switchWords wordList = " allow random onetime use enable disable skip generate automount no ask checksum "
	// plainKeys are the words before "key" that make it an identifier.
	plainKeys wordList = " public pub partition sort primary foreign routing cache label topology annotation taint selector config " +
		"configmap map object row index group lock idempotency gpg unknown missing invalid duplicate "
	// objectSecrets are the words before "secret" that make it the name of a Secret.
	objectSecrets wordList = " tls pull existing cert certificate ca k8s kube kubernetes config "
	// proxyWords are the words before "pass" in a web server's directives.
	proxyWords wordList = " proxy fastcgi uwsgi grpc scgi "
)

// SecretName reports whether the name of a variable, flag, header or field suggests that its value is a secret.
// DB_PASSWORD and apiKey do; PASSWORD_FILE, SECRET_NAME and ALLOW_EMPTY_PASSWORD do not.
func SecretName(variable string) bool {
	words := nameWords(variable)
	return variable != "PWD" && !slices.ContainsFunc(words, switchWords.has) && secretWords(variable, words)
}

// secretWords is SecretName for a name that may also be a switch's.
func secretWords(variable string, words []string) bool {
	for len(words) > 1 && versionWords.has(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return false
	}
	last, before := words[len(words)-1], ""
	if len(words) > 1 {
		before = words[len(words)-2]
	}
	switch {
	case last == "key" || last == "keys":
		return before != "" && !plainKeys.has(before)
	case last == "secret" && objectSecrets.has(before):
		return false
	case last == "pass" && proxyWords.has(before) && variable == strings.ToLower(variable):
		return false
	case secretLastWords.has(last), before == "secret" && last == "id", last == "hash" && secretWord(before):
		return true
	}
	for _, word := range slices.Backward(words) {
		if secretWord(word) {
			return true
		}
		if descriptorWords.has(word) {
			return false
		}
	}
	return false
}

func secretWord(word string) bool {
	for ending := range strings.SplitSeq(secretEndings, " ") {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

// nameWords splits a name at punctuation, digits and changes of case, and lowers it.
func nameWords(name string) []string {
	var words []string
	start := 0
	for i := 0; i <= len(name); i++ {
		// A digit belongs to a word only between letters, as in k8s.
		innerDigit := i > start && i+1 < len(name) && ascii.IsDigit(name[i]) && ascii.IsLower(name[i+1])
		inWord := innerDigit || (i < len(name) && ascii.IsLetter(name[i]))
		if inWord && (i == start || !ascii.IsUpper(name[i]) || !ascii.IsLower(name[i-1])) {
			continue
		}
		if i > start {
			words = append(words, strings.ToLower(name[start:i]))
		}
		if start = i; !inWord {
			start++
		}
	}
	return words
}

func lastWord(name string) string {
	if words := nameWords(name); len(words) > 0 {
		return words[len(words)-1]
	}
	return ""
}

func isName(text string) bool { return text != "" && ascii.All(text, isNameByte) }

func isNameByte(c byte) bool { return ascii.IsAlnum(c) || c == '_' || c == '-' || c == '.' }
