# For golangci-lint v2.15.0, which the Makefile pins.
version: "2"

run:
  tests: true
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck and unused
  enable:
    - forbidigo
  settings:
    forbidigo:
      forbid:
        - pattern: \.IsRegular$
          msg: Files in OneDrive are irregular. Use store.IsFile or disk.IsFile.

formatters:
  enable:
    - gofumpt
  settings:
    gofumpt:
      module-path: gridstep

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
