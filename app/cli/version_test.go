package cli

import (
	"os"
	"testing"

	"slipway/internal/release"
)

func TestVersionIsPrintedWithoutOpeningTheFile(t *testing.T) {
	s := newShell(t)
	s.equal(s.run("--version"), "slipway version "+release.Version()+"\n")
	_, err := os.Stat(s.db)
	s.equal(os.IsNotExist(err), true)
}
