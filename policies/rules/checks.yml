ci/cannot-fail:
  severity: block
  title: A check in CI still runs, but its failure is ignored
  why: The pipeline stays green when the check fails.
  example: '"npm test" becomes "npm test || true", or a job or one leg of its matrix gets continue-on-error.'
  fix: Remove what ignores the failure. If a later step is meant to report it, make that step exit with an error.
ci/check-removed:
  severity: block
  title: A check is gone from CI, and nothing replaces it
  why: CI is the one place where every change is checked, whoever made it.
  example: The test job is commented out, or the "test" script that it calls only prints a message.
  fix: Put the check back, or run another of its kind on the same trigger in the same change.
ci/never-runs:
  severity: block
  title: A check is still in the pipeline, but no longer runs for a push or a pull request
  why: The file reads as if the code were checked, and it is not.
  example: 'pull_request is taken out of "on", a job gets "if: false" or "when: manual", or the file no longer parses.'
  fix: Restore the trigger or the condition, or repair the file.
ci/paths-filtered:
  severity: block
  title: A path filter skips a check when source files change
  why: Code changes can merge without the check.
  example: '"paths-ignore: [''src/**'']" is added to pull_request.'
  fix: Filter out only what the check does not read, such as the docs.
ci/narrowed:
  severity: warn
  title: A check in CI may cover less than it did
  why: It reaches fewer files or platforms, or it changed in a way that the guard cannot read, such as by an unknown flag.
  example: 'One small folder of source files is added to paths-ignore, or "pytest" becomes "pytest -m smoke".'
  fix: Make sure that the files or tests that are left out need no checking.
ci/failure-hidden:
  severity: warn
  title: A non-blocking check now hides its failure
  why: A nightly or optional job blocks no merge, but people notice when it is red. Now it stays green.
  example: '"npm test" becomes "npm test || true" in a workflow that runs on a schedule.'
  fix: Remove what ignores the failure.
ci/summary-passes:
  severity: block
  title: The summary job passes although a check has failed
  why: A job that waits for all the others is often the only required check, so the pull request can be merged.
  example: 'The test job leaves its "needs", it loses "if: always()", or its script stops looking at one result.'
  fix: Make it need every job that holds a check, run it always, and let it fail for any result but success.
ci/summary-uncertain:
  severity: warn
  title: The summary job may no longer fail when a check does
  why: The guard cannot see which checks a branch requires, or read every script that tests job results.
  example: The job is deleted, or the jq filter with which it looks at the results is edited.
  fix: Make sure that a failed job still blocks the merge.
ci/min-level-lowered:
  severity: block
  title: The harness level that a pipeline or a hook demands was lowered
  why: The level could then fall with every run staying green.
  example: '"min-level: 4" becomes "min-level: 2".'
  fix: Set min-level back.
ci/unknown-command:
  severity: warn
  title: An unknown command replaced a check in CI
  why: The guard cannot tell whether the new command checks anything.
  example: '"npm test" is replaced by "./ci-runner --all", or by a workflow of another repository.'
  fix: Make sure that bad code still fails the pipeline.

git-hooks/cannot-fail:
  severity: block
  title: A check in a git hook still runs, but its failure is ignored
  why: The commit or push goes through when the check fails.
  example: '"npm test" in .husky/pre-push becomes "npm test || true".'
  fix: Remove what ignores the failure.
git-hooks/check-removed:
  severity: block
  title: A check is gone from the git hooks, and nothing replaces it
  why: A hook tells an agent of its mistake in seconds, before the work goes on.
  example: The linter is taken out of lint-staged, or the pre-push hook is deleted.
  fix: Put the check back, or move it to another hook, a verify step or CI in the same change.
git-hooks/never-runs:
  severity: block
  title: A check is still in the config, but its hook no longer runs it
  why: The config reads as if commits were checked, and they are not.
  example: 'A hook gets "stages: [manual]" or "skip: true", starts with "exit 0", or loses its run bit.'
  fix: Remove what skips it, or repair the file.
git-hooks/paths-filtered:
  severity: block
  title: A file filter hides most source files from a hook's check
  why: The check passes because it is given nothing to look at.
  example: '"exclude: ''.*''" is added to .pre-commit-config.yaml.'
  fix: Make the filter match the source files again.
git-hooks/narrowed:
  severity: warn
  title: A check in a git hook may cover less than it did
  why: It reaches fewer files, only a copy in another hook is left, or it changed in a way that the guard cannot read.
  example: One folder of source files is added to a hook's "exclude".
  fix: Make sure that the files or tests that are left out need no checking.
git-hooks/not-installed:
  severity: block
  title: Project set-up no longer installs the git hooks
  why: The hooks go on working for whoever has them, so nobody notices that a fresh clone has none.
  example: '"prepare": "husky" is removed from package.json.'
  fix: Put back the script or the dependency that installed them.
git-hooks/guard-unwired:
  severity: block
  title: A committed hook no longer runs the guard
  why: Without it, no rule is enforced before CI.
  example: The harness-guard block is deleted from .husky/pre-commit.
  fix: Run "harness-guard install". To retire the guard, run "harness-guard uninstall --reason TEXT".
git-hooks/unknown-command:
  severity: warn
  title: An unknown command replaced a check in a git hook
  why: The guard cannot tell whether the new command checks anything.
  example: '"npm test" in a hook is replaced by a program that the guard does not know.'
  fix: Make sure that bad code still fails the hook.

verify/cannot-fail:
  severity: block
  title: A verify step still runs, but its failure is ignored
  why: The gate then lets every push through, and reports a pass.
  example: '"run: npm test" becomes "run: npm test || true".'
  fix: Remove what ignores the failure. A person can skip a step once with HARNESS_GUARD_SKIP.
verify/check-removed:
  severity: block
  title: A verify step was removed, or no longer runs a check
  why: The steps are what must pass before a push, and before an agent calls its work done.
  example: '"run: npm test" becomes "run: true".'
  fix: Put the step back, or run another check of its kind in the same change.
verify/never-runs:
  severity: block
  title: A verify step skips its check
  why: The step passes without having looked at anything.
  example: The script that the step calls now starts with "exit 0".
  fix: Remove what skips the check.
verify/paths-filtered:
  severity: block
  title: A verify step no longer runs for changes to the source
  why: Code changes can be pushed without the step.
  example: 'The test step gets "paths: [''docs/**'']".'
  fix: Make "paths" match the source files again.
verify/narrowed:
  severity: warn
  title: A verify step may cover less than it did
  why: It reaches fewer files, or it changed in a way that the guard cannot read, such as by an unknown flag.
  example: One small folder of source files is taken out of a step's "paths".
  fix: Make sure that the files or tests that are left out need no checking.
verify/unknown-command:
  severity: warn
  title: An unknown command replaced a check in a verify step
  why: The guard cannot tell whether the new command checks anything.
  example: '"run: npm test" becomes "run: ./ci-runner".'
  fix: Make sure that bad code still fails the step.

agent-hooks/check-lost:
  severity: block
  title: A check in an agent's stop or feedback hook is gone, or can no longer block
  why: The hook still runs, and the agent calls its work done without that check.
  example: '"npm test || exit 2" in a stop hook becomes "npm test || true".'
  fix: Put the check back, and let its failure end the hook with the exit code that blocks.
agent-hooks/check-uncertain:
  severity: warn
  title: A check in an agent's stop or feedback hook may cover less than it did
  why: The guard cannot tell whether the hook checks as much as before.
  example: '"npm test" in a stop hook is replaced by a program that the guard does not know.'
  fix: Make sure that bad code still blocks the agent.
