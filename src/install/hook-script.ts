// The guard's lines in a hook that is a shell script.
import { block, insertLines, isOwnFile, withoutBlocks } from './text/block.ts';

export const HOOKS = ['pre-commit', 'pre-merge-commit', 'pre-push'] as const;
export type Hook = (typeof HOOKS)[number];

/** Runs the guard and stops on a refusal. Later lines still get the hook's arguments and stdin. */
export function guardLines(runner: string, hook: Hook): string[] {
  if (hook !== 'pre-push') return [`sh ${runner} hook ${hook} || exit $?`];
  return [
    'pushed_refs=$(cat)',
    `sh ${runner} hook pre-push "$@" <<REFS || exit $?`,
    '$pushed_refs',
    'REFS',
    '[ -z "$pushed_refs" ] || exec <<REFS',
    '$pushed_refs',
    'REFS',
  ];
}

/** Git gives a file with no #! line to sh. */
export const isShellScript = (text: string): boolean =>
  !/[\0\uFFFD]/.test(text) && (!text.startsWith('#!') || /^#!.*[/ ](ba|da|a|k|z)?sh( .*)?(\n|$)/.test(text));

/** The #! line, and the line with which husky up to 8 runs the script again from its start. */
const PREAMBLE = /^(#!.*\r?\n?)?((\s*#.*\r?\n)*\s*\. .*_\/husky\.sh"?\r?\n?)?/;

/** pre-commit reads the #! line of a hook that it has kept, and Windows has no /bin/sh. */
const firstLine = (): string => (process.platform === 'win32' ? '#!/usr/bin/env sh\n' : '#!/bin/sh\n');

/** The lines go first, since a script may exit anywhere. */
export function withLinesFirst(script: string | undefined, lines: readonly string[]): string {
  const rest = (script === undefined ? undefined : withoutBlocks(script)) ?? firstLine();
  const ownFile = script === undefined || isOwnFile(script);
  return insertLines(rest, PREAMBLE.exec(rest)?.[0].length ?? 0, block(lines, ownFile));
}
