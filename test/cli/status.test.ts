import { expect, it } from 'vitest';
import { lockIn, recorded } from '../support/guarded.ts';
import { ENTRY, newFolder, Repo } from '../support/repo.ts';

const CI = '.github/workflows/ci.yml';

it('gives a row for each repository, bare ones too, and goes on past one that it cannot read', () => {
  const shop = recorded();
  shop.guard(['install', '--ci=github', '--vendor']);
  lockIn(
    shop.commitUnguarded().edit(CI, 'npm test', 'npm test || true'),
    '--lower',
    '--reason',
    'Flaky on the new runners',
    '--until',
    '2999-01-01',
  );
  const [file] = shop.git('ls-files', '.harness-guard/accepted').split('\n');
  shop.edit(file, '2999', '2001').commitUnguarded();

  const all = new Repo(newFolder());
  all.git('clone', '-q', '--bare', shop.dir, 'shop.git');
  all.write({ 'shop.git/hooks/pre-receive': `#!/bin/sh\nexec node ${ENTRY} hook pre-receive\n` });
  all.git('clone', '-q', Repo.create({ 'a.txt': '' }).commitUnguarded().dir, 'a|b');
  const paths = [shop.dir, 'shop.git', 'a|b', 'nowhere'];

  const { status, stdout, stderr } = all.guard(['status', '--json', ...paths]);
  const version = shop.guard(['--version']).stdout.trim();
  const overdue = expect.arrayContaining([
    { protection: expect.stringContaining('vitest'), reason: 'Flaky on the new runners', until: '2001-01-01', file },
  ]);
  expect(JSON.parse(stdout)).toMatchObject([
    { baseline: 'recorded', version, live: true, liveIn: ['hooks', 'ci'], accepted: overdue, overdue },
    { baseline: 'recorded', version, live: true, liveIn: ['ci', 'server'], overdue },
    { baseline: 'missing', level: { current: 0 }, live: false, accepted: [], overdue: [] },
    { path: 'nowhere', error: 'It is not a folder.' },
  ]);
  expect([status, stderr]).toEqual([2, '✖ nowhere: It is not a folder.\n']);
  expect(shop.guard(['status']).stdout).toMatch(/hooks, ci +1 +1\n$/);
  expect(all.guard(['status', 'a|b']).stdout).toBe(
    'Repository  Level  Baseline  Guard  Live in   Accepted  Overdue\na|b         L0     missing   -      not live  0         0\n',
  );
  expect(all.guard(['status', 'a|b', '--format', 'markdown']).stdout).toContain(
    '| a\\|b | L0 | missing | - | not live | 0 | 0 |',
  );

  shop.edit(file, '2001-01-01', '01/01/2001');
  const muted = shop.edit('.github/workflows/harness-guard.yml', '    runs-on:', '    if: false\n    runs-on:');
  const broken = muted.commitUnguarded().guard(['status', '--json']);
  const problem = expect.stringMatching(new RegExp(`${file}:\\d+.*YYYY-MM-DD`));
  expect(broken).toMatchObject({ status: 2, stderr: problem });
  expect(JSON.parse(broken.stdout)).toMatchObject([{ liveIn: ['hooks'], problems: [problem] }]);
});
