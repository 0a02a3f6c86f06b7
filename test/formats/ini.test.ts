import { expect, test } from 'vitest';
import { parseIni } from '../../src/formats/ini.ts';

test('reads what configparser reads', () => {
  const { data, lineOf } = parseIni('; top\n[mypy-a.*]\nStrict: True\nfiles =\n  a,\n  # not b\n  c = d\n[tool:x]\n');
  expect(data).toEqual({ 'mypy-a.*': { strict: 'True', files: '\na,\nc = d' }, 'tool:x': {} });
  expect([lineOf(['mypy-a.*', 'files']), lineOf(['tool:x', 'none'])]).toEqual([4, 8]);
});

test.each([
  ['a = 1', 1],
  ['[a]\nb = 1\n<<<<<<< HEAD', 3],
])('rejects %j', (text, line) => expect(parseIni(text).error?.line).toBe(line));
