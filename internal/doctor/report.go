// Package doctor is the report of `bot doctor`: one line for each check.
package doctor

import (
	"fmt"
	"io"
)

// Report prints each finding as it is made.
type Report struct {
	Out io.Writer
	// Failures counts the checks that have failed.
	Failures int
}

// Pass reports a check that found nothing wrong.
func (r *Report) Pass(check, format string, args ...any) { r.print("ok", check, format, args) }

// Note reports what is not known, or need not be mended before the bot is started.
func (r *Report) Note(check, format string, args ...any) { r.print("note", check, format, args) }

// Fail reports a fault, and how to mend it.
func (r *Report) Fail(check, format string, args ...any) {
	r.Failures++
	r.print("FAIL", check, format, args)
}

func (r *Report) print(verdict, check, format string, args []any) {
	_, _ = fmt.Fprintf(r.Out, "%-4s  %-11s  %s\n", verdict, check, fmt.Sprintf(format, args...)) // the exit code tells too
}
