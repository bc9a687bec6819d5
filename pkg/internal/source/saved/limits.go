package saved

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/why-crash/why-crash/pkg/internal/source/saved/objects"
	"github.com/why-crash/why-crash/pkg/internal/source/saved/paste"
)

// limits bound the time and memory that input can take.
type limits struct {
	files int
	// nesting counts archives within archives; a .tar.gz is one.
	nesting int
	// unpacked is the size of everything that is read from archives.
	unpacked int64
	// ratio is how many times its size an archive may unpack to, once that is more than ratioFrom.
	ratio, ratioFrom int64
	// buffered is the size of what has to be held whole: a zip archive that is not a file, or one command's text output.
	buffered int64
}

var standardLimits = limits{files: 500_000, nesting: 4, unpacked: 64 << 30, ratio: 500, ratioFrom: 512 << 20, buffered: 256 << 20}

// limitError says that a limit was reached. It ends the run, while other errors lose only the file in which they occur.
type limitError struct{ error }

func limitErrorf(format string, values ...any) error {
	return limitError{fmt.Errorf(format, values...)}
}

func isFatal(err error) bool {
	return errors.As(err, new(limitError)) || errors.Is(err, paste.ErrLongLine) || errors.Is(err, objects.ErrTooLarge) ||
		errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// countingReader counts what is read, and stops when check fails.
type countingReader struct {
	io.Reader
	count *int64
	check func() error
}

func (r countingReader) Read(p []byte) (int, error) {
	if err := r.check(); err != nil {
		return 0, err
	}
	n, err := r.Reader.Read(p)
	*r.count += int64(n)
	return n, err
}

// checkUnpacked refuses an archive that is known to unpack to this size.
func (w *walker) checkUnpacked(size, packed int64) error {
	switch {
	case size > w.limits.unpacked || size < 0:
		return limitErrorf("it unpacks to more than the limit of %d GiB", w.limits.unpacked>>30)
	case size > w.limits.ratioFrom && size/w.limits.ratio > packed:
		return limitErrorf("it unpacks to more than the limit of %d times its size", w.limits.ratio)
	}
	return w.ctx.Err()
}

// readWhole reads what cannot be streamed.
func (l *limits) readWhole(r io.Reader, what string) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, l.buffered+1))
	if int64(len(data)) > l.buffered {
		return nil, limitErrorf("it holds %s larger than the limit of %d MiB", what, l.buffered>>20)
	}
	return data, err
}
