version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  settings:
    depguard:
      rules:
        combat:
          files: ["${base-path}/combat/**", "!$test"]
          deny:
            - {pkg: shinpan/store, desc: imports point from frontend to commands to render to store to combat}
            - {pkg: shinpan/render, desc: imports point from frontend to commands to render to store to combat}
            - {pkg: shinpan/commands, desc: imports point from frontend to commands to render to store to combat}
            - {pkg: shinpan/internal/frontend, desc: imports point from frontend to commands to render to store to combat}
            - {pkg: shinpan/internal/chat, desc: the rules know no way in}
            - {pkg: net/http, desc: the rules do no I/O}
            - {pkg: os$, desc: the rules do no I/O}
        store:
          files: ["${base-path}/store/**", "!$test"]
          deny:
            - {pkg: shinpan/render, desc: imports point from frontend to commands to render to store to combat}
            - {pkg: shinpan/commands, desc: imports point from frontend to commands to render to store to combat}
            - {pkg: shinpan/internal/frontend, desc: imports point from frontend to commands to render to store to combat}
        render:
          files: ["${base-path}/render/**", "!$test"]
          deny:
            - {pkg: shinpan/commands, desc: imports point from frontend to commands to render to store to combat}
            - {pkg: shinpan/internal/frontend, desc: imports point from frontend to commands to render to store to combat}
        commands:
          files: ["${base-path}/commands/**", "!$test"]
          deny:
            - {pkg: shinpan/internal/frontend, desc: imports point from frontend to commands to render to store to combat}
        irisbane:
          files: ["**/irisbane/**", "!$test"]
          deny:
            - {pkg: shinpan/combat/senretsu, desc: neither game imports the other}
            - {pkg: shinpan/render/senretsu, desc: neither game imports the other}
            - {pkg: shinpan/commands/content/senretsu, desc: neither game imports the other}
        senretsu:
          files: ["**/senretsu/**", "!$test"]
          deny:
            - {pkg: shinpan/combat/irisbane, desc: neither game imports the other}
            - {pkg: shinpan/render/irisbane, desc: neither game imports the other}
            - {pkg: shinpan/commands/content/irisbane, desc: neither game imports the other}
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - comments
      - std-error-handling
formatters:
  enable:
    - gofmt
