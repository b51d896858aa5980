// Package release knows which version this is, and can ask which is the latest.
package release

import (
	_ "embed"
	"strconv"
	"strings"

	"slipway/internal/lazy"
)

// The packages take their version from the same file.
//
//go:embed VERSION
var versionFile string

// Version is three numbers, such as "1.4.0".
func Version() string { return strings.TrimSpace(versionFile) }

var tagPattern = lazy.MustCompile(`^v?(\d{1,9})\.(\d{1,9})\.(\d{1,9})(?:[-+][\w.+-]{1,40})?$`)

// numbersOf reads a tag such as "v1.4.0" or "1.4.0-rc.1". It returns nil for anything else.
func numbersOf(tag string) (numbers []int) {
	match := tagPattern.FindStringSubmatch(tag)
	if match == nil {
		return nil
	}
	for _, digits := range match[1:] {
		number, _ := strconv.Atoi(digits) // Nine digits always fit.
		numbers = append(numbers, number)
	}
	return numbers
}
