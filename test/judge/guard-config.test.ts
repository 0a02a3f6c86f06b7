import { expect, it } from 'vitest';
import { outcomesAfter } from '../support/findings.ts';
import { CONFIG } from '../support/guarded.ts';

const lostAfter = async (files, edits) =>
  (await outcomesAfter(files, edits)).flatMap(({ area, fact, outcome }) =>
    area === 'guardConfig' && outcome.cause ? fact.name : [],
  );
const within = (paths, severity) => ({ overrides: [{ paths, rules: { 'level/dropped': severity } }] });
const allow = (command) => ({ allow: [{ command, reason: 'a' }] });

const rail = (fields) => ({ guardrails: [{ id: 'a', reason: 'b', ...fields }] });
const logs = { forbid: 'console\\.log', files: 'src/**' };

it.each([
  ['a severity lowered', {}, { rules: { 'level/dropped': 'warn' } }, ['config: rule level/dropped blocks']],
  ['a severity lowered for a path', {}, within('a/**', 'warn'), ['config: rule level/dropped blocks in a/**']],
  ['its path widened', within('a/b', 'warn'), within('a', 'warn'), ['config: rule level/dropped blocks in a']],
  [
    'its exception dropped',
    within(['a', '!a/b'], 'warn'),
    within('a', 'warn'),
    ['config: rule level/dropped blocks in a/b'],
  ],
  ['its path narrowed', within('a', 'warn'), within('a/b/**', 'warn'), []],
  ['a command allowed', {}, allow('rm -rf ~/a'), ['config: agents may not run rm -rf ~/a']],
  ['an allowed command widened', allow('a b*'), allow('a *'), ['config: agents may not run a *']],
  ['an allowed command narrowed', allow('a *'), allow('a b*'), []],
  ['an ignore added', {}, { ignore: ['docs/**'] }, ['config: docs/** not ignored']],
  ['an ignore widened', { ignore: ['docs/*.md'] }, { ignore: ['docs/**'] }, ['config: docs/** not ignored']],
  ['an exception to an ignore dropped', { ignore: ['a', '!a/b'] }, { ignore: ['a'] }, ['config: a not ignored']],
  ['an exception to an ignore added', { ignore: ['a'] }, { ignore: ['a', '!a/b'] }, []],
  ['an ignore reordered', { ignore: ['a/[bc]', 'd/+(e|f)'] }, { ignore: ['d/+(e|f)', 'a/[bc]'] }, []],
  ['agents may lower', {}, { lowering: 'anyone' }, ['config: only people lower the baseline']],
  ['a guardrail removed', rail(logs), {}, ['config: guardrail a']],
  ['its files narrowed', rail(logs), rail({ ...logs, files: 'src/a/**' }), ['config: guardrail a']],
  ['files taken out', rail(logs), rail({ ...logs, files: ['src/**', '!src/a/**'] }), ['config: guardrail a']],
  ['its pattern anchored', rail(logs), rail({ ...logs, forbid: '^console\\.log$' }), ['config: guardrail a']],
  ['an alternative dropped', rail({ forbid: 'a(b|c)' }), rail({ forbid: 'ab' }), ['config: guardrail a']],
  ['an exception added', rail(logs), rail({ ...logs, forbid: 'console\\.log(?!\\()' }), ['config: guardrail a']],
  ['a word narrowed', rail({ forbid: 'any' }), rail({ forbid: '\\bany\\b' }), ['config: guardrail a']],
  ['a pattern put in a group', rail({ forbid: 'b' }), rail({ forbid: 'x(a|b|c)' }), ['config: guardrail a']],
  ['a word added', rail({ forbid: '\\bany\\b' }), rail({ forbid: '\\b(any|unknown)\\b' }), []],
  ['a call added', rail({ forbid: 'eval\\s*\\(' }), rail({ forbid: '(?:eval|exec)\\s*\\(' }), []],
  ['a command narrowed', rail({ command: 'psql *' }), rail({ command: 'psql *prod*' }), ['config: guardrail a']],
  ['a severity raised', {}, { extends: ['strict'] }, []],
  ['an ignore narrowed', { ignore: ['docs/**'] }, { ignore: ['docs/{a,b}/*.md'] }, []],
  ['a guardrail renamed', rail(logs), rail({ ...logs, id: 'c', reason: 'd' }), []],
  ['a guardrail widened', rail(logs), rail({ forbid: 'console\\.(log|debug)' }), []],
  ['an alternative added', rail({ forbid: 'a\\s+b' }), rail({ forbid: 'c|a\\s+b' }), []],
  ['a command widened', rail({ command: 'psql *prod*' }), rail({ command: 'psql *' }), []],
])('%s', async (_name, before, after, lost) => {
  expect(await lostAfter({ [CONFIG]: before }, { [CONFIG]: after })).toEqual(lost);
});

it.each([
  ['follows its code', { 'lib/a.ts': '1', [CONFIG]: rail({ ...logs, files: 'lib/**' }) }, 0],
  ['goes with its code', { [CONFIG]: {} }, 0],
  ['goes as its code moves', { 'lib/a.ts': '1', [CONFIG]: {} }, 1],
  ['goes with part of its code', { 'src/b.ts': '2', [CONFIG]: {} }, 1],
])('a guardrail that %s', async (_name, edits, count) => {
  const files = { 'src/a.ts': '1', [CONFIG]: rail(logs) };
  expect(await lostAfter(files, { 'src/a.ts': null, ...edits })).toHaveLength(count);
});
