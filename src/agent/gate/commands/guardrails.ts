import { nameOf } from '../../../base/paths.ts';
import type { Run } from './run.ts';

/** `*` stands for any text. It never backtracks, whatever the pattern. */
export function matchesWildcards(text: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return text === first;
  let position = text.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = position === -1 ? -1 : text.indexOf(part, position);
    position = found === -1 ? -1 : found + part.length;
  }
  return position !== -1 && text.length - last.length >= position && text.endsWith(last);
}

/** A guardrail's command also matches with more arguments, by another path, and with or without its wrappers. */
export function isNamedBy(pattern: string, { argv, program, args, wrappers, env }: Run): boolean {
  const plain = [argv, [nameOf(argv[0] ?? ''), ...argv.slice(1)], [program, ...args]];
  const prefixes = [
    [],
    ...wrappers.map((_wrapper, index) => wrappers.slice(index).flat()),
    ...Object.entries(env).map((pair) => [pair.join('=')]),
  ];
  const wanted = pattern.replace(/["']/g, '').trim().replace(/\s+/g, ' ').replace(/^\.\//, '');
  return prefixes
    .flatMap((prefix) =>
      plain.map((words) => [...prefix, ...words].join(' ').replace(/["']/g, '').replace(/^\.\//, '')),
    )
    .some((text) => matchesWildcards(text, wanted) || matchesWildcards(text, `${wanted} *`));
}
