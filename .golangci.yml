version: "2"

run:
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
      - path: _test\.go$|^internal/web/webtest/|^internal/session/sessiontest/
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
            - lastcoin/internal/client
            - lastcoin/internal/lesson
        web:
          list-mode: lax
          files: ["${base-path}/internal/web/**"]
          deny: *ours
          allow:
            - lastcoin/internal/web
            - lastcoin/internal/archive
            - lastcoin/internal/boardlink
            - lastcoin/internal/address
            - lastcoin/internal/store
            - lastcoin/internal/export
            - lastcoin/internal/sim
            - lastcoin/internal/solo
            - lastcoin/internal/challenge
            - lastcoin/internal/explore
            - lastcoin/internal/room
            - lastcoin/internal/chart
            - lastcoin/internal/account
            - lastcoin/internal/history
            - lastcoin/internal/session
            - lastcoin/internal/lesson
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/grundy
            - lastcoin/internal/fold
            - lastcoin/views
            - lastcoin/static
        lessons:
          list-mode: lax
          files: ["${base-path}/internal/lessons/**"]
          deny: *ours
          allow:
            - lastcoin/internal/lesson/
            - lastcoin/internal/lesson$
            - lastcoin/views
        views:
          list-mode: lax
          files: ["${base-path}/views/**", "${base-path}/static/**"]
          deny: *ours
          allow:
            - lastcoin/internal/chart
            - lastcoin/internal/account
            - lastcoin/internal/export
            - lastcoin/internal/history
            - lastcoin/internal/solo
            - lastcoin/internal/challenge
            - lastcoin/internal/explore
            - lastcoin/internal/graph
            - lastcoin/internal/session
            - lastcoin/internal/lesson/
            - lastcoin/internal/lesson$
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/grundy
            - lastcoin/views
            - lastcoin/static
        archive-and-boardlink:
          list-mode: lax
          files: ["${base-path}/internal/archive/**", "${base-path}/internal/boardlink/**"]
          deny: *ours
          allow:
            - lastcoin/internal/store
            - lastcoin/internal/room
            - lastcoin/internal/history
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
            - lastcoin/internal/chore
        store:
          list-mode: lax
          files: ["${base-path}/internal/store/**"]
          deny: *ours
          allow:
            - lastcoin/internal/account
            - lastcoin/internal/history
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
        over-the-session:
          list-mode: lax
          files: ["${base-path}/internal/export/**", "${base-path}/internal/room/**", "${base-path}/internal/history/**"]
          deny: *ours
          allow:
            - lastcoin/internal/history
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/fold
        session:
          list-mode: lax
          files: ["${base-path}/internal/session/**"]
          deny: *ours
          allow:
            - lastcoin/internal/session
            - lastcoin/internal/lesson$
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/fold
            - lastcoin/internal/address
        solo-and-challenge:
          list-mode: lax
          files: ["${base-path}/internal/{solo,challenge}/**"]
          deny: *ours
          allow:
            - lastcoin/internal/grundy
            - lastcoin/internal/i18n
            - lastcoin/internal/lesson/
            - lastcoin/internal/lesson$
        lesson:
          list-mode: lax
          files: ["${base-path}/internal/lesson/**"]
          deny: *ours
          allow:
            - lastcoin/internal/lesson$
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/grundy
            - lastcoin/internal/fold
        explore:
          list-mode: lax
          files: ["${base-path}/internal/explore/**"]
          deny: *ours
          allow:
            - lastcoin/internal/graph
            - lastcoin/internal/lesson/
            - lastcoin/internal/grundy
            - lastcoin/internal/typed
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/fold
        graphgame:
          list-mode: lax
          files: ["${base-path}/internal/graphgame/**"]
          deny: *ours
          allow:
            - lastcoin/internal/graph
            - lastcoin/internal/grundy
            - lastcoin/internal/typed
            - lastcoin/internal/words
            - lastcoin/internal/i18n
        chart:
          list-mode: lax
          files: ["${base-path}/internal/chart/**"]
          deny: *ours
          allow:
            - lastcoin/internal/words
            - lastcoin/internal/i18n
        grundy:
          list-mode: lax
          files: ["${base-path}/internal/grundy/**"]
          deny: *ours
          allow:
            - lastcoin/internal/typed
            - lastcoin/internal/words
            - lastcoin/internal/i18n
            - lastcoin/internal/fold
        graph:
          list-mode: lax
          files: ["${base-path}/internal/graph/**"]
          deny: *ours
          allow:
            - lastcoin/internal/typed
            - lastcoin/internal/fold
        typed:
          list-mode: lax
          files: ["${base-path}/internal/typed/**"]
          deny: *ours
          allow:
            - lastcoin/internal/i18n
            - lastcoin/internal/fold
        words-and-account:
          list-mode: lax
          files: ["${base-path}/internal/{words,account,address}/**"]
          deny: *ours
          allow:
            - lastcoin/internal/i18n
        leaves:
          list-mode: lax
          files: ["${base-path}/internal/web/live/**", "${base-path}/internal/{chore,client,server}/**", "${base-path}/internal/i18n/**", "${base-path}/internal/fold/**", "${base-path}/migrations/**"]
          deny: *ours

        shared-views-know-no-game:
          list-mode: lax
          files: ["${base-path}/views/**", "!${base-path}/views/{challenge,manypiles,onepile,solo}/**"]
          deny:
            - pkg: lastcoin/internal/lesson/
              desc: ask the plan, or the lesson's own views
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
          files: ["${base-path}/internal/{account,history,session,lesson,solo,words,explore,graphgame,graph,grundy,typed,fold}/**"]
          deny:
            - pkg: net/http
              desc: the domain knows no HTTP
