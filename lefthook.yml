# harness-guard: begin (it made this file)
extends:
  - .harness-guard/lefthook.yml
# harness-guard: end
