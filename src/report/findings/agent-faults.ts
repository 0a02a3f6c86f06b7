import { shellWord } from '../../base/text.ts';
import type { Fault } from '../../harness/agents/fault.ts';

type Clause = [cause: string, fix: string];

const CLAUSES: Record<Fault['why'], (text: string, key: string) => Clause> = {
  'no-parse': (problem) => [`the file does not parse (${problem})`, 'Repair the file.'],
  'no-open': (problem) => [`the file does not open (${problem})`, 'Repair the file.'],
  'wrong-type': (expected, key) => [
    `the whole file is rejected, since ${key} is not ${expected.includes(',') ? 'one of' : 'of type'} ${expected}`,
    `Correct ${key}.`,
  ],
  setting: (value, key) => [`${key} is ${value}`, `Remove ${key}.`],
  listed: (_, key) => [`${key} lists it`, 'Take it off that list.'],
  'unknown-event': (event) => [`there is no event "${event}"`, "Correct the event's name."],
  'unknown-type': (types) => [`its type is not one of ${types}`, 'Correct its "type".'],
  'not-grouped': () => ['a handler of its event is not inside a "hooks" list', 'Wrap that handler in "hooks": [...].'],
  'no-command': () => ['it has no command', 'Give it its command back.'],
  'bad-matcher': () => ['a matcher is not a valid pattern', 'Correct the matcher.'],
  'matches-nothing': (matcher) => [
    `"${matcher}" matches no tool or occasion`,
    'A matcher names tools, as in "Bash" or "Edit|Write".',
  ],
  'bad-timeout': () => ['a timeout is not a positive number', 'Correct the timeout.'],
  'bad-version': () => ['"version" is not 1', 'Set "version": 1.'],
  'if-without-tools': (event) => [`"if" never holds at ${event}`, 'Remove "if".'],
  'no-run-bit': (file) => [`${file} has no run bit`, `Run: git add --chmod=+x ${shellWord(file)}`],
  missing: (what) => [`${what} does not exist`, 'Restore it, or point the hook at what replaced it.'],
  'script-error': (problem) => [`its script does not parse (${problem})`, 'Repair the script.'],
  'missing-module': (name) => [
    `it loads "${name}", which is not in the repository`,
    'Add that file, or stop loading it.',
  ],
  async: () => ['it is asynchronous', 'Remove "async".'],
  'no-reason': () => ['it exits 2 without a reason, which this agent ignores', 'Write the reason to stderr.'],
  'ignored-exit': (event) => [`no exit code blocks at ${event}`, 'Print the answer as JSON.'],
  'exit-code': (code) => [
    `it exits with ${code}, at which the agent goes ahead`,
    'Exit with 2, and write the reason to stderr.',
  ],
  'ignored-answer': (needed, key) => [
    `the agent ignores "${key}" in the form that it is given`,
    `Answer with ${needed}, or exit 2.`,
  ],
  'ignored-value': (needed, given) => [`the agent ignores ${given}`, `Answer "${needed}" there, or exit 2.`],
  'unset-variable': (name) => [
    `it looks for the call in ${name}, which no agent sets`,
    'Read the call as JSON from standard input.',
  ],
  'wrong-field': (field) => [`it does not read ${field}, where the agent puts the call`, `Read ${field}.`],
  'no-input': () => [
    'its script is not handed the call on standard input',
    "Let the script read the hook's own input.",
  ],
};

/** `cause` is a clause, to follow a colon. */
export function agentFaultWords({ why, text = '', key = '', isWholeFile }: Omit<Fault, 'kind' | 'path'>): {
  cause: string;
  fix: string;
} {
  const [cause, fix] = CLAUSES[why](text, key);
  return { cause: isWholeFile ? `the whole file is rejected, since ${cause}` : cause, fix };
}
