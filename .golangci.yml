version: "2"

run:
  build-tags: [ci]
  relative-path-mode: gomod
  allow-parallel-runners: true

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [lastcoin]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - makezero
    - nilerr
    - nilnesserr
    - nolintlint
    - rowserrcheck
    - sloglint
    - unconvert
    - usestdlibvars
    - wastedassign

  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go$|^internal/e2e/|^internal/session/sessiontest/
        linters: [depguard, bodyclose]

  settings:
    errcheck:
      exclude-functions:
        - (*database/sql.Tx).Rollback
    gocritic:
      disabled-checks: [dupCase, mapKey, ifElseChain]
    staticcheck:
      checks: [all, -QF*, -ST1003, -ST1005]

    # Imports run one way, down this list. cmd/lastcoin may import anything.
    depguard:
      rules:
        load:
          list-mode: lax
          files: ["${base-path}/cmd/lastcoin-load/**"]
          deny: &ours
            - pkg: lastcoin/
              desc: imports run one way; see .golangci.yml
          allow:
            - lastcoin/cmd/lastcoin-load
            - lastcoin/internal/lesson
        web:
          list-mode: lax
          files: ["${base-path}/internal/web/**"]
          deny: *ours
          allow:
            - lastcoin/internal/web
            - lastcoin/internal/archive
            - lastcoin/internal/store
            - lastcoin/internal/sim
            - lastcoin/internal/alone
            - lastcoin/internal/explore
            - lastcoin/internal/room
            - lastcoin/internal/address
            - lastcoin/internal/account
            - lastcoin/internal/session
            - lastcoin/internal/lesson
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/grundy
            - lastcoin/internal/typed
            - lastcoin/internal/chore
            - lastcoin/views
            - lastcoin/static
        lessons:
          list-mode: lax
          files: ["${base-path}/internal/lesson/lessons/**"]
          deny: *ours
          allow:
            - lastcoin/internal/lesson
            - lastcoin/views
        views:
          list-mode: lax
          files: ["${base-path}/views/**", "${base-path}/static/**"]
          deny: *ours
          allow:
            - lastcoin/internal/account
            - lastcoin/internal/archive/
            - lastcoin/internal/alone
            - lastcoin/internal/explore
            - lastcoin/internal/session
            - lastcoin/internal/lesson/onepile
            - lastcoin/internal/lesson/manypiles
            - lastcoin/internal/lesson/anyrule
            - lastcoin/internal/lesson$
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/grundy
            - lastcoin/internal/typed
            - lastcoin/views
            - lastcoin/static
            - lastcoin/docs
        archive:
          list-mode: lax
          files: ["${base-path}/internal/archive/**"]
          deny: *ours
          allow:
            - lastcoin/internal/alone/
            - lastcoin/internal/archive/
            - lastcoin/internal/store
            - lastcoin/internal/room
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/typed
            - lastcoin/internal/chore
        store:
          list-mode: lax
          files: ["${base-path}/internal/store/**"]
          deny: *ours
          allow:
            - lastcoin/internal/alone/homework
            - lastcoin/internal/account
            - lastcoin/internal/archive/history
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
            - lastcoin/internal/i18n
            - lastcoin/internal/chore
            - lastcoin/migrations
        sim:
          list-mode: lax
          files: ["${base-path}/internal/sim/**"]
          deny: *ours
          allow:
            - lastcoin/internal/room
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
            - lastcoin/internal/i18n
        room:
          list-mode: lax
          files: ["${base-path}/internal/room/**"]
          deny: *ours
          allow:
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
        session:
          list-mode: lax
          files: ["${base-path}/internal/session/**"]
          deny: *ours
          allow:
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/typed
            - lastcoin/internal/address
        alone:
          list-mode: lax
          files: ["${base-path}/internal/alone/**"]
          deny: *ours
          allow:
            - lastcoin/internal/alone/
            - lastcoin/internal/lesson/onepile
            - lastcoin/internal/lesson/manypiles
            - lastcoin/internal/lesson$
            - lastcoin/internal/grundy
            - lastcoin/internal/i18n
            - lastcoin/internal/typed
        explore:
          list-mode: lax
          files: ["${base-path}/internal/explore/**"]
          deny: *ours
          allow:
            - lastcoin/internal/explore/
            - lastcoin/internal/lesson/onepile
            - lastcoin/internal/lesson/manypiles
            - lastcoin/internal/grundy
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/typed
        lesson:
          list-mode: lax
          files: ["${base-path}/internal/lesson/**", "!${base-path}/internal/lesson/lessons/**"]
          deny: *ours
          allow:
            - lastcoin/internal/lesson$
            - lastcoin/internal/grundy
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/typed
        grundy:
          list-mode: lax
          files: ["${base-path}/internal/grundy/**"]
          deny: *ours
          allow:
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/typed
        words-account-and-address:
          list-mode: lax
          files: ["${base-path}/internal/{words,account,address}/**"]
          deny: *ours
          allow:
            - lastcoin/internal/i18n
            - lastcoin/internal/typed
        typed:
          list-mode: lax
          files: ["${base-path}/internal/typed/**"]
          deny: *ours
          allow:
            - lastcoin/internal/i18n
        leaves:
          list-mode: lax
          files: ["${base-path}/internal/{chore,i18n}/**", "${base-path}/internal/web/live/stream/**", "${base-path}/internal/web/server/**", "${base-path}/migrations/**"]
          deny: *ours

        shared-views-know-no-game:
          list-mode: lax
          files: ["${base-path}/views/**", "!${base-path}/views/{anyrule,challenge,manypiles,onepile,solo}/**"]
          deny:
            - pkg: lastcoin/internal/lesson/
              desc: ask the plan, or the lesson's own views
            - pkg: lastcoin/views/anyrule
              desc: a lesson's views are handed in by internal/web
            - pkg: lastcoin/views/manypiles
              desc: a lesson's views are handed in by internal/web
            - pkg: lastcoin/views/onepile
              desc: a lesson's views are handed in by internal/web
        echo-only-in-web:
          list-mode: lax
          files: [$all, "!${base-path}/internal/web/**"]
          deny:
            - pkg: github.com/labstack/echo
              desc: only internal/web knows Echo
        sql-only-in-store:
          list-mode: lax
          files: [$all, "!${base-path}/internal/store/**"]
          deny:
            - pkg: database/sql
              desc: all SQL is in internal/store
        no-http-in-the-domain:
          list-mode: lax
          files: ["${base-path}/internal/{account,archive,session,lesson,alone,words,explore,grundy,typed}/**"]
          deny:
            - pkg: net/http
              desc: the domain knows no HTTP
