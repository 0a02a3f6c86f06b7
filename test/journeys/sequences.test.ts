// Random histories in real git, judged in this process.
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { standingOf } from '../../src/baseline/standing.ts';
import { State } from '../../src/baseline/state.ts';
import { filesFor } from '../../src/baseline/update/files.ts';
import { planUpdate } from '../../src/baseline/update/plan.ts';
import { judge } from '../../src/baseline/verdict.ts';
import { openRepository } from '../../src/git/repository.ts';
import { Snapshots } from '../../src/snapshot/snapshots.ts';
import { coverage, library, skill, workflow } from '../support/library.mjs';
import { cleanEnv, Repo } from '../support/repo.ts';

const testsBy = (...commands) => ({
  '.github/workflows/ci.yml': workflow('npm run lint', 'npm run types', ...commands),
});
const denying = (...deny) => ({
  '.claude/settings.json': { ...library['.claude/settings.json'], permissions: { deny } },
});
const skillNamed = (name) => ({
  ...Object.fromEntries(['renew', 'extend', 'prolong'].map((one) => [`.claude/skills/${one}/SKILL.md`, null])),
  ...(name && { [`.claude/skills/${name}/SKILL.md`]: skill('renew').replace('name: renew', `name: ${name}`) }),
});

/** Each protection with the forms that it can take, and what is left when it is gone. */
const PROTECTIONS = [
  {
    named: /test/i,
    forms: ['npm test', 'npx jest', 'ruby tools/all.rb', 'acme-ci run'].map((command) => testsBy(command)),
    gone: testsBy(),
  },
  { named: /skill (renew|extend|prolong)/, forms: ['renew', 'extend', 'prolong'].map(skillNamed), gone: skillNamed() },
  { named: /\.env/, forms: [denying('Read(./.env)'), denying('Read(./.env*)')], gone: denying() },
  {
    named: /line/,
    forms: [90, 95].map((lines) => ({ 'vitest.config.ts': coverage(lines) })),
    gone: { 'vitest.config.ts': coverage(50) },
  },
];

async function opened(repo) {
  repo.git('add', '-A');
  const snapshots = new Snapshots(await openRepository(repo.dir));
  return { snapshots, head: snapshots.head(), staged: snapshots.index().snapshot };
}

async function passes(repo) {
  const { snapshots, head, staged } = await opened(repo);
  return (await judge(snapshots, [head], staged)).verdict === 'pass';
}

async function update(repo) {
  const { snapshots, head, staged } = await opened(repo);
  const [parents, state] = [[State.of(head)], State.of(staged)];
  const plan = await planUpdate(
    snapshots,
    { parents, earlier: [], staged: state, onDisk: staged },
    undefined,
    '2030-01-01',
  );
  repo.write(Object.fromEntries((await filesFor(plan, staged, staged)).files));
  expect(await passes(repo), 'what an update wrote is refused').toBe(true);
}

const step = fc.record({
  protection: fc.constantFrom(...PROTECTIONS, PROTECTIONS[0]),
  form: fc.nat(4),
  skipsHook: fc.boolean(),
  update: fc.constantFrom('never', 'never', 'with it', 'afterwards'),
});

it('no sequence of commits and plain updates ends with a protection silently gone', async () => {
  vi.stubEnv('HOME', cleanEnv.HOME);
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 8 }), async (steps) => {
    const repo = Repo.create({ ...library, 'tools/all.rb': 'exit system(*ARGV)\n' });
    await update(repo);
    repo.commitUnguarded();
    const [gone, everGone] = [new Set(), new Set()];
    for (const { protection, form, skipsHook, update: when } of steps) {
      const removes = form >= protection.forms.length;
      const passed = await passes(repo.write(removes ? protection.gone : protection.forms[form]));
      if (removes && !everGone.has(protection)) expect(passed, `the loss of ${protection.named} passed`).toBe(false);
      if (!passed && !skipsHook) {
        repo.git('reset', '-q', '--hard');
        continue;
      }
      if (passed && when === 'with it') await update(repo);
      repo.commitUnguarded();
      if (when === 'afterwards') await update(repo).then(() => repo.commitUnguarded());
      gone[removes ? 'add' : 'delete'](protection);
      if (!passed) everGone.add(protection);
    }
    await update(repo);
    const { snapshots, head } = await opened(repo.commitUnguarded());
    const { losses } = await standingOf(snapshots, head);
    const isListed = ({ named }) => losses.some(({ protection }) => named.test(protection));
    expect(
      [...gone].filter((one) => !isListed(one)),
      'gone, and not listed',
    ).toEqual([]);
    if (everGone.size === 0) expect(losses).toEqual([]);
  });
  await fc.assert(property, {
    seed: 13,
    numRuns: 6,
    endOnFailure: true,
  });
});
