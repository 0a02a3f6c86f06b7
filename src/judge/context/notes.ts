// Rule files and the decisions file, whose loss warns.

import { folderOf, nameOf } from '../../base/paths.ts';
import type { Context } from '../../harness/context/index.ts';
import { linesIn } from '../../harness/guidance/page.ts';
import { documentsNamedBy } from '../../harness/guidance/references.ts';
import { countWords } from '../../harness/guidance/words.ts';
import type { Loss } from '../detector.ts';
import type { Edit } from '../guidance/edit.ts';
import { shareKept, WORDS_OF_A_POINTER } from '../guidance/retention.ts';
import { A_THIRD } from './root.ts';

interface Note {
  path: string;
  rule: string;
  id: string;
  title: string;
}

const [RULES, DECISIONS] = ['context: rules', 'context: decisions'];

export function notesOf({ rules, legacy, decisions }: Context): Note[] {
  const filled = [...rules, ...legacy].filter(({ size }) => size > 0);
  return [
    ...filled.map(({ path }) => ({ path, rule: 'context/rule-lost', id: RULES, title: 'rule file' })),
    ...decisions
      .filter(({ size, unfilled }) => size > 0 && !unfilled)
      .map(({ path }) => ({ path, rule: 'context/decisions-lost', id: DECISIONS, title: 'decisions file' })),
  ];
}

/** The folder whose code a rule is about: '' unless the rule lies in a project further down. */
const coveredFolder = (path: string): string => folderOf(path).replace(/(^|\/)\..*/, '');

export function noteLoss(edit: Edit, { path, rule, id, title }: Note): Loss | undefined {
  const { before, after, changes } = edit.comparison;
  const folder = coveredFolder(path);
  if (id === RULES && folder !== '' && !after.tree.hasFolder(folder)) return undefined;
  const { roots, rules } = after.harness.context;
  const stays = notesOf(after.harness.context).some((note) => note.path === path);
  const was = before.harness.context.rules.find((one) => one.path === path);
  if (was && !was.manual && rules.some((one) => one.path === path && one.manual)) {
    const message = 'The rule file now loads only when a person names it.';
    return { rule, protections: [id], path, message, fix: 'Say in its frontmatter when it applies.' };
  }
  const old = linesIn(before.tree, [path]);
  // A rule has to move to where an agent reads it. Decisions may go to any document.
  const documents = changes.map((change) => change.path).filter((one) => id === DECISIONS && one.endsWith('.md'));
  const linked = documentsNamedBy(after.tree, path, ['']);
  const kept = shareKept({
    old,
    now: linesIn(after.tree, stays ? [path, ...linked] : []),
    enough: A_THIRD,
    elsewhere: () => edit.arrivalsOutside([path], documents),
  });
  const others = [
    ...roots.flatMap(({ files }) => files),
    ...[...rules, ...after.harness.skills].map((one) => one.path),
  ];
  if (kept >= A_THIRD || edit.hasCopyOf(old, others)) return undefined;
  const wasPointer =
    countWords(old) < WORDS_OF_A_POINTER &&
    documentsNamedBy(before.tree, path, ['']).some((one) => others.includes(one));
  if (wasPointer) return undefined;
  return {
    rule,
    protections: [id],
    path,
    message: `The ${title} ${after.tree.has(path) ? 'lost most of its text' : 'is gone'}, and that text went nowhere else.`,
    fix: 'Restore it, or move what still holds into another file that the agent reads.',
  };
}

/** A rule's copies for several tools have one name in one project. */
export function oneForEachRule(losses: Loss[]): Loss[] {
  const ruleOf = ({ path }: Loss): string =>
    `${coveredFolder(path)}/${nameOf(path)
      .replace(/(\.instructions)?\.mdc?$/, '')
      .replace(/^(CLAUDE|GEMINI)$/, 'AGENTS')}`;
  return losses.filter((loss, index) => losses.findIndex((other) => ruleOf(other) === ruleOf(loss)) === index);
}
