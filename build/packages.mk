# Packages and installing. The Makefile includes this.

VERSION := $(shell cat internal/release/VERSION)
ARCH = $(shell go env GOARCH)
DIST := build/dist
STAGE := $(BIN)/stage
NOTICES := THIRD-PARTY-NOTICES.txt
INSTALLER := $(DIST)/slipway-$(VERSION)-windows-amd64-setup.exe
LARGEST_INSTALLER := 10000000
WINRES_VERSION := v0.3.3
WINRES := $(BIN)/tools/$(WINRES_VERSION)/go-winres

# $(call release,FLAGS) builds without symbols or this computer's paths, and with more flags for the linker.
release = go build -trimpath -ldflags '-s -w $(LINK) $(1)'

# $(call programs,FOLDER,ARCHITECTURE) builds both programs for this system.
define programs
	@sh build/setup.sh window
	GOARCH=$(2) CGO_ENABLED=0 $(call release,) -o $(1)/slipway ./cmd/slipway
	GOARCH=$(2) CGO_ENABLED=1 $(call release,) -tags $(DESKTOP_TAGS) -o $(1)/slipway-desktop .
endef

.PHONY: dist dist-afresh dist-folder dist-linux dist-windows dist-macos linux-tree windows-programs install uninstall test-wine

dist: dist-afresh $(if $(filter Darwin,$(shell uname)),dist-macos,dist-linux dist-windows)
	cd $(DIST) && shasum -a 256 slipway* >SHA256SUMS
	@ls -l $(DIST)

# It starts empty, so that the checksums cover one version.
dist-afresh:
	rm -rf $(DIST)

dist-folder:
	mkdir -p $(DIST)

# Linux. One tree, laid out as a prefix, becomes the .deb, the tarball and what "make install" copies.

PREFIX ?= $(HOME)/.local
TREE := $(STAGE)/slipway-$(VERSION)
ENTRY := share/applications/slipway.desktop
ICON := share/icons/hicolor/512x512/apps/slipway.png
SCALABLE_ICON := share/icons/hicolor/scalable/apps/slipway.svg
DOCS := share/doc/slipway
INSTALLED := bin/slipway bin/slipway-desktop $(ENTRY) $(ICON) $(SCALABLE_ICON) $(DOCS)/copyright $(DOCS)/$(NOTICES)

