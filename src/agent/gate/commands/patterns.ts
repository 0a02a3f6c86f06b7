// The commands that a config names: in a guardrail, or under "allow".
import { nameOf } from '../../../base/paths.ts';
import { matchesWildcards } from '../../../patterns/wildcards.ts';
import type { Run } from './run.ts';

const normalized = (text: string): string => text.replace(/["']/g, '').trim().replace(/\s+/g, ' ').replace(/^\.\//, '');

const spellingsOf = ({ argv, program, args }: Run): string[][] => [
  argv,
  [nameOf(argv[0] ?? ''), ...argv.slice(1)],
  [program, ...args],
];

/** A guardrail's command also matches with more arguments, by another path, and with or without its wrappers. */
export function isForbiddenBy(pattern: string, run: Run): boolean {
  const { wrappers, env } = run;
  const prefixes = [
    [],
    ...wrappers.map((_wrapper, index) => wrappers.slice(index).flat()),
    ...Object.entries(env).map((pair) => [pair.join('=')]),
  ];
  const wanted = normalized(pattern);
  return prefixes
    .flatMap((prefix) => spellingsOf(run).map((words) => normalized([...prefix, ...words].join(' '))))
    .some((text) => matchesWildcards(text, wanted) || matchesWildcards(text, `${wanted} *`));
}

/**
 * An exception is read narrowly: a further argument, a variable or another machine could aim the command at
 * something else, so the pattern must cover them. It also covers what the allowed command itself starts.
 */
export function isAllowedBy(pattern: string, run: Run): boolean {
  const { written, env, remote, startedBy } = run;
  const isPlain = !remote && Object.keys(env).length === 0;
  const hasOnlyItsOwnVariables = Object.keys(env).every((name) => written.some((word) => word.startsWith(`${name}=`)));
  const asWritten = hasOnlyItsOwnVariables && !(remote && startedBy) ? [written] : [];
  return (
    [...asWritten, ...(isPlain ? spellingsOf(run) : [])].some((words) =>
      matchesWildcards(normalized(words.join(' ')), normalized(pattern)),
    ) ||
    (startedBy !== undefined && isAllowedBy(pattern, startedBy))
  );
}
