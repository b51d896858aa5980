package desktop

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"strings"
)

// avoidXIM keeps GTK from its "xim" input module, with which WebKitGTK paints nothing more once a text field has the focus.
func avoidXIM() {
	if modules := insteadOfXIM(os.Getenv); runtime.GOOS == "linux" && modules != "" {
		_ = os.Setenv("GTK_IM_MODULE", modules) // The name is valid.
	}
}

// ximLanguages are those for which GTK may choose that module by itself, unless it runs on Wayland.
var ximLanguages = []string{"ja", "ko", "th", "zh"}

// insteadOfXIM lists the modules for GTK to try in turn, or none if its own choice is safe.
func insteadOfXIM(getenv func(string) string) string {
	chosen := getenv("GTK_IM_MODULE")
	language, _, _ := strings.Cut(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")), "_")
	mayChooseXIM := chosen == "" && getenv("WAYLAND_DISPLAY") == "" && slices.Contains(ximLanguages, language)
	if chosen != "xim" && !mayChooseXIM {
		return ""
	}
	const plain = "gtk-im-context-simple"
	// An input method, such as Fcitx or IBus, has a module of the name that it gives here.
	if name, isNamed := strings.CutPrefix(getenv("XMODIFIERS"), "@im="); isNamed && name != "xim" {
		return strings.ToLower(name) + ":" + plain
	}
	return plain
}
