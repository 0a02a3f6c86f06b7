// "npm run docs" writes these files; here they are checked against their source.
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, it } from 'vitest';
import { configFileSchema } from '../../src/harness/config/schema.ts';
import { allTopics, ruleReference } from '../../src/report/explain.ts';

it('docs/rules.md says what explain says', async () => {
  await expect(ruleReference()).toMatchFileSnapshot('../../docs/rules.md');
});

it('config.schema.json is the schema that the config is checked with', async () => {
  const schema = { title: '.harness-guard/config.yml', ...toJsonSchema(configFileSchema) };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../config.schema.json');
});

it('explains every rule and check in full', () => {
  const incomplete = allTopics().filter(
    ({ title, why, example, fix }) => ![title, why, example, fix].every((text) => text?.trim()),
  );
  expect(incomplete).toEqual([]);
});
