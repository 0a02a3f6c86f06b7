import type { Location } from '../../base/location.ts';

/** Why something that is written in an agent's files has no effect. */
export interface Fault extends Location {
  kind: 'invalid' | 'off' | 'cannot-run' | 'cannot-block';
  /** Beside each are the `key` and the `text` that it comes with. */
  why:
    | 'no-parse' // the parser's message
    | 'no-open' // why not
    | 'wrong-type' // the key, and the type or the values that it may have
    | 'setting' // the key, and its value
    | 'listed' // the key of the list
    | 'unknown-event' // the event
    | 'unknown-type' // the types that there are
    | 'not-grouped'
    | 'no-command'
    | 'bad-matcher'
    | 'matches-nothing' // the matcher or the "if"
    | 'bad-timeout'
    | 'bad-version'
    | 'if-without-tools' // the event
    | 'no-run-bit' // the file
    | 'missing' // the file or the command
    | 'script-error' // the parser's message
    | 'missing-module' // the module
    | 'async'
    | 'no-reason'
    | 'ignored-exit' // the event
    | 'exit-code' // the code
    | 'ignored-answer' // the key that it has, and the keys that it needs
    | 'ignored-value' // the key with its value, and the value that refuses
    | 'unset-variable' // the variable
    | 'wrong-field' // the field that it should read
    | 'no-input';
  key?: string;
  text?: string;
  /** The agent drops every hook in the file for it. */
  isWholeFile?: boolean;
}

export const invalid = (at: Location, why: Fault['why'], text?: string): Fault => ({
  ...at,
  kind: 'invalid',
  why,
  text,
});
