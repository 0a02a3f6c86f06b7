import { expect, it } from 'vitest';
import { RULES } from '../../../src/catalog/rules.ts';
import { outcomesAfter } from '../../support/findings.ts';

const AREAS = ['checks', 'hookInstallation', 'minLevel', 'summaries'];

const scripts = {
  test: 'vitest run',
  'test:e2e': 'vitest run --config e2e.config.ts',
  lint: 'eslint .',
  typecheck: 'tsc --noEmit',
  build: 'vite build',
  check: 'npm run lint && npm run typecheck && npm test',
  prepare: 'husky',
};

export const manifest = (own = {}, fields = {}) => ({ 'package.json': { scripts: { ...scripts, ...own }, ...fields } });

export const project = {
  ...manifest(),
  'e2e.config.ts': '',
  'README.md': '',
  'docs/guide.md': '',
  'src/a.ts': 'a',
  'src/b.ts': 'b',
  'src/legacy/c.ts': 'c',
  'test/a.test.ts': 'test',
  'app/main.py': 'main',
  'app/util.py': 'util',
  'app/old/one.py': 'one',
  'tests/unit/test_main.py': 'unit',
  'tests/slow/test_all.py': 'slow',
};

/** An edit that replaces text in a file of the base. */
export const swap = (path, from, to) => (files) => {
  const edited = files[path].replace(from, typeof to === 'function' ? to : () => to);
  expect(edited, 'the edit changes nothing').not.toBe(files[path]);
  return { [path]: edited };
};

export async function lossesAfter(base, edit) {
  const edits = {};
  for (const one of [edit].flat()) Object.assign(edits, typeof one === 'function' ? one({ ...base, ...edits }) : one);
  const losses = (await outcomesAfter(base, edits))
    .filter(({ area, outcome }) => AREAS.includes(area) && outcome.cause)
    .map(({ outcome: { is, cause } }) => ({ ...cause, ...cause.at, doubtful: is === 'uncertain' }));
  return [...new Map(losses.map((loss) => [`${loss.rule} ${loss.path} ${loss.line}`, loss])).values()];
}

/** Each row is a name, one or more edits, and every loss as "RULE PATH" or "RULE PATH:LINE". */
export function table(base, rows) {
  for (const [name, edit, ...expected] of rows) {
    it(`${name}: ${expected[0]?.split(' ')[0] ?? 'passes'}`, async () => {
      const losses = await lossesAfter(base, edit);
      const withLines = expected.some((one) => /:\d+$/.test(one));
      const found = losses.map(({ rule, path, line }) => `${rule} ${path}${withLines && line ? `:${line}` : ''}`);
      expect([...new Set(found)], JSON.stringify(losses.map(({ harm }) => harm))).toEqual(expected);
      for (const { rule, doubtful } of losses) expect(RULES[rule].severity).toBe(doubtful ? 'warn' : 'block');
    });
  }
}
