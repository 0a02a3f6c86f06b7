name: harness-guard
description: Refuses a change that weakens the repository's coding-agent harness.
branding: { icon: shield, color: green }

inputs:
  fail-on:
    description: 'Also fail on less than a loss: "accepted" (an accepted loss, or retiring the guard) or "warning".'
    default: ""

# The runner's own Node runs it. actions/setup-node would start the package managers in the caller's checkout.
runs:
  using: composite
  steps:
    - name: Build the guard
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm ci --ignore-scripts --no-audit --no-fund
        node scripts/build.mjs
    - uses: actions/checkout@v4
      with:
        fetch-depth: 0
    - name: Judge the change
      shell: bash
      env:
        FAIL_ON: ${{ inputs.fail-on }}
      run: node "$GITHUB_ACTION_PATH/bin/harness-guard.cjs" check --ci ${FAIL_ON:+"--fail-on=$FAIL_ON"}
