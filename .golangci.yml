version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, funlen, gocognit, gocritic, misspell, modernize, nilerr, revive, rowserrcheck, unconvert, unparam]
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
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gci, gofumpt]
  settings:
    gci: { sections: [standard, default, localmodule] }
    gofumpt: { module-path: slipway }
