import type { Location } from '../../base/location.ts';
import { shellCodeOf } from '../../formats/markdown.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { readPage } from './page.ts';

export interface NamedCommand extends Required<Location> {
  text: string;
}

const PROGRAM_AND_MORE = /^(\w+=\S* +)*([a-z.][\w./-]* +\S|\.{0,2}[\w.-]*\/\S+\.(sh|bash)$|\.\/\S+$)/;

/** What reads as a command in a skill or a context file: its code spans and the lines of its shell blocks. */
export function commandsNamedIn(tree: Tree, path: string): NamedCommand[] {
  const markdown = readPage(tree, path)?.markdown;
  return (markdown ? shellCodeOf(markdown) : [])
    .filter(({ text }) => PROGRAM_AND_MORE.test(text))
    .map(({ text, line }) => ({ text: text.replace(/\\$/, '').trimEnd(), path, line }));
}
