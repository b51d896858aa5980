#!/bin/sh
# Makes a Debian package of a tree that is laid out as /usr.
# Usage: build/linux/deb.sh TREE VERSION FOLDER
set -eu
umask 022

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/slipway
mkdir -p "$root/DEBIAN"
cp -R "$1" "$root/usr"

# dpkg-shlibdeps names the packages of the libraries that the window links. It insists on a source package around it.
printf 'Source: slipway\n\nPackage: slipway\nArchitecture: any\n' >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O --warnings=0 "$root/usr/bin/slipway-desktop")

cat >"$root/DEBIAN/control" <<CONTROL
Package: slipway
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: The Slipway authors
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#shlibs:Depends=}
Recommends: fonts-noto-cjk, xdg-utils
Section: misc
Priority: optional
Description: local-first kanban that reads PRDs
 Slipway turns a spec, in English or Chinese, into a tree of tasks to plan on a
 board, a table, a Gantt chart and a calendar. Everything is in one SQLite file.
CONTROL
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$root" "$3"
