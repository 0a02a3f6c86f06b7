import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compare } from '../../src/baseline/compare.ts';
import { fateOf } from '../../src/baseline/fate.ts';
import { allOutcomes } from '../../src/baseline/outcomes.ts';
import { State } from '../../src/baseline/state.ts';
import { AREAS } from '../../src/judge/areas.ts';
import { recorded } from '../support/guarded.ts';
import { coverage, skill, workflow } from '../support/library.mjs';
import { changed, snapshotOf } from '../support/memory.ts';
import { asText } from '../support/repo.ts';
import { HARNESS } from './stored/harness.mjs';

const EDITS = {
  deleted: (path) => ({ [path]: null }),
  emptied: (path) => ({ [path]: '' }),
  moved: (path, text, at) => ({ [path]: null, [path.replace(/[^/]+$/, `moved-${at}-$&`)]: text }),
  'cut short': (path, text, at) => ({ [path]: text.slice(0, at % text.length) }),
  'less a line': (path, text, at) => ({
    [path]: text
      .split('\n')
      .toSpliced(at % text.split('\n').length, 1)
      .join('\n'),
  }),
};

const keyOf = (area, { name, at }) => `${area}: ${name} (${at.path}:${at.line})`;

it('every fact of the base has exactly one outcome, and every fall a cause', async () => {
  const base = State.of(snapshotOf(HARNESS));
  const facts = Object.entries(AREAS).flatMap(([name, area]) =>
    area.recorded(base.harness).map((fact) => keyOf(name, fact)),
  );
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.constantFrom(...Object.keys(HARNESS)), fc.nat(999));
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), async (edits) => {
    const files = edits.map(([how, path, at]) => EDITS[how](path, asText(HARNESS[path]), at));
    const head = State.of(changed(base.snapshot, Object.assign({}, ...files)));
    const outcomes = await allOutcomes([base.snapshot], head.snapshot);
    const judged = outcomes.map(({ area, fact }) => keyOf(area, fact));
    expect(judged.filter((key) => facts.includes(key)).sort()).toEqual(facts.toSorted());
    for (const { outcome } of outcomes) seen.add(outcome.is);

    const compared = await compare(base, head);
    const unexplained = head.below(base.protections).filter(({ protection }) => {
      const fate = fateOf(compared, protection);
      return !fate || (fate.is === 'lost' && !fate.cause);
    });
    expect(unexplained).toEqual([]);
  });
  await fc.assert(property, { seed: 12, numRuns: 100, endOnFailure: true });
  expect([...seen].sort()).toEqual(['kept', 'lost', 'obsolete', 'replaced', 'uncertain']);
});

describe('check --explain', () => {
  function edited() {
    const repo = recorded({
      'web/tsconfig.json': { compilerOptions: { strict: true } },
      'web/a.ts': 'export {};\n',
    }).write({
      web: null,
      'vitest.config.ts': coverage(80),
      '.github/workflows/ci.yml': workflow('npx oxlint', 'acme-ci run', 'npm test'),
      '.claude/skills/renew/SKILL.md': null,
      '.claude/skills/extend/SKILL.md': skill('renew').replace('name: renew', 'name: extend'),
    });
    repo.git('add', '-A');
    return repo;
  }

  it('lists each outcome with its evidence, worst first, and then gives the same verdict', () => {
    const repo = edited();
    const { status, stdout } = repo.guard(['check', '--explain']);
    expect(status).toBe(1);
    expect(stdout.slice(0, stdout.search(/^\d+ protections kept$/m))).toMatchSnapshot();
    expect(stdout).toContain('  CI runs tests (vitest) on pushes\n    Held by ');
    expect(stdout).toContain('  level\n    Held by the repository as a whole.');
    expect(stdout.endsWith(repo.guard(['check']).stdout)).toBe(true);
  });

  it('adds the outcomes to the JSON, for a range as for the index', () => {
    const repo = edited();
    const json = (...flags) => JSON.parse(repo.guard(['check', '--json', ...flags]).stdout);
    const { outcomes, ...verdict } = json('--explain');
    expect(verdict).toEqual(json());
    expect(outcomes[0]).toMatchObject({
      outcome: 'lost',
      protection: 'Vitest coverage lines',
      path: 'vitest.config.ts',
    });
    repo.commitUnguarded();
    expect(json('--explain', '--base', 'HEAD~').outcomes).toEqual(outcomes);
    expect(new Set(json('--explain').outcomes.map(({ outcome }) => outcome))).toEqual(new Set(['kept']));
  });
});
