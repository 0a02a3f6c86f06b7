import { posix } from 'node:path';
import { folderOf } from '../base/paths.ts';
import { readContext } from '../harness/context/index.ts';
import type { Tree } from '../snapshot/tree.ts';
import { type Addition, fillInNext, NothingToAdd, textOf, toFillIn } from './addition.ts';

const PATH = 'DECISIONS.md';

const TEMPLATE = textOf([
  '# Decisions',
  ...['', '## Decided, and why', ''],
  `- ${toFillIn('the date, what was decided, the reason, and what was turned down')}`,
  ...['', '## Tried and failed', ''],
  `- ${toFillIn('what was tried, how it failed, and what would make it worth another try')}`,
  ...['', '## Next', ''],
  `- ${toFillIn('the next piece of work, and what it waits for')}`,
]);

export function decisionsLink(from: string, path: string): string {
  const target = posix.relative(`/${folderOf(from)}`, `/${path}`);
  return `Read [${path}](${target}) before changing the design, and record new decisions there.`;
}

export function addDecisions(tree: Tree): Addition {
  const { roots, decisions } = readContext(tree);
  const existing = decisions[0]?.path;
  const path = existing ?? PATH;
  // A generated context file would lose the link at the next run of its generator.
  const root = roots.find((one) => one.path.startsWith('.rulesync/')) ?? roots[0];
  const linked = roots.some(({ files, documents }) => [...files, ...documents].includes(path));
  const named = linked || (root && !existing && tree.text(root.path)?.includes(PATH));
  const link = root && !named && { path: root.path, lines: [decisionsLink(root === roots[0] ? root.path : '', path)] };
  if (existing && !link) throw new NothingToAdd(`${existing} is the decisions file already.`);
  const next = existing ? `${existing} was there already; only the link was missing.` : fillInNext(path);
  return {
    create: existing ? [] : [{ path, text: TEMPLATE }],
    append: link ? [link] : [],
    next: root ? next : `${next} There is no context file to link it from: "add context" writes one.`,
  };
}
