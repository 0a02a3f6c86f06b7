// Why a check cannot fail, in words.
import type { Reason } from '../../shell/reason.ts';

type Phrases = [cause: string, fix: string];

const PHRASES: Record<Reason['why'], (text: string) => Phrases> = {
  swallowed: (text) => [`"${text}" swallows its failure`, `Remove "${text}".`],
  hidden: (text) => [`"${text}" hides its failure`, `Remove "${text}".`],
  ignored: () => ['its status is ignored', 'Let its failure end the script.'],
  saved: (name) => [`its status is saved in "${name}" and never raised`, `End with: exit "$${name}".`],
  'only-tested': () => [
    'it is only tested, and nothing fails when it does',
    'Add "exit 1" to the branch for its failure.',
  ],
  piped: (text) => [
    `its status is lost in the pipe to "${text}"`,
    'Put "set -o pipefail" before it, or remove the pipe.',
  ],
  negated: () => ['"!" turns its failure into success', 'Remove "!".'],
  substituted: (text) => [
    `its status is lost in a substitution${text && ` given to "${text}"`}`,
    'Assign its output to a variable first.',
  ],
  background: () => [
    '"&" runs it in the background, and nothing waits for its status',
    'Remove "&", or wait for its process id.',
  ],
  'find-exec': () => ['"find -exec … ;" ignores its failure', 'End -exec with "+", or use xargs.'],
  'set-plus-e': () => ['after "set +e" the script goes on when it fails', 'Remove "set +e".'],
  'inside-condition': () => ['"set -e" does not stop at a failure inside a condition', 'Add "|| exit 1" to it.'],
  'before-and': () => ['"set -e" does not stop at a failure before "&&"', 'Add "|| exit 1" to it.'],
  'next-command': (text) => [`the script goes on to "${text}" when it fails`, 'Join the commands with "&&".'],
  'next-line': (text) => [`the script goes on to "${text}" when it fails`, 'Put "set -e" before it.'],
  'ends-early': (text) => [`"${text}" comes first, so it never runs`, `Remove "${text}".`],
  'branch-not-taken': (text) => [`"${text}" always sends the script past it`, `Remove the condition "${text}".`],
  'no-exec': (text) => [`"${text}" makes the shell read the script without running it`, 'Remove that option.'],

  'flag-ignores': (text) => [`"${text}" switches its failure off`, `Remove "${text}".`],
  'flag-skips': (text) => [`"${text}" keeps it from checking anything`, `Remove "${text}".`],
  'flag-fixes': (text) => [
    `with "${text}" it repairs or accepts what it finds, and nothing here commits the result`,
    `Remove "${text}", or follow it with "git diff --exit-code".`,
  ],
  'flag-other-job': (text) => [`with "${text}" it is no check`, `Remove "${text}".`],
  'flag-missing': (text) => [`without "${text}" it does not fail on what it finds`, `Pass "${text}".`],
  'only-prints': (text) => ['it only prints what it finds, and nothing tests that', `Use: test -z "$(${text})".`],
  'dash-prefix': (runner) => [`the "-" before it makes ${runner} ignore its failure`, 'Remove the "-".'],
  'up-to-date': (target) => [
    `"${target}" exists and the target is not phony, so make never runs its recipe`,
    `Add "${target}" to .PHONY.`,
  ],
  'no-lifecycle': () => [
    'from version 2 on, Yarn runs no script for being named pre… or post…',
    'Call it from the script that it belongs to.',
  ],
  'no-shell': (text) => [
    `no shell runs the command, so "${text}" and all after it are only arguments`,
    "Give each command an entry of its own, or use: sh -c '…'.",
  ],
  'nothing-staged': (flag) => [
    'it looks only at staged files, and there are none at that point',
    flag ? `Pass "${flag}".` : 'Give it the pushed files, or all files.',
  ],
  'not-installed': (text) => [
    `with "${text}" setting the project up no longer installs the hook`,
    `Remove "${text}", or install the hook in another way.`,
  ],
  'no-failing-exit': () => ['the script has no failing exit left', 'Put its failing exit back.'],

  tolerated: (key) => [`"${key}" tolerates its failure`, `Remove "${key}".`],
  skipped: (key) => [`"${key}" keeps it from running`, `Remove "${key}".`],
  'condition-false': () => ['its condition is false there', 'Remove the condition, or make it hold.'],
  'needs-variable': () => [
    'it now depends on a variable that is not set in the repository',
    'Make sure that the variable is set so that the check counts.',
  ],
  'left-to-reporter': () => ['only a later step that reads their report can fail for them', 'Make sure that it does.'],
  'skipped-on-failure': (key) => [`it is skipped when a step with "${key}" fails`, `Remove "${key}".`],
  'needs-skipped-job': (job) => [`it needs the job "${job}", which does not run there`, `Let "${job}" run there.`],
  'needs-circle': () => ['"needs" goes round in a circle', 'Break the circle.'],
  'needs-person': (text) => [`"${text}" makes it wait for a person`, `Remove "${text}".`],
  'action-input': (input) => [`the input "${input}" keeps the action from failing`, `Change "${input}".`],
  'no-trigger': (event) => [`the pipeline no longer starts on ${event}`, `Put the trigger for ${event} back.`],
  'branch-filter': () => ['the branch filter leaves it out there', 'Let the filter admit the branch again.'],
  'leaves-out': (key) => [`"${key}" leaves out ordinary changes`, `Restore "${key}" to what it was.`],
  'no-run-bit': (path) => ['git skips a hook that has no run bit', `Run "git update-index --chmod=+x ${path}".`],
  'not-blocking': () => [
    'its failure does not reach the agent',
    'End with the exit code that blocks, as in "|| exit 2".',
  ],
  'misses-default-branch': (name) => [
    `it no longer runs for the default branch, "${name}"`,
    `Let it run for "${name}".`,
  ],
  'other-ref': (ref) => [
    `its job checks out ${ref.includes('$') ? 'the base' : `"${ref}"`}, and not the change`,
    'Check out the change, as actions/checkout does with no "ref".',
  ],
  'checks-out-base': (event) => [
    `on ${event} its job checks out the default branch, and not the change`,
    'Run it on pull_request.',
  ],
  'checkout-unknown': (input) => [
    `with "${input}" the checkout may not be the whole change`,
    'Make sure that its job checks out the change.',
  ],
  'may-be-tolerated': () => [
    '"continue-on-error" depends on a value that the guard cannot tell',
    'Make sure that it is false for ordinary changes.',
  ],
  'last-program-counts': () => [
    'PowerShell and cmd go on when a program fails, and only the last one decides the step',
    'Give it a step of its own, or use "shell: bash".',
  ],
  'child-not-awaited': () => [
    'the job that starts its pipeline passes without waiting for it',
    'Give "trigger" the setting "strategy: mirror" or "strategy: depend".',
  ],
  'code-tolerated': (code) => [
    `"allow_failure" tolerates exit code ${code}, with which many tools report what they find`,
    'Make sure that it fails with another code.',
  ],
  'no-pipeline': (reason) => [`GitLab creates no pipeline there (${reason})`, 'Repair the file.'],
  'may-be-rejected': (problem) => [
    `the file does not fit its provider's schema (${problem})`,
    'Repair the file, or make sure that the provider accepts it.',
  ],
  rejected: (problem) => [`the file does not load (${problem})`, 'Repair the file.'],
};

/** The cause is a clause, such as: "|| true" swallows its failure. The fix is a sentence. */
export function mutingWords({ why, text = '' }: Reason): { cause: string; fix: string } {
  const [cause, fix] = PHRASES[why](text);
  return { cause, fix };
}
