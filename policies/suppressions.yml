# Comments and attributes with which source code switches a tool off. Each is a regular expression for one line.
#   file    holds for the whole file. Its first group, if it matched, lists the rules; without one, all rules are off.
#   until   ends it, so that it holds for a few lines only. Its first group lists the rules likewise.
#   before  is the line that it must come before.
#   optIn   turns the tool on for the file, which is not checked without it.
#   line    holds for one line or one block. These are only counted.
- extensions: [js, jsx, mjs, cjs, ts, tsx, mts, cts, vue, svelte, astro]
  syntax: javascript
  tools:
    - { tool: TypeScript, file: '^\s*//+\s*@ts-nocheck\b', line: '@ts-(ignore|expect-error)\b' }
    - { tool: TypeScript, optIn: '^\s*//+\s*@ts-check\b' }
    - tool: ESLint
      file: '^\s*(?:/\*|<!--|(?=eslint-disable\s*$))\s*eslint-disable(?![\w-])(.*)'
      until: '(?:/\*|<!--|^)\s*eslint-enable\b(.*)'
      line: '(//|/\*)\s*eslint-disable'
    - { tool: ESLint, file: '^\s*/\*\s*eslint\s(?:.*?[\s,])?["'']?([@\w/-]+)["'']?\s*:\s*\[?\s*(?:0|["'']?off)\b' }
    - tool: Oxlint
      file: '^\s*/[/*]\s*oxlint-disable(?![\w-])(.*)'
      until: '/[/*]\s*oxlint-enable\b(.*)'
      line: '/[/*]\s*oxlint-disable'
    - { tool: Biome, file: '^\s*/[/*]+\s*biome-ignore-all\s+(?:lint\s*:|([\w/]+))', line: 'biome-ignore(-start)?\s' }
    - { tool: Biome, file: '^\s*/[/*]+\s*biome-ignore-start\s+(?:lint\s*:|([\w/]+))', until: 'biome-ignore-end\s' }
    - { tool: coverage, file: '^\s*/[/*]\s*(?:c8|v8|istanbul) ignore start\b', until: '\bignore stop\b' }
    - { tool: deno lint, file: '^\s*//\s*deno-lint-ignore-file\b(.*)', line: 'deno-lint-ignore\s' }
    - tool: coverage
      file: '^\s*/[/*]\s*(?:istanbul|c8|v8) ignore file\b'
      line: '\b(istanbul|c8|v8) ignore (next|if|else|start)\b'
- extensions: [css, scss, less]
  tools:
    - tool: Stylelint
      file: '^\s*/[/*]\s*stylelint-disable(?![\w-])(.*)'
      until: 'stylelint-enable\b(.*)'
      line: "stylelint-disable"
