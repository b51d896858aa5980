#!/bin/sh
# Installs the system packages that a job needs and that are missing.
# Usage: build/setup.sh window|test|bench|deb|installer|wine
set -eu

missing=""

# need PACKAGE CHECK...: notes the Debian package if the check fails.
need() {
	package=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $package"
}

has_browser() {
	[ -n "${CHROMIUM:-}" ] || command -v chromium || command -v chromium-browser || command -v google-chrome
}

has_chinese_font() { fc-list :lang=zh-cn | grep -q .; }

has_accessibility_bus() { [ -e /usr/share/dbus-1/services/org.a11y.Bus.service ]; }

if [ "$(uname)" = Darwin ]; then
	xcode-select -p >/dev/null || { echo "Install Apple's compiler first: xcode-select --install" >&2; exit 1; }
	[ "$1" = window ] || command -v shellcheck >/dev/null || { echo "Install ShellCheck first: brew install shellcheck" >&2; exit 1; }
	exit 0
fi

case $1 in
window | test)
	need build-essential command -v cc
	need pkg-config command -v pkg-config
	need libgtk-3-dev pkg-config --exists gtk+-3.0
	need libwebkit2gtk-4.1-dev pkg-config --exists webkit2gtk-4.1
	need fonts-noto-cjk has_chinese_font
	;;
bench)
	need taskwarrior command -v task
	;;
deb)
	need dpkg-dev command -v dpkg-shlibdeps
	need perl command -v shasum
	;;
installer)
	need nsis command -v makensis
	need zip command -v zip
	;;
wine)
	need "wine wine64" command -v wine
	need binutils-mingw-w64-x86-64 command -v x86_64-w64-mingw32-ld
	need "xvfb xauth" command -v xvfb-run
	;;
esac
if [ "$1" = test ]; then
	need chromium has_browser
	# The browser tests take about half the time in it. Only Debian packages it.
	if [ -z "${CHROMIUM:-}" ] && grep -qx ID=debian /etc/os-release; then
		need chromium-headless-shell command -v chromium-headless-shell
	fi
	need at-spi2-core has_accessibility_bus
	need dbus command -v dbus-run-session
	need xvfb command -v xvfb-run
	for program in xauth xdotool xclip openbox dunst shellcheck; do
		need "$program" command -v "$program"
	done
fi
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
	echo "Install these with your package manager, then try again (Debian's names):$missing" >&2
	exit 1
fi

echo "Installing with apt:$missing"
as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}
as_root apt-get update -qq
# shellcheck disable=SC2086 # Each word is a package.
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
