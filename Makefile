BIN := build/bin
LINTER_VERSION := v2.15.0
LINTER := $(BIN)/tools/$(LINTER_VERSION)/golangci-lint
NODE_MODULES := frontend/node_modules/.package-lock.json
PAGE := frontend/dist/index.html
PAGE_SOURCES := $(shell find frontend/src) frontend/index.html frontend/vite.config.ts
TYPES := frontend/src/api/wailsjs/go
LAST_RELEASE := b225e0c
RELEASE := $(BIN)/release

# Where "Check for updates" asks: https://api.github.com/repos/OWNER/NAME/releases/latest. With none, it is hidden.
UPDATE_URL ?=
LINK := -X slipway/internal/release.UpdateAddress=$(UPDATE_URL)

ifeq ($(shell uname),Darwin)
HAS_DISPLAY := yes
DESKTOP_TAGS := desktop,production
export CGO_LDFLAGS += -framework UniformTypeIdentifiers
else
HAS_DISPLAY := $(DISPLAY)$(WAYLAND_DISPLAY)
DESKTOP_TAGS := desktop,production,webkit2_41
WINDOW_TEST := test-window
endif

.NOTPARALLEL:
.PHONY: run build cli desktop types format check test test-setup lint test-go test-unit test-browser test-window bench screenshots clean

# Opens the window or, with no display, serves the same interface and prints its address.
ifneq ($(HAS_DISPLAY),)
run: build
	$(BIN)/slipway-desktop
else
run: cli
	$(BIN)/slipway serve
endif

build: cli desktop

cli: $(PAGE)
	CGO_ENABLED=0 go build -ldflags '$(LINK)' -o $(BIN)/slipway ./cmd/slipway

desktop: $(PAGE)
	@sh build/setup.sh window
	CGO_ENABLED=1 go build -ldflags '$(LINK)' -tags $(DESKTOP_TAGS) -o $(BIN)/slipway-desktop .

# Writes the TypeScript types of the Service. Run it after changing a request or a result.
types:
	tsoutputtype=interfaces go run -tags bindings . >/dev/null

format: $(LINTER) $(NODE_MODULES)
	$(LINTER) fmt
	cd frontend && npm run --silent format

# The linters and the quick tests. It leaves out the race detector, the browser, the window and the slow tests.
check: lint test-unit $(PAGE)
	go test -skip '^TestSlow' ./...

test: test-setup lint test-go test-unit test-browser $(WINDOW_TEST)

test-setup:
	@sh build/setup.sh test

lint: $(LINTER) $(NODE_MODULES)
	go mod tidy -diff
	$(LINTER) run --build-tags window,twin
	shellcheck build/*.sh build/*/*.sh .ci/run
	@before=$$(cat $(TYPES)/models.ts $(TYPES)/*/*.d.ts | cksum) && $(MAKE) --silent types && \
		[ "$$before" = "$$(cat $(TYPES)/models.ts $(TYPES)/*/*.d.ts | cksum)" ] || \
		{ echo "The types in $(TYPES) were out of date. Commit the new ones." >&2; exit 1; }
	cd frontend && npm run --silent typecheck && npm run --silent lint

# The race detector watches all but SQLite's translated C, which it would slow several times over.
# A test whose name starts with TestSlow does much work on one goroutine, or measures memory, so it runs without the detector.
SLOW_PACKAGES = $(sort $(dir $(shell grep -rl --include='*_test.go' '^func TestSlow' ./app ./internal ./parser ./store)))

test-go: $(PAGE)
	go test -race -gcflags='modernc.org/...=-race=false' -skip '^TestSlow' ./...
	CGO_ENABLED=0 go test -run '^TestSlow' $(SLOW_PACKAGES)

test-unit: $(NODE_MODULES)
	cd frontend && npm run --silent test

# These tests read the real clock. In this time zone it is noon, so no midnight falls within them.
AT_NOON = TZ=$$(printf 'Etc/GMT%+d' $$(($$(date -u +%k) - 12)))

test-browser: cli
	cd frontend && $(AT_NOON) npm run --silent e2e

ON_A_SCREEN = xvfb-run -a -s "-screen 0 1440x900x24 -fbdir $(BIN)" dbus-run-session --

test-window: build
	$(AT_NOON) $(ON_A_SCREEN) go test -count=1 -tags window ./app/desktop

# Prints the table in docs/performance.md. Linux only. BENCH takes flags, such as "-reuse -only start".
bench: test-setup build $(RELEASE)/$(BIN)/seeded.db
	@sh build/setup.sh bench
	cd frontend && npx vite build e2e/bare --logLevel warn --emptyOutDir --outDir "$(CURDIR)/$(BIN)/bare-page"
	CGO_ENABLED=1 go build -tags $(DESKTOP_TAGS) -o $(BIN)/bare ./app/desktop/bare
	$(ON_A_SCREEN) go run ./build/bench $(BENCH)

# The last release, which the benchmark compares with. It seeds a file of its own, in its own format.
$(RELEASE)/$(BIN)/seeded.db:
	mkdir -p $(RELEASE) && git archive $(LAST_RELEASE) | tar -x -C $(RELEASE)
	cd $(RELEASE) && $(MAKE) build && go run ./build/bench -only none

# Takes the pictures in docs/images afresh.
screenshots: cli
	cd frontend && npm run --silent screenshots

clean:
	rm -rf $(BIN) $(DIST) frontend/node_modules frontend/dist/assets $(PAGE)

include build/packages.mk

$(NODE_MODULES): frontend/package-lock.json
	cd frontend && npm ci

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	cd frontend && npm run --silent build

$(LINTER):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)
