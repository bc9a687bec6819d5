# `make help` lists the targets. Only Go and make are needed: other tools are fetched into .tools/ on first use.

# Where krew downloads from: DOWNLOAD_URL/VERSION/ARCHIVE.
DOWNLOAD_URL ?= https://github.com/why-crash/why-crash/releases/download

ifndef VERSION
VERSION := $(shell git describe --tags --match 'v*' --dirty 2>/dev/null || \
	echo "v0.0.0-$$(git log -1 --format=g%h --abbrev=7 2>/dev/null || echo dev)")
endif

# Pinned tools. To use your own copy, name it: make lint GOLANGCI_LINT=/usr/bin/golangci-lint
GOLANGCI_LINT ?= .tools/golangci-lint/2.12.2/bin/golangci-lint
ACTIONLINT    ?= .tools/actionlint/1.7.12/bin/actionlint
GORELEASER    ?= .tools/goreleaser/2.11.2/bin/goreleaser
KREW          ?= .tools/krew/0.4.3/bin/krew
HELM          ?= .tools/helm/4.2.0/bin/helm

# Every target compiles with the release's settings, so that all of them share one build cache.
CGO_ENABLED ?= 0
override GOFLAGS := $(filter-out -trimpath,$(shell go env GOFLAGS)) -trimpath
export CGO_ENABLED GOFLAGS VERSION

BINARY := bin/kubectl-why_crash$(shell go env GOEXE)
MANIFEST := go run ./krew --dist dist --download-url '$(DOWNLOAD_URL)'

.DEFAULT_GOAL := build
.PHONY: build demo test race lint accuracy corpus e2e bench docs dist dist-all release tools clean help

build: ## Build bin/kubectl-why_crash
	go build -ldflags '-X github.com/why-crash/why-crash/pkg/cmd.version=$(VERSION)' -o $(BINARY) ./cmd/kubectl-why_crash

# Exit code 1 means "something is failing", as the recorded pod is.
demo: build ## Diagnose a recorded crash; needs no cluster
	@$(BINARY) --demo || [ $$? -eq 1 ]

test: ## Run the tests that need no cluster
	go test -vet=off $(ARGS) ./...

race: ## Run them under the race detector, less those that run the whole catalogue; needs a C compiler
	CGO_ENABLED=1 go test -vet=off -race -short $(ARGS) ./...

lint: $(GOLANGCI_LINT) $(ACTIONLINT) ## Run go vet, golangci-lint and actionlint
	go vet -tags e2e ./...
	$(GOLANGCI_LINT) run
	$(ACTIONLINT) .github/workflows/*.yaml

accuracy: build ## Score the plugin on testdata/corpus; ARGS=-update sets the floor, ARGS='-show NAME' shows a case
	go run ./internal/accuracy -binary $(BINARY) $(ARGS)

corpus: bin/corpus-rootfs.tar ## Record the scenarios that have no recording, in the lab; ARGS='-run REGEXP' picks others
	go mod download
	hack/lab/lab up
	hack/lab/lab run go run ./internal/accuracy/record $(ARGS)

bin/corpus-rootfs.tar: hack/corpus-rootfs
	mkdir -p bin
	hack/corpus-rootfs $@

# With no list of packages, go test also shows the output of a run that passes, and so the figures on fixes.
e2e: build dist $(KREW) $(HELM) ## Test against the cluster in KUBECONFIG; ARGS='-run TestName' picks tests
	go test -vet=off -tags e2e -count=1 $(ARGS) ./e2e/harness
	PATH='$(dir $(abspath $(HELM)))':"$$PATH" E2E_KREW='$(abspath $(KREW))' \
		go test -C e2e -vet=off -tags e2e -count=1 -parallel 12 -timeout 20m $(ARGS)

bench: build ## Measure speed and memory, beside kubectl, against the cluster in KUBECONFIG
	go test -vet=off -tags e2e -run '^$$' -bench . -benchtime 1x -timeout 20m $(ARGS) ./bench/

docs: ## Regenerate the cause list, the flag tables and the README's picture
	go run ./pkg/internal/gendocs docs

dist: $(GORELEASER) ## Build this machine's archive and its krew manifest into dist/
	ONLY_PLATFORM=$$(go env GOOS)_$$(go env GOARCH) $(GORELEASER) release --snapshot --clean $(GORELEASER_ARGS)
	$(MANIFEST) --out dist/krew/why-crash.yaml

dist-all: $(GORELEASER) ## The same for all eight platforms
	$(GORELEASER) release --snapshot --clean $(GORELEASER_ARGS)
	$(MANIFEST) --out dist/krew/why-crash.yaml

release: $(GORELEASER) ## Publish the checked-out tag on GitHub, and write plugins/why-crash.yaml
	$(GORELEASER) release --clean $(GORELEASER_ARGS)
	$(MANIFEST) --out plugins/why-crash.yaml

tools: $(GOLANGCI_LINT) $(ACTIONLINT) $(GORELEASER) $(KREW) $(HELM) ## Fetch all tools and modules, to work offline afterwards
	go mod download

.tools/%:
	hack/get-tool $@

clean: ## Remove bin/ and dist/
	rm -rf bin dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-10s %s\n", $$1, $$2 }' Makefile
