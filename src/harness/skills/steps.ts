// A sentence that tells the agent not to run a check is no step, though it names the same command.
import policy from '../../../policies/skills.yml';
import { memoizedByObjects } from '../../base/memoized.ts';
import { type Markdown, parseMarkdown } from '../../formats/markdown.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { readPage } from '../guidance/page.ts';

const { waivers } = policy as { waivers: { phrases: string[]; conditions: string } };

const WAIVER = new RegExp(waivers.phrases.join('|'), 'im');
const CONDITION = new RegExp(waivers.conditions, 'i');
/** A colon ends it only before a new sentence, and not before a list of commands. */
const CLAUSE = /(?:`[^`]*`|[^.,;:!()。、—]|\.(?=\S)|:(?! +(?:`[^`]*` +)?(?!(?:and|or) )\p{L}))+/gu;
const ITEM_OR_CODE = /^(\s|[-*+] |\d+[.)] |```|$)/;

const waives = (clause: string): boolean => {
  const prose = clause.replace(/`[^`]*`/g, '``');
  return WAIVER.test(prose) && !CONDITION.test(prose);
};

/** Without what tells the agent to leave a check out. A waiver that ends in a colon takes its list or block along. */
const withoutWaivers = memoizedByObjects((markdown: Markdown): Markdown => {
  if (!WAIVER.test(markdown.lines.join('\n'))) return markdown;
  const inBlocks = new Set(markdown.code.flatMap(({ language, line }) => (language === undefined ? [] : line)));
  let waivedBelow: number | undefined;
  const lines = markdown.lines.map((line, index) => {
    const isCode = inBlocks.has(markdown.firstLine + index);
    const isSibling = !isCode && !line.includes('```') && /\S/.test(line) && line.search(/\S/) < (waivedBelow ?? 0);
    if (waivedBelow !== undefined && !isSibling && (isCode || ITEM_OR_CODE.test(line))) return '';
    const kept = isCode ? line : line.replace(CLAUSE, (clause) => (waives(clause) ? '' : clause));
    const isLeadIn = /:\W*$/.test(line) && waives(line.match(CLAUSE)?.at(-1) ?? '');
    waivedBelow = isLeadIn && !isCode ? (/^\s*([-*+]|\d+[.)]) /.exec(line)?.[0].length ?? 0) : undefined;
    return kept;
  });
  return parseMarkdown(lines.join('\n'), markdown.firstLine);
});

/** What each of the files tells the agent to do. */
export const stepsIn = (tree: Tree, paths: readonly string[]): Markdown[] =>
  paths.flatMap((path) => readPage(tree, path)?.markdown ?? []).map(withoutWaivers);
