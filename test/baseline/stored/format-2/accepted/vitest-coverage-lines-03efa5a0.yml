# A loss that a person accepted. "harness-guard baseline update" removes this file once all of it is back.
# biome-ignore-all format: generated
# yamllint disable

# prettier-ignore
reason: 'Generated code counts now: see #12'
path: vitest.config.ts
# prettier-ignore
losses:
  - protection: Vitest coverage lines
    from: 90
    to: 80
