version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, gocyclo, lll, misspell, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    gocyclo:
      min-complexity: 20
    lll:
      line-length: 140
  exclusions:
    presets: [std-error-handling, common-false-positives]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/why-crash/why-crash]
