import fs from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runnerFileSchema, toolFileSchema } from '../../src/catalog/tool-schema.ts';
import { TOOLS } from '../../src/catalog/tools.ts';

const FOLDER = new URL('../../policies/tools/', import.meta.url);
const read = (name) => parse(fs.readFileSync(new URL(name, FOLDER), 'utf8'));
const problemsIn = (schema, name) =>
  (v.safeParse(schema, read(name)).issues ?? []).map((issue) => `${v.getDotPath(issue)}: ${issue.message}`);

test.each(fs.readdirSync(new URL('checks', FOLDER)))('%s is valid, and is in the catalog', (name) => {
  expect(problemsIn(toolFileSchema, `checks/${name}`)).toEqual([]);
  const names = Object.values(read(`checks/${name}`)).flatMap(({ tools }) => Object.keys(tools));
  expect(TOOLS.map((tool) => tool.name)).toEqual(expect.arrayContaining(names));
});

test('runners.yml is valid', () => expect(problemsIn(runnerFileSchema, 'runners.yml')).toEqual([]));

test('each tool has one record', () => {
  const names = TOOLS.map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
