package manifests

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"
)

const downloadTimeout = 30 * time.Second

func (l *loader) download(address string) error {
	parsed, err := url.Parse(address)
	if err != nil {
		return errors.New("the URL given to -f is not valid") // the parser's error would quote all of it
	}
	// The query, the password and even the user may be a credential.
	parsed.User, parsed.RawQuery, parsed.Fragment = nil, "", ""
	name := parsed.String()
	response, err := (&http.Client{Timeout: downloadTimeout}).Get(address)
	if err != nil {
		// The client's own wrapping quotes the query.
		return fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: the server answered %s", name, response.Status)
	}
	return l.loadStream(name, response.Body)
}
