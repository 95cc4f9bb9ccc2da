GO ?= go
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
LDFLAGS = -s -w -X main.version=$(VERSION)
BUILD = CGO_ENABLED=0 $(GO) build -trimpath -ldflags '$(LDFLAGS)'

.PHONY: build test lint install bench mutate dist

build:
	$(BUILD) -o bin/referee ./cmd/referee

test:
	$(GO) test ./... ./.ci/mutate

lint:
	.ci/lint

install:
	CGO_ENABLED=0 $(GO) install -trimpath -ldflags '$(LDFLAGS)' ./cmd/referee

bench:
	$(GO) test -p 1 -run '^$$' -bench . ./...

mutate:
	$(GO) run ./.ci/mutate $(ONLY)

dist: build
	.ci/dist '$(VERSION)' '$(LDFLAGS)'
