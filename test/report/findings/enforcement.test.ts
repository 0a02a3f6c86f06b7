import { expect, it } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';
import { BLOB, edited, OWNERS, onGithub, TARBALL, WORKFLOW } from '../../support/pipelines.ts';

const inJob = (from, to) => edited(onGithub, WORKFLOW, from, to);

it.each([
  ['a base of HEAD', inJob('--ci', '--base HEAD')],
  ['a checkout of main', inJob('fetch-depth: 0', 'fetch-depth: 0\n          ref: main')],
  ['an install first', inJob('      - name:', '      - run: npm ci\n      - name:')],
  ['a container', inJob('    steps:', '    container: acme/tools\n    steps:')],
  ['a variable', inJob('    steps:', '    env: { TARGET: "${{ inputs.a || vars.b }}" }\n    steps:')],
  ['a new pin', { ...inJob(BLOB, 'b'.repeat(40)), [TARBALL]: 'another' }],
  ['another tarball', { [TARBALL]: 'another' }],
  ['no tarball', { [TARBALL]: null }],
  ['an overriding line', edited(onGithub, OWNERS, /$/, '/.harness-guard/\n')],
  ['a deleted line', edited(onGithub, OWNERS, '/.github/ @acme/leads\n', '')],
  ['another team', edited(onGithub, OWNERS, 'guard/ @acme/leads', 'guard/ @acme/platform')],
])('words %s', async (_name, edits) => expect(await findingsAfter(onGithub, edits)).toMatchSnapshot());