linux-tree: $(PAGE)
	@[ "$$(uname)" = Linux ] || { echo 'This is for Linux. On macOS, "make dist" builds Slipway.app.' >&2; exit 1; }
	rm -rf $(TREE)
	$(call programs,$(TREE)/bin,$(ARCH))
	install -D build/linux/slipway.desktop $(TREE)/$(ENTRY)
	install -D build/appicon.png $(TREE)/$(ICON)
	install -D frontend/src/ui/logo.svg $(TREE)/$(SCALABLE_ICON)
	install -D LICENSE $(TREE)/$(DOCS)/copyright
	node build/notices.mjs $(TREE)/bin/* >$(TREE)/$(DOCS)/$(NOTICES)
	find $(TREE)/share -type f -exec chmod a-x {} +
	chmod -R u=rwX,go=rX $(TREE)

dist-linux: dist-folder linux-tree
	@sh build/setup.sh deb
	sh build/linux/deb.sh $(TREE) $(VERSION) $(DIST)
	tar -C $(STAGE) --owner=0 --group=0 --sort=name -czf $(DIST)/slipway-$(VERSION)-linux-$(ARCH).tar.gz $(notdir $(TREE))

# SUDO=sudo builds as you and copies as root. The menu entry gets a full path, as a desktop's PATH may lack the prefix.
install: linux-tree
	@case "$(PREFIX)" in /*) ;; *) echo "PREFIX must be a full path." >&2; exit 1;; esac
	for file in $(INSTALLED); do \
		$(SUDO) install -D -m "$$(stat -c %a $(TREE)/$$file)" $(TREE)/$$file "$(DESTDIR)$(PREFIX)/$$file" || exit; \
	done
	$(SUDO) sed -i 's|^Exec=.*|Exec="$(subst &,\&,$(PREFIX))/bin/slipway-desktop"|' "$(DESTDIR)$(PREFIX)/$(ENTRY)"

uninstall:
	for file in $(INSTALLED); do $(SUDO) rm -f "$(DESTDIR)$(PREFIX)/$$file" || exit; done
	[ ! -d "$(DESTDIR)$(PREFIX)/$(DOCS)" ] || $(SUDO) rmdir "$(DESTDIR)$(PREFIX)/$(DOCS)"

# Windows. It needs no C compiler, so Linux builds it.

WINDOWS := $(STAGE)/Slipway
FOR_WINDOWS := GOOS=windows GOARCH=amd64 CGO_ENABLED=0
# See twin.go. Without the last tag, Wails would itself download a missing WebView2.
WINDOWS_TAGS := twin,desktop,production,wv2runtime.browser
RESOURCES := rsrc_windows_amd64.syso

# Go links the .syso file beside a main package. Wails takes the window's icon from resource 3.
windows-programs: $(PAGE) $(WINRES)
	rm -rf $(WINDOWS)
	$(WINRES) make --in build/windows/resources.json --arch amd64 --file-version $(VERSION) --product-version $(VERSION)
	$(FOR_WINDOWS) $(call release,-X main.role=command) -tags $(WINDOWS_TAGS) -o $(WINDOWS)/slipway.exe .
	$(FOR_WINDOWS) $(call release,-X main.role=desktop -H windowsgui) -tags $(WINDOWS_TAGS) -o $(WINDOWS)/slipway-desktop.exe .
	rm $(RESOURCES)
	cp LICENSE $(WINDOWS)/LICENSE.txt
	node build/notices.mjs $(WINDOWS)/slipway.exe >$(WINDOWS)/$(NOTICES)

# With no locale, makensis can't read a path that is not ASCII.
dist-windows: dist-folder windows-programs
	@sh build/setup.sh installer
	LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=$(VERSION) \
		"-DFILES=$(CURDIR)/$(WINDOWS)" "-DOUTPUT=$(CURDIR)/$(INSTALLER)" build/windows/installer.nsi
	@size=$$(wc -c <$(INSTALLER)); [ "$$size" -le $(LARGEST_INSTALLER) ] || \
		{ echo "The installer has $$size bytes, and may have at most $(LARGEST_INSTALLER)." >&2; exit 1; }
	cd $(STAGE) && zip -q -r -9 -X "$(CURDIR)/$(DIST)/slipway-$(VERSION)-windows-amd64.zip" $(notdir $(WINDOWS))

# Tries the installer that "make dist" left.
test-wine:
	@[ -f $(INSTALLER) ] || { echo 'Run "make dist" first.' >&2; exit 1; }
	@sh build/setup.sh wine
	xvfb-run -a sh build/windows/test.sh $(INSTALLER) $(VERSION)

$(WINRES):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/tc-hib/go-winres@$(WINRES_VERSION)

# macOS. The signature is ad hoc: enough to run, and to send notifications, but not for Gatekeeper.

APP := $(STAGE)/Slipway.app
THIN := $(STAGE)/macos

# The page needs the WebKit of Safari 16.4, which came with this version.
dist-macos: export MACOSX_DEPLOYMENT_TARGET := 13.3
dist-macos: dist-folder $(PAGE)
	rm -rf $(APP) $(THIN)
	$(call programs,$(THIN)/arm64,arm64)
	$(call programs,$(THIN)/amd64,amd64)
	mkdir -p $(APP)/Contents/MacOS $(APP)/Contents/Resources
	for program in slipway slipway-desktop; do \
		lipo -create $(THIN)/*/$$program -output $(APP)/Contents/MacOS/$$program || exit; \
	done
	sed -e 's/@VERSION@/$(VERSION)/' -e 's/@MACOS@/$(MACOSX_DEPLOYMENT_TARGET)/' build/macos/Info.plist >$(APP)/Contents/Info.plist
	sips -s format icns build/appicon.png --out $(APP)/Contents/Resources/slipway.icns
	cp LICENSE $(APP)/Contents/Resources/LICENSE.txt
	node build/notices.mjs $(THIN)/*/* >$(APP)/Contents/Resources/$(NOTICES)
	codesign --force --sign - $(APP)/Contents/MacOS/slipway
	codesign --force --sign - $(APP)
	ditto -c -k --keepParent $(APP) $(DIST)/slipway-$(VERSION)-macos-universal.zip
