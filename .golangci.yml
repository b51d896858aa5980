version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, forbidigo, funlen, gocognit, gocritic, misspell, modernize, nilerr, revive, rowserrcheck, unconvert, unparam]
  settings:
    funlen: { lines: 70, statements: 50 }
    gocognit: { min-complexity: 25 }
    depguard:
      rules:
        goldmark:
          files: ["!**/parser/**"]
          deny: [{ pkg: github.com/yuin/goldmark, desc: only the parser reads Markdown }]
        wails:
          files: ["!**/app/desktop/**"]
          deny: [{ pkg: github.com/wailsapp, desc: only app/desktop knows Wails }]
        mcp:
          files: ["!**/app/mcp/**"]
          deny: [{ pkg: github.com/modelcontextprotocol, desc: only app/mcp knows the MCP SDK }]
        command-line:
          files: ["!**/app/cli/**", "!**/cmd/slipway/**", "!**/twin.go", "!$test"]
          deny:
            - { pkg: slipway/app/mcp, desc: the desktop program must not link the MCP SDK }
            - { pkg: slipway/app/cli, desc: the desktop program must not link the MCP SDK }
        sql:
          files: ["!**/store/**", "!$test"]
          deny: [{ pkg: database/sql, desc: only the store speaks SQL }]
        parser:
          files: ["**/parser/**"]
          deny:
            - { pkg: slipway/store, desc: the parser is pure }
            - { pkg: slipway/app, desc: imports point one way }
        store:
          files: ["**/store/**"]
          deny:
            - { pkg: slipway/parser, desc: the store and the parser don't know each other }
            - { pkg: slipway/app, desc: imports point one way }
        tasks:
          files: ["**/app/internal/tasks/**"]
          deny:
            - { pkg: slipway/app/internal/planning, desc: imports point one way }
            - { pkg: slipway/app/internal/reminders, desc: imports point one way }
            - { pkg: slipway/app/internal/documents, desc: imports point one way }
            - { pkg: slipway/app/internal/views, desc: imports point one way }
            - { pkg: slipway/app/internal/report, desc: imports point one way }
            - { pkg: slipway/app/internal/exchange, desc: imports point one way }
        planning:
          files: ["**/app/internal/planning/**"]
          deny:
            - { pkg: slipway/app/internal/reminders, desc: imports point one way }
            - { pkg: slipway/app/internal/documents, desc: imports point one way }
            - { pkg: slipway/app/internal/views, desc: imports point one way }
            - { pkg: slipway/app/internal/report, desc: imports point one way }
            - { pkg: slipway/app/internal/exchange, desc: imports point one way }
        reminders:
          files: ["**/app/internal/reminders/**"]
          deny:
            - { pkg: slipway/app/internal/documents, desc: imports point one way }
            - { pkg: slipway/app/internal/views, desc: imports point one way }
            - { pkg: slipway/app/internal/report, desc: imports point one way }
            - { pkg: slipway/app/internal/exchange, desc: imports point one way }
        documents:
          files: ["**/app/internal/documents/**"]
          deny:
            - { pkg: slipway/app/internal/views, desc: imports point one way }
            - { pkg: slipway/app/internal/report, desc: imports point one way }
            - { pkg: slipway/app/internal/exchange, desc: imports point one way }
        views:
          files: ["**/app/internal/views/**"]
          deny:
            - { pkg: slipway/app/internal/report, desc: imports point one way }
            - { pkg: slipway/app/internal/exchange, desc: imports point one way }
        report:
          files: ["**/app/internal/report/**"]
          deny:
            - { pkg: slipway/app/internal/exchange, desc: imports point one way }
        ways-in:
          files: ["**/app/cli/**", "**/app/desktop/**", "**/app/mcp/**", "**/app/web/**"]
          deny:
            - { pkg: slipway/app/internal/tasks$, desc: call the Service }
            - { pkg: slipway/app/internal/planning$, desc: call the Service }
            - { pkg: slipway/app/internal/reminders$, desc: call the Service }
            - { pkg: slipway/app/internal/documents$, desc: call the Service }
            - { pkg: slipway/app/internal/views$, desc: call the Service }
            - { pkg: slipway/app/internal/report$, desc: call the Service }
            - { pkg: slipway/app/internal/exchange$, desc: call the Service }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: \.(SaveTasks|InsertTask|InsertDatedTask|Relabel|SetValue|ClearValue|InsertRelation|DeleteRelation|InsertAttachment|DeleteAttachment|CopyTaskData)$
          pkg: ^slipway/
          msg: only app/internal/tasks writes a task
  exclusions:
    presets: [std-error-handling]
    rules:
      - { linters: [forbidigo], path: '^(store|app/internal/tasks)/|_test\.go$' }
formatters:
  enable: [gci, gofumpt]
  settings:
    gci: { sections: [standard, default, localmodule] }
    gofumpt: { module-path: slipway }
