package desktop

import (
	"os"
	goruntime "runtime"
)

// engineOptions are for WebKitGTK's JavaScript engine, which takes them only from the environment.
var engineOptions = map[string]string{
	// It lets garbage pile up in proportion to the machine's memory. This is no limit: it only collects sooner.
	"JSC_forceRAMSize": "67108864",
	// Its last compiler is for long computations. Here it only took memory, and a core from the page.
	"JSC_useFTLJIT": "false",
}

// tuneEngine sets the options that the user has not. Call undo once the page runs, so that no browser opened from it inherits them.
func tuneEngine() (undo func()) {
	var set []string
	for name, value := range engineOptions {
		if goruntime.GOOS == "linux" && os.Getenv(name) == "" && os.Setenv(name, value) == nil {
			set = append(set, name)
		}
	}
	return func() {
		for _, name := range set {
			_ = os.Unsetenv(name) // The name is valid.
		}
	}
}
