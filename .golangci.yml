version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - unconvert
    - unparam
    - wastedassign
  settings:
    errcheck:
      # A failed write to the terminal has nowhere to be reported; logs and files check theirs.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
