# GitHub actions that belong to no one tool. A tool's own actions are in its record, in policies/tools/checks/.
# src/catalog/tool-schema.ts explains the fields.

# Actions that run a command of the user's.
runners:
  clechasseur/rs-cargo: &cargo { run: "cargo ${{ inputs.command }} ${{ inputs.args }}" }
  actions-rs/cargo: *cargo
  addnab/docker-run-action: &run { run: "${{ inputs.run }}", cwd: "${{ inputs.working-directory }}" }
  coactions/setup-xvfb: *run
  cross-platform-actions/action: *run
  gabrielbb/xvfb-action: *run
  uraimo/run-on-arch-action: *run
  vmactions/freebsd-vm: *run
  borales/actions-yarn: { run: "yarn ${{ inputs.cmd }}", cwd: "${{ inputs.dir }}" }
  devcontainers/ci: { run: "${{ inputs.runCmd }}" }
  gradle/gradle-build-action: { run: "gradle ${{ inputs.arguments }}", if: inputs.arguments }
  j178/prek-action:
    run: "prek run ${{ inputs.extra-args || inputs.extra_args || '--all-files' }}"
    if: "!startsWith(inputs.install-only, 'true')"
  nick-fields/retry: &retry { run: "${{ inputs.command }}", failsIf: "!startsWith(inputs.continue_on_error, 'true')" }
  nick-invision/retry: *retry
  wandalen/wretry.action: { run: "${{ inputs.command }}", cwd: "${{ inputs.current_path }}" }
  paambaati/codeclimate-action: { run: "${{ inputs.coverageCommand }}" }
  pre-commit/action: { run: "pre-commit run ${{ inputs.extra_args || '--all-files' }}" }
  reactivecircus/android-emulator-runner: { run: "${{ inputs.script }}", cwd: "${{ inputs.working-directory }}" }

# Actions that read a report of the tests, each with the condition on which it fails when a test has.
reporters:
  dorny/test-reporter: "!startsWith(inputs.fail-on-error, 'false')"
  enricomi/publish-unit-test-result-action: "startsWith(inputs.action_fail, 'true')"
  mikepenz/action-junit-report: "startsWith(inputs.fail_on_failure, 'true')"
  actions/github-script: contains(inputs.script, 'checks.create') && contains(inputs.script, 'failure')

# The inputs of a check's action that only set it up, sign it in or shape its output. Any other that its record does not
# follow counts as an unknown flag.
harmlessInputs: >-
  *version* *token* *key* *secret* *password* *license-file* *cache* *install* *checksum* *checkout* check-latest
  toolchain annotat* *-annotations *comment* *summary* *matcher* reporter *-name name *verbose* debug *log* *color* *timeout* *upload*
  output output-file format sarif* github-* *-url

# An action that is not listed releases, deploys or commits if its name has one of these words.
deliveryWords: [commit, deploy, goreleaser, pages, publish, release, releaser, wrangler]

# It is another chore if its name has one of these words.
inertWords: >-
  add annotate approve artifact assign assignee attest auth autobuild badge cache cancel changed changelog changes
  checkout claude cleanup cliff codecov comment commit configure coveralls create credentials deploy discord dispatch
  download drafter filter goreleaser import init install installer interaction issue junit label labeler lock login
  merge matcher metadata mise notify pages permission publish push release releaser report reporter results runtime
  sbom script setup slack stale summary sync timeline token toolchain upload visibility wait wrangler
