import * as v from 'valibot';

const described = <Schema extends v.GenericSchema>(schema: Schema, text: string) => v.pipe(schema, v.description(text));
const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const texts = v.union([text, v.array(text)], 'must be a text or a list of texts');

const verifyStep = v.strictObject({
  name: described(text, 'Names the step in reports, in "needs" and in HARNESS_GUARD_SKIP.'),
  run: described(text, 'A shell command, run at the top of the repository.'),
  timeout: v.optional(described(v.pipe(v.number(), v.gtValue(0), v.maxValue(86_400)), 'Seconds. The default is 300.')),
  needs: v.optional(described(texts, 'Steps that must pass first.')),
  paths: v.optional(described(texts, 'Globs. The step is skipped when a push changes none of them.')),
});

const guardrail = v.strictObject({
  id: text,
  reason: described(text, 'Shown with a refusal: what to do instead.'),
  forbid: v.optional(described(text, 'A regular expression that no added line may match.')),
  files: v.optional(described(texts, 'Globs that "forbid" applies to. The default is every file.')),
  command: v.optional(described(text, 'A command that agents may not run; * stands for any text.')),
});

const allowedCommand = v.strictObject({
  command: described(text, 'A dangerous command that agents may run here; * stands for any text.'),
  reason: described(text, 'Why it is safe in this repository.'),
});

const severities = described(v.record(v.string(), v.picklist(['block', 'warn', 'off'])), 'Severities, by rule id.');

const override = v.strictObject({
  paths: described(texts, 'Globs for the files whose findings get these severities.'),
  rules: severities,
});

/** One file: `.harness-guard/config.yml`, a file that it extends, or a preset. */
export const configFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  extends: v.optional(
    described(
      texts,
      'Presets (recommended, strict, no-hooks), files (./a/file.yml) or shared policies (npm:NAME@VERSION, git+URL#TAG).',
    ),
  ),
  rules: v.nullish(severities),
  overrides: v.nullish(described(v.array(override), 'Severities for some paths. The last match decides.')),
  ignore: v.nullish(described(texts, "Globs for files that are not this repository's own harness.")),
  lowering: v.optional(described(v.picklist(['people', 'anyone']), 'Who may run "baseline update --lower".')),
  verify: v.nullish(described(v.array(verifyStep), 'The steps that must pass before a push.')),
  guardrails: v.nullish(described(v.array(guardrail), 'One for each mistake that really happened.')),
  allow: v.nullish(described(v.array(allowedCommand), "Exceptions to the agent gate's dangerous commands.")),
});

export type ConfigFile = v.InferOutput<typeof configFileSchema>;
