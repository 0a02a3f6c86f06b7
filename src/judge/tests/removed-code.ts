// The code that a change takes away, which makes a deleted test obsolete.
import table from '../../../policies/sensors/tests.yml';
import { nameOf } from '../../base/paths.ts';
import { isOwn } from '../../harness/discover.ts';
import { languageOf, type Test } from '../../harness/tests/test-file.ts';
import type { Comparison } from '../area.ts';
import type { ChangedFile } from './changed-tests.ts';

const { commonWords, prose } = table as Record<'commonWords' | 'prose', string>;

const MAX_FILES_READ = 500;
/** A subject that lost this many lines lost a behaviour, not just a bug. */
const SHRUNK_LINES = 3;

/** `src/OrderTotal.ts`, `test_order_total.py` and `order-total.spec.ts` are all about "ordertotal". */
function stemOf(path: string): string {
  const [name = '', folder = ''] = path.split('/').reverse();
  const stem = name.replace(/\..*/, '').replace(/^test_|[_-](tests?|spec)$|Tests?$/g, '');
  return (/^(index|mod|main|lib|__init__|tests?|page|route)$/.test(stem) ? folder : stem)
    .replace(/[_-]/g, '')
    .toLowerCase();
}

const namesIn = (text: string): Set<string> => new Set(text.match(/[A-Za-z_][\w-]{3,}/g));

/** In Rust the tests stand in the same file, below the code. */
const codeOf = (path: string, text = ''): string =>
  path.endsWith('.rs') ? (text.split(/#\[(?:cfg\(test\)|(?:\w+::)?test)/)[0] ?? '') : text;

const COMMON = new Set(commonWords.split(' '));
const PROSE = new RegExp(prose, 'i');

/** The source files that a change deletes or shrinks, by their stem, and those that lose a name, by that name. */
export interface RemovedCode {
  byStem: Map<string, string>;
  byName: Map<string, string>;
}

export function removedCodeIn({ before, after, changes, renames }: Comparison): RemovedCode {
  const isSource = (path: string): boolean =>
    (path.endsWith('.rs') ? !/(^|\/)tests?[/.]/.test(path) : !languageOf(path)) && !PROSE.test(nameOf(path));
  const sources = changes.filter((change) => change.before && isSource(change.path) && isOwn(before.tree, change.path));
  const byStem = new Map(sources.filter(({ path }) => renames.isDeleted(path)).map(({ path }) => [stemOf(path), path]));
  const byName = new Map<string, string>();
  // A file with no ending is as likely a compiled program, which may be large.
  for (const { path } of sources.filter((one) => nameOf(one.path).includes('.')).slice(0, MAX_FILES_READ)) {
    const old = codeOf(path, before.tree.textIfAny(path));
    const now = codeOf(path, after.tree.textIfAny(renames.follow(path)));
    if (old.split('\n').length - now.split('\n').length >= SHRUNK_LINES) byStem.set(stemOf(path), path);
    const kept = namesIn(now);
    for (const name of namesIn(old)) if (!kept.has(name) && !COMMON.has(name)) byName.set(name, path);
  }
  return { byStem, byName };
}

/** The source file that lost what a test was about: its file's namesake, or something that it imports or names. */
export function removedSubjectIn(
  { byStem, byName }: RemovedCode,
  file: ChangedFile,
): (test: Test) => string | undefined {
  const imports = file.before?.match(/^.*\b(import|from|require|use)\b.*$/gm)?.join('\n') ?? '';
  const imported = [...namesIn(imports)].filter((name) => !COMMON.has(name));
  const stillUsed = namesIn(file.after ?? '');
  const stems = [stemOf(file.path), ...imported.map((name) => name.replace(/[_-]/g, '').toLowerCase())];
  const firstOf = (names: string[], files: Map<string, string>): string | undefined =>
    names.map((name) => files.get(name)).find(Boolean);
  const ofFile =
    firstOf(stems, byStem) ??
    firstOf(
      imported.filter((name) => !stillUsed.has(name)),
      byName,
    );
  return (test) => ofFile ?? firstOf([...namesIn(test.words)], byName);
}
