// Package locale, once imported, keeps Fyne from logging an error at start-up under a locale such as
// C.UTF-8, which names no language.
//
// Go initialises packages in the order of their paths, each once its imports are ready. This one needs
// only os and strings, so it runs before text/template, which Fyne's translations need.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	language, _, _ := strings.Cut(cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), ".")
	if language == "C" || language == "POSIX" {
		_ = os.Setenv("LANGUAGE", "en")
	}
}