- extensions: [py, pyi]
  syntax: python
  tools:
    - { tool: Ruff, file: '^\s*#\s*ruff\s*:\s*(?:noqa|NOQA)\b(?::([\w, ]*))?', line: '#\s*(noqa|NOQA)\b' }
    - { tool: Ruff, file: '^#\s*ruff\s*:\s*file-ignore\[(.*?)\]', line: '#\s*ruff\s*:\s*ignore\[' }
    - tool: Ruff
      file: '^#\s*ruff\s*:\s*disable\[(.*?)\]'
      until: '^#\s*ruff\s*:\s*enable\[(.*?)\]'
      line: '#\s*ruff\s*:\s*disable\['
    - { tool: Flake8, file: '^\s*#\s*flake8\s*[:=]\s*noqa\b(?::([\w, ]*))?' }
    - {
        tool: mypy,
        file: '^# mypy: .*(?:ignore[-_]errors|disable[-_]error[-_]code\s*=(.*))',
        line: '#\s*type:\s*ignore\b',
      }
    - {
        tool: mypy,
        file: '^# mypy: (?:.*[ ,])?((?:allow|no[-_](?:warn|check|strict))[\w-]+|disallow[\w-]+(?= *= *[fF]alse))',
      }
    - { tool: Pyrefly, file: '^#\s*pyrefly:\s*ignore-errors\b', line: '#\s*pyrefly:\s*ignore\b' }
    - { tool: mypy, file: '^#\s*type:\s*ignore\b(?:\[(.*)\])?', before: '^\s*[^#\s]' }
    - { tool: Pyright, file: '^#\s*pyright:.*?\b(report\w+)\s*=\s*(?:false|none)', line: '#\s*pyright:\s*ignore\b' }
    - { tool: "Pyright's standard and strict modes", file: '^#\s*pyright:\s*basic\b' }
    - { tool: Pyright's strict mode, optIn: '^#\s*pyright:\s*strict\b' }
    - tool: Pylint
      file: '^#\s*pylint:\s*(?:skip-file|disable\s*=(.*))'
      until: '^#\s*pylint:\s*enable\s*=(.*)'
      line: '#\s*pylint:\s*disable'
    - { tool: the formatter, file: '^#\s*fmt: ?off\b', until: '#\s*fmt: ?on\b' }
    - { tool: coverage, line: '#\s*pragma: no cover\b' }
- extensions: [rs]
  syntax: rust
  tools:
    - {
        tool: Clippy,
        file: '^#!\[(?:cfg_attr\(clippy, *)?(?:allow|expect)\((?:warnings\b|clippy::all\b|([^)]*))',
        line: '#!?\[(allow|expect)\(',
      }
- extensions: [go]
  syntax: go
  tools:
    - { tool: golangci-lint, file: '^//\s?nolint\b(?::([\w, -]*))?', before: "^package ", line: '//\s?nolint\b' }
    - { tool: golangci-lint, file: '^// Code generated .* DO NOT EDIT\.$', before: "^package " }
    - { tool: Staticcheck, file: '^//lint:file-ignore\s+(\S+)', line: '//lint:ignore\s' }
- extensions: [rb, rake]
  tools:
    - { tool: Sorbet, file: '^# typed: ignore\b' }
    - { tool: Sorbet, optIn: '^# typed: (?:true|strict|strong)\b' }
    - tool: RuboCop
      file: '^\s*#\s*rubocop\s*:\s*(?:disable|todo)\b(.*)'
      until: '#\s*rubocop\s*:\s*enable\b(.*)'
      line: '#\s*rubocop\s*:\s*(disable|todo)\b'
- extensions: [php]
  syntax: php
  tools:
    - tool: PHP_CodeSniffer
      file: '^\s*(?:<\?php\s+)?(?://|#|/?\*+)\s*phpcs:(?:ignoreFile|disable\b(.*))'
      until: 'phpcs:enable\b'
      line: 'phpcs:(ignore|disable)\b'
    - { tool: PHPStan, line: '@phpstan-ignore\b' }
- extensions: [kt, kts, java]
  tools:
    - { tool: the compiler and its linters, file: '^@file:Suppress\(([^)]*)', line: '@Suppress(Warnings)?\(' }
    - { tool: Checkstyle, file: '^\s*//\s*CHECKSTYLE:OFF\b', until: 'CHECKSTYLE:ON\b', line: 'CHECKSTYLE:OFF\b' }
- extensions: [swift]
  tools:
    - tool: SwiftLint
      file: '^\s*//\s*swiftlint:disable\s(.*)'
      until: 'swiftlint:enable\s'
      line: '//\s*swiftlint:disable'
- extensions: [cs]
  tools:
    - tool: the .NET analyzers
      file: '^\s*#pragma warning disable\b([^/]*)'
      until: '#pragma warning restore\b'
      line: '#pragma warning disable\b'
    - { tool: the nullable analysis, file: '^\s*#nullable disable\b', until: '#nullable (?:enable|restore)\b' }
- extensions: [sh, bash]
  tools:
    - {
        tool: ShellCheck,
        file: '^#\s*shellcheck\s+disable=(\S+)',
        before: '^\s*[^#\s]',
        line: '#\s*shellcheck\s+disable=',
      }
- extensions: [dart]
  tools:
    - { tool: the Dart analyzer, file: '^\s*//\s*ignore_for_file:\s*(?:type=lint|(.*))', line: '//\s*ignore:' }
- extensions: [ex, exs]
  tools:
    - { tool: Credo, file: '^\s*#\s*credo:disable-for-this-file\b(.*)', line: '#\s*credo:disable-for-' }
