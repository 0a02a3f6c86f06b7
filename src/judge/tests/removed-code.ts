// Whether a change also took away the code that a deleted test covered.
import table from '../../../policies/sensors/tests.yml';
import { nameOf } from '../../base/paths.ts';
import { isOwn } from '../../harness/discover.ts';
import type { Comparison } from '../area.ts';
import { type ChangedFile, languageOf, type Test } from './changed-tests.ts';

const { commonWords, prose } = table as Record<'commonWords' | 'prose', string>;

const MAX_FILES_READ = 500;
/** A subject that lost this many lines lost a behaviour, not just a bug. */
const SHRUNK_LINES = 3;

/** `src/OrderTotal.ts`, `test_order_total.py` and `order-total.spec.ts` are all about "ordertotal". */
function stemOf(path: string): string {
  const [name = '', folder = ''] = path.split('/').reverse();
  const stem = name.replace(/\..*/, '').replace(/^test_|[_-](tests?|spec)$|Test$/g, '');
  return (/^(index|mod|main|lib|__init__|tests?|page|route)$/.test(stem) ? folder : stem)
    .replace(/[_-]/g, '')
    .toLowerCase();
}

const wordsOf = (text: string): Set<string> => new Set(text.match(/[A-Za-z_][\w-]{3,}/g));

/** In Rust the tests stand in the same file, below the code. */
const codeOf = (path: string, text = ''): string =>
  path.endsWith('.rs') ? (text.split(/#\[(?:cfg\(test\)|(?:\w+::)?test)/)[0] ?? '') : text;

export class RemovedCode {
  private readonly deletedStems = new Set<string>();
  private readonly shrunkStems = new Set<string>();
  private readonly words = new Set<string>();

  constructor({ before, after, changes }: Comparison) {
    const isProse = new RegExp(prose, 'i');
    const sources = changes.filter(
      ({ path }) =>
        (path.endsWith('.rs') ? !/(^|\/)tests?[/.]/.test(path) : !languageOf(path)) &&
        !isProse.test(nameOf(path)) &&
        isOwn(before.tree, path),
    );
    for (const { path, after: now } of sources) if (!now) this.deletedStems.add(stemOf(path));
    const common = new Set(commonWords.split(' '));
    for (const { path } of sources.filter((change) => change.before).slice(0, MAX_FILES_READ)) {
      const [old, now] = [codeOf(path, before.tree.textIfAny(path)), codeOf(path, after.tree.textIfAny(path))];
      if (old.split('\n').length - now.split('\n').length >= SHRUNK_LINES) this.shrunkStems.add(stemOf(path));
      const kept = wordsOf(now);
      for (const word of wordsOf(old)) if (!kept.has(word) && !common.has(word)) this.words.add(word);
    }
  }

  covers(test: Test, file: ChangedFile): boolean {
    const stem = stemOf(file.path);
    if (this.deletedStems.has(stem) || this.shrunkStems.has(stem)) return true;
    return this.words.size > 0 && [...wordsOf(test.words)].some((word) => this.words.has(word));
  }

  /** Whether the file as a whole imported or named something that is gone. */
  coversFile(file: ChangedFile): boolean {
    if (this.words.size + this.deletedStems.size + this.shrunkStems.size === 0) return false;
    const kept = wordsOf(file.after ?? '');
    const isGone = (stems: Set<string>, word: string): boolean => stems.has(word.replace(/[_-]/g, '').toLowerCase());
    const imported = wordsOf(file.before?.match(/^.*\b(import|from|require|use)\b.*$/gm)?.join('\n') ?? '');
    return [...imported].some(
      (word) =>
        (!kept.has(word) && this.words.has(word)) ||
        (!commonWords.includes(word) && (isGone(this.deletedStems, word) || isGone(this.shrunkStems, word))),
    );
  }
}
