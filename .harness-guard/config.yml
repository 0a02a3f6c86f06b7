# yaml-language-server: $schema=../config.schema.json
extends: [recommended]

# The journeys through real git take minutes, and are left to CI.
verify:
  - { name: lint, run: npm run lint }
  - { name: types, run: npm run typecheck }
  - name: unit
    run: npm run build && vitest run test/formats test/patterns test/shell test/harness test/judge
    paths: [src, policies, scripts, test]
