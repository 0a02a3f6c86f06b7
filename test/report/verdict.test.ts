import { describe, expect, it } from 'vitest';
import { styleFor } from '../../src/report/style.ts';
import { verdictForGithub } from '../../src/report/verdict/github.ts';
import { verdictAsJson } from '../../src/report/verdict/json.ts';
import { verdictAsMarkdown } from '../../src/report/verdict/markdown.ts';
import { verdictAsSarif } from '../../src/report/verdict/sarif.ts';
import { verdictForTerminal } from '../../src/report/verdict/terminal.ts';
import { recorded } from '../support/guarded.ts';

const HOSTILE = 'a\n::error::b\u001b[2J|<img>[c](https://d.example) @e {0} 5%';
const verdict = {
  verdict: 'refuse',
  level: { baseline: 4, current: 4 },
  score: { earned: 100, max: 108 },
  findings: [
    {
      rule: 'level/dropped',
      severity: 'block',
      path: 'a,b:\n.yml',
      line: 3,
      message: HOSTILE,
      fix: 'Undo.',
      excerpt: HOSTILE,
    },
  ],
  accepted: [{ protection: 'skill a: loads', from: 1, to: 0, reason: 'Un*used*' }],
  gains: [],
  losses: [{ severity: 'block', falls: [{}] }],
};
const occasion = { subject: 'this change', self: 'guard', wayOut: 'guard lower' };

it('shows repository text on a terminal as text', () => {
  const lines = verdictForTerminal(verdict, occasion, styleFor({})).split('\n');
  expect(lines.slice(3, 5)).toEqual([
    '  a,b:\\u000a.yml:3  level/dropped',
    '  a\\u000a::error::b\\u001b[2J|<img>[c](https://d.example) @e {0} 5%',
  ]);
});

it('keeps it inside one GitHub annotation', () => {
  expect(verdictForGithub(verdict, occasion).split('\n').slice(0, 2)).toEqual([
    '::warning file=.harness-guard/baseline.yml,title=Accepted loss::Un*used* (skill a: loads)',
    '::error file=a%2Cb%3A\\u000a.yml,line=3,title=level/dropped::a\\u000a::error::b\\u001b[2J|<img>[c](https://d.example) @e {0} 5%25 Fix: Undo.',
  ]);
});

it('gives it no markup in Markdown, and lists accepted losses', () => {
  const markdown = verdictAsMarkdown(verdict, occasion);
  expect(markdown).toContain('\\[2J\\|&lt;img&gt;\\[c\\](https:&#8203;//d.example) @&#8203;e {0} 5% | Undo. |');
  expect(markdown).toContain('| skill a: loads | 1 | 0 | Un\\*used\\* |');
});

it('gives it no link or placeholder in SARIF', () => {
  const [, result] = JSON.parse(verdictAsSarif(verdict)).runs[0].results;
  expect(result.message.text).toContain('\\[c\\](https://d.example) @e {{0}}');
  expect(result.locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'a%2Cb%3A%0A.yml', uriBaseId: '%SRCROOT%' },
    region: { startLine: 3 },
  });
});

describe.each([
  ['an accepted loss', {}, 'lets this change through with 1 accepted loss', 'Un*used*'],
  [
    'an overruled refusal',
    { accepted: verdict.accepted.map((entry) => ({ ...entry, heldBy: ['a script'] })) },
    'lets this change through with 1 overruled refusal',
    'Un*used*',
  ],
  ['retirement', { accepted: [], retired: 'We move on' }, 'is retired', 'We move on'],
])('%s', (_name, fields, outcome, reason) => {
  const warning = { rule: 'tests/removed', severity: 'warn', path: 'a.ts', message: 'Later.', fix: 'Undo.' };
  const passing = { ...verdict, verdict: 'pass', findings: [warning], losses: [], ...fields };
  const forTerminal = (...args) => verdictForTerminal(...args, styleFor({}));

  it.each([forTerminal, verdictForGithub, verdictAsMarkdown, verdictAsSarif, verdictAsJson])(
    'stands first in %o',
    (render) => {
      const text = render(passing, occasion).replaceAll('\\', '');
      expect(text.slice(0, text.indexOf('Later.'))).toContain(reason);
      expect(text).not.toContain('passed');
    },
  );

  it('is in the headline, also of a change that is held for it', () => {
    expect(verdictAsMarkdown(passing, occasion).split('\n')[0]).toBe(`## harness-guard ${outcome} (L4, 100/108)`);
    const held = forTerminal({ ...passing, verdict: 'refuse' }, { ...occasion, failOn: 'accepted' });
    expect(held).toMatch(/^✖ harness-guard holds this change for .*, as --fail-on accepted asks/);
    expect(held).not.toContain('On purpose?');
  });
});

it('says what, where and how to go on, and never quotes a token', () => {
  const token = ['ghp', 'Zr8Kq2Lw9Xc4Vb7Nm1As5Df3Gh6Jk0Pt2YuQ'].join('_');
  const repo = recorded().edit('.github/workflows/ci.yml', 'npm test', `TOKEN=${token} npm test || true`);
  repo.git('add', '-A');
  const { stdout } = repo.guard(['check']);
  expect(stdout).toMatch(
    /^✖ harness-guard refused this commit \(L\d, \d+\/108\)\n\n {2}\.github\/workflows\/ci\.yml:10 /,
  );
  expect(stdout).toMatch(
    /\n {2}On purpose\? {2}node \S+ baseline update --lower --reason "why"\n {2}Not a loss\? {2}node \S+ baseline update --not-a-loss --reason "why"\n$/,
  );
  expect(stdout).not.toContain(token);
});
