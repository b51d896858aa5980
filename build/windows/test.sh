#!/bin/sh
# Installs, uses, upgrades and uninstalls Slipway under Wine, in a Windows of its own.
# Usage: build/windows/test.sh INSTALLER VERSION
# shellcheck disable=SC1003 # Windows paths end in backslashes.
set -eu

installer=$(realpath "$1")
version=$2
work=$(mktemp -d)
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
unset SLIPWAY_DB SLIPWAY_HOME SLIPWAY_LANG
trap 'wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT
cd "$work"

# check WHAT COMMAND...
check() {
	what=$1
	shift
	"$@" || { echo "FAILED: $what" >&2; exit 1; }
	echo "ok: $what"
}

same() { [ "$1" = "$2" ] || { printf '   got %s\n  want %s\n' "$1" "$2" >&2; return 1; }; }

fails() { ! "$@" >/dev/null 2>&1; }

# Wine gives programs no use of a terminal or a file as standard input, so they get a pipe.
slipway() { : | wine "$folder/slipway.exe" "$@"; }

# Prints the type and the text of the user's PATH, or nothing if there is none.
user_path() {
	wine reg export 'HKCU\Environment' environment.reg /y >/dev/null
	iconv -f UTF-16 -t UTF-8 environment.reg | tr -d '\r' | sed -e ':a' -e '/\\$/{N;s/\\\n *//;ba' -e '}' | grep -i '^"Path"=' || true
}

# set_path TYPE TEXT
set_path() { wine reg add 'HKCU\Environment' /v Path /t "$1" /d "$2" /f >/dev/null; }

# path_with TYPE TEXT: what user_path would print for that value. It leaves the PATH set to it.
path_with() { set_path "$@" && user_path; }

# The uninstaller restarts itself from a copy and returns at once. Given _?=, this copy does the work itself.
uninstall() {
	cp "$folder/uninstall.exe" uninstall.exe
	wine uninstall.exe /S "_?=$(winepath -w "$folder")"
}

data() { (cd "$local/Slipway" && find . -type f -exec cksum {} + | sort); }

make_windows() {
	wine wineboot --init >/dev/null 2>&1
	wine winecfg -v win10
	# Go needs ProcessPrng, which Wine has only since 8.15. An older function takes the same arguments.
	library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
	if [ ! -e "$library" ]; then
		printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >prng.def
		x86_64-w64-mingw32-as -o empty.o </dev/null
		x86_64-w64-mingw32-ld --shared --entry 0 -o "$library" empty.o prng.def
	fi
	user=$WINEPREFIX/drive_c/users/$(id -un)
	local=$user/AppData/Local
	folder=$local/Programs/Slipway
	entry=$(winepath -w "$folder")
}

use_command_line() {
	check "the version is $version" same "$(slipway --version)" "slipway version $version"
	printf '# Garden\r\n## Beds\r\n- Dig\r\n- 播种\r\n## Pond\r\n' >"需求 1.md"
	slipway import "需求 1.md"
	check "the data is in the user's local folder" test -f "$local/Slipway/slipway.db"
	tasks=$(slipway list --json)
	check "the tasks are listed" same "$(printf %s "$tasks" | grep -o '"title":"[^"]*"' | cut -d'"' -f4 | xargs)" "Beds Dig 播种 Pond"
	slipway backup
	slipway backup "备份 1.db"
	slipway trash 1
	check "a change shows" test "$(slipway list --json)" != "$tasks"
	slipway restore "备份 1.db"
	check "a restore brings the tasks back" same "$(slipway list --json)" "$tasks"
	check "the file is sound" slipway check
}

# Writes the keys that Wails does when it first sends a notification.
pretend_notification() {
	class='{11111111-2222-3333-4444-555555555555}'
	wine reg add 'HKCU\Software\Classes\AppUserModelId\slipway-desktop.exe' /v CustomActivator /d "$class" /f >/dev/null
	wine reg add "HKCU\\Software\\Classes\\CLSID\\$class\\LocalServer32" /ve /d "\"$entry\\slipway-desktop.exe\" %1" /f >/dev/null
	wine reg add 'HKCU\Software\slipway-desktop.exe\NotificationCategories' /v Categories /d '{}' /f >/dev/null
}

keys_of_ours() {
	wine reg export 'HKCU\Software' software.reg /y >/dev/null
	iconv -f UTF-16 -t UTF-8 software.reg | grep -i slipway || true
}

refuse_while_running() {
	mkfifo requests
	wine "$folder/slipway.exe" mcp <requests >answers &
	exec 3>requests
	echo '{"jsonrpc": "2.0", "id": 1, "method": "ping"}' >&3
	timeout 60 sh -c 'until [ -s answers ]; do sleep 0.2; done'
	check "an upgrade stops while the program runs" fails wine "$installer" /S
	check "so does uninstalling" fails uninstall
	exec 3>&-
	wait $!
}

whole_life() {
	long="%SystemRoot%\\工具$(seq -f ';C:\Tools\number %g' 300 | tr -d '\n')"
	during=$(path_with REG_EXPAND_SZ "$long;$entry")
	before=$(path_with REG_EXPAND_SZ "$long")
	check "it installs" wine "$installer" /S
	check "a PATH of over 5,000 characters gains the folder" same "$(user_path)" "$during"
	check "it is in the Start menu" test -f "$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Slipway.lnk"
	use_command_line
	refuse_while_running

	saved=$(data)
	echo old >"$folder/slipway.exe"
	check "it upgrades" wine "$installer" /S
	check "the upgrade leaves the data alone" same "$(data)" "$saved"
	check "the upgrade leaves the PATH alone" same "$(user_path)" "$during"
	check "the new program has the tasks" same "$(slipway list --json)" "$tasks"

	saved=$(data)
	pretend_notification
	cp "备份 1.db" "$folder/mine.db"
	check "it uninstalls" uninstall
	check "the data is as it was" same "$(data)" "$saved"
	check "only the user's own file is left in the folder" same "$(ls -A "$folder")" mine.db
	check "the PATH is as it was" same "$(user_path)" "$before"
	check "no registry key is left" same "$(keys_of_ours)" ""
	check "no shortcut is left" same "$(find "$user" -name 'Slipway.lnk')" ""
	rm -r "$folder"
}

# round_trip WHAT BEFORE DURING [OPTION]
round_trip() {
	during=$(path_with REG_SZ "$3")
	before=$(path_with REG_SZ "$2")
	wine "$installer" /S ${4:+"$4"}
	check "$1: installed" same "$(user_path)" "$during"
	uninstall
	check "$1: uninstalled" same "$(user_path)" "$before"
}

other_paths() {
	round_trip "a PATH that ends in a semicolon" 'C:\a;' "C:\\a;$entry;"
	round_trip "a PATH with a longer namesake" "$entry 2" "$entry 2;$entry"
	round_trip "a PATH to which the user added the folder" "$entry;C:\\a" "$entry;C:\\a"
	round_trip "/NOPATH" 'C:\a' 'C:\a' /NOPATH

	during=$(path_with REG_EXPAND_SZ "$entry")
	wine reg delete 'HKCU\Environment' /v Path /f >/dev/null
	wine "$installer" /S
	check "no PATH: installed" same "$(user_path)" "$during"
	wine "$installer" /S /NOPATH
	check "no PATH: upgraded with /NOPATH" same "$(user_path)" ""

	wine "$installer" /S
	check "an upgrade remembers /NOPATH" same "$(user_path)" ""
	uninstall
	check "the folder is gone" test ! -e "$folder"
}

make_windows
whole_life
other_paths
