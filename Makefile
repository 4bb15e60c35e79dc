# Needs Go, Node.js and make; everything else is installed on first use. Output goes to build/out.
# QUICK=1 skips the slow steps that shrink the engine.

PORT ?= 8080
BUILD = go run ./build $(if $(QUICK),-quick)
PACKAGES = site/node_modules/.package-lock.json

.PHONY: site serve test test-go test-browser lint lint-site

site: $(PACKAGES)
	$(BUILD) site

serve: $(PACKAGES)
	$(BUILD) serve $(PORT)

test: test-go test-browser

test-go:
	go test ./...

# T="terminal why" runs only site/tests/terminal.test.ts and why.test.ts.
test-browser: site
	$(BUILD) test $(T)

lint: lint-site

lint-site: $(PACKAGES)
	cd site && npx biome check --error-on-warnings && npx tsc --noEmit

$(PACKAGES): site/package-lock.json
	cd site && npm ci
