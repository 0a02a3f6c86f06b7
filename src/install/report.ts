// What install and uninstall say.

import { isAbsolute, resolve } from 'node:path';
import { pathWithin, slashed } from '../base/disk-paths.ts';
import { printable } from '../base/text.ts';
import type { Style } from '../report/style.ts';
import type { Proposal } from '../verify/proposals/propose.ts';
import type { Edit } from './edit.ts';
import { stateOnDisk } from './file-state.ts';

export interface FileChange {
  /** From the top of the work tree, where it is below that. */
  path: string;
  action: 'create' | 'change' | 'remove';
  committed: boolean;
  before: string;
  after: string;
}

const IN_BUNDLE_COPY = /(?<=\/harness-guard\/(bundle|cache)\/).*/;

/** Call this before the edits are applied. The files of the guard's own copy count as one. */
export function changesOf(top: string, edits: readonly Edit[]): FileChange[] {
  const changes = edits.map(({ path, content, link }): FileChange => {
    const before = stateOnDisk(resolve(top, path)).content;
    const name = pathWithin(top, resolve(top, path)) ?? slashed(path);
    const isText = typeof content === 'string' && !link;
    return {
      path: name.replace(IN_BUNDLE_COPY, ''),
      action: content === undefined ? 'remove' : before === undefined ? 'create' : 'change',
      committed: !isAbsolute(path),
      before: isText ? (before?.toString() ?? '') : '',
      after: isText ? content : '',
    };
  });
  return [...new Map(changes.map((change) => [change.path, change])).values()].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  );
}

function differenceOf({ before, after }: FileChange, style: Style): string[] {
  const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/));
  const [old, now] = [linesOf(before), linesOf(after)];
  const only = (lines: string[], others: string[]): string[] => {
    const known = new Set(others);
    return lines.filter((line) => !known.has(line)).map(printable);
  };
  return [
    ...only(old, now).map((line) => style.red(`    - ${line}`)),
    ...only(now, old).map((line) => style.green(`    + ${line}`)),
  ];
}

export const changeLines = (changes: readonly FileChange[], dryRun: boolean, style: Style): string[] =>
  changes.flatMap((change) => [
    `  ${style.dim(dryRun ? change.action : `${change.action}d`.padEnd(7))}  ${printable(change.path)}`,
    ...(dryRun ? differenceOf(change, style) : []),
  ]);

export function proposalLines({ steps, uncovered }: Proposal, self: string): string[] {
  const width = Math.max(0, ...steps.map(({ name }) => name.length));
  const lines = steps.map(
    ({ name, run, needs, leftOut }) =>
      `  ${name.padEnd(width)}  ${run}${needs.length > 0 ? `  (after ${needs.join(', ')})` : ''}${leftOut ? `  (commented out: ${leftOut})` : ''}`,
  );
  return [
    steps.length > 0 ? 'Verify steps, which run before each push:' : 'No verify step was found. Add one to the config.',
    ...lines,
    ...(uncovered.length > 0 ? [`  No step checks ${uncovered.join(', ')}.`] : []),
    ...(steps.length > 0 ? [`  None has been run. Try them: ${self} verify`] : []),
  ].map(printable);
}

export const noteLines = (notes: readonly string[], style: Style): string[] =>
  notes.map((note) => `${style.yellow('•')} ${note.split('\n').map(printable).join('\n  ')}`);

export const paragraphs = (...groups: readonly string[][]): string =>
  groups.flatMap((lines) => lines.join('\n') || []).join('\n\n');
