# `make run` and `make test` install what they need on Debian and Ubuntu; see .ci/setup.

.PHONY: build run test lint clean

# A linter that .ci/setup had to install comes first.
export PATH := $(CURDIR)/bin:$(PATH)

build:
	@.ci/setup build
	go build -o bin/orrery ./app/orrery

run: build
	@if [ -n "$$DISPLAY" ]; then \
		bin/orrery sun; \
	else \
		mkdir -p out && \
		bin/orrery render sun -o out/sun.png && \
		bin/orrery export sun --target glsl -o out/sun && \
		echo "There is no display for the editor, so the sun was rendered to out/sun.png and exported to out/sun/."; \
	fi

lint:
	@.ci/setup build lint
	golangci-lint run ./...

test: lint
	@.ci/setup test
	go test ./...

clean:
	rm -rf bin dist out
