package desktop

import (
	"strings"
	"testing"
)

func TestOnlyXIMIsReplaced(t *testing.T) {
	for environment, want := range map[string]string{
		"LANG=zh_CN.UTF-8":                           "gtk-im-context-simple",
		"LANG=zh_CN.UTF-8 XMODIFIERS=@im=fcitx":      "fcitx:gtk-im-context-simple",
		"GTK_IM_MODULE=xim XMODIFIERS=@im=SCIM":      "scim:gtk-im-context-simple",
		"GTK_IM_MODULE=xim XMODIFIERS=@im=xim":       "gtk-im-context-simple",
		"LANG=zh_CN.UTF-8 GTK_IM_MODULE=ibus":        "",
		"LANG=zh_CN.UTF-8 WAYLAND_DISPLAY=wayland-0": "",
		"LANG=zh_CN.UTF-8 LC_ALL=pt_BR.UTF-8":        "",
		"LANG=en_US.UTF-8 XMODIFIERS=@im=ibus":       "",
	} {
		values := map[string]string{}
		for setting := range strings.FieldsSeq(environment) {
			name, value, _ := strings.Cut(setting, "=")
			values[name] = value
		}
		if got := insteadOfXIM(func(name string) string { return values[name] }); got != want {
			t.Errorf("%s: got %q, want %q", environment, got, want)
		}
	}
}
