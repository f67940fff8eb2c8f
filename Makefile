VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)

# Tools are built once, into .tools. Name your own copy with `make lint GOLANGCI_LINT=...`.
GOLANGCI_LINT ?= .tools/golangci-lint-v2.15.0/golangci-lint
FYNE ?= .tools/fyne-v1.7.4/fyne

.PHONY: run test bench strength locate-figures stress lint cli web package fonts

# Opens the window. Pass a file or flags with `make run ARGS=...`.
run:
	@.ci/setup build
	go run . $(ARGS)

# Never from Go's cache, which does not know that some tests build and run the whole program.
# Narrow it or pass flags with `make test PACKAGES=./engine/... ARGS=-race`.
PACKAGES = ./...
test:
	@.ci/setup build test
	go test -count=1 -timeout 30m $(PACKAGES) $(ARGS)

# The figures of docs/performance.md, on Linux. Pass flags with `make bench ARGS=...`.
bench:
	@.ci/setup build test
	go run ./ui/internal/dev/bench $(ARGS)

# How many one-token mutants of right programs a check rejects. `ARGS=-only=tiles` narrows it.
strength:
	go run ./engine/internal/dev/strength $(ARGS)

# How often the search names the line of a one-token slip. ARGS="-programs DIR" takes other programs.
locate-figures:
	go run ./engine/internal/dev/slips $(ARGS)

# Thousands of random actions on the real window, under the race detector.
stress:
	@.ci/setup build test
	go test -count=1 -timeout 60m -run Impatient ./ui/internal/dev/realwindow -race-window -actions 4000 $(ARGS)

# The second run is for the packages with files that only a browser's build has.
WEB_PACKAGES = ./ui ./ui/internal/browser/... ./ui/internal/code ./ui/internal/fonts ./ui/internal/gridstep-web ./engine/internal/toolchain
lint: $(GOLANGCI_LINT)
	@.ci/setup build
	$(GOLANGCI_LINT) run
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run --tests=false --disable unused $(WEB_PACKAGES)

# A static binary with no window, for grading servers.
cli:
	CGO_ENABLED=0 go build -ldflags '-s -w -X main.version=$(VERSION)' -o dist/ ./ui/internal/gridstep-cli

# The site for a browser, in dist/web.
web:
	rm -rf dist/web && mkdir -p dist/web
	go run ./ui/internal/dev/site/build dist/web $(VERSION)
	GOOS=js GOARCH=wasm ui/internal/dev/packaging/notices ./ui/internal/gridstep-web >dist/web/NOTICES.txt

# The archives for Linux, Windows and the web, in dist/.
package: $(FYNE) web
	@.ci/setup build package
	ui/internal/dev/packaging/linux $(VERSION) $(abspath $(FYNE))
	ui/internal/dev/packaging/windows $(VERSION)
	cd dist && rm -f gridstep-$(VERSION)-web.zip && zip -qr gridstep-$(VERSION)-web.zip web

# Cuts the embedded fonts again, for text with a character that they lack.
fonts:
	@.ci/setup fonts
	/usr/bin/python3 ui/internal/fonts/cut.py

.tools/golangci-lint-%/golangci-lint:
	GOBIN='$(CURDIR)/$(@D)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*

.tools/fyne-%/fyne:
	GOBIN='$(CURDIR)/$(@D)' go install fyne.io/tools/cmd/fyne@$*
