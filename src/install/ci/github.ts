import { type Document, isMap, isSeq, type YAMLMap } from 'yaml';
import { indented } from './job-script.ts';
import type { CiProvider } from './provider.ts';

const pipeline = (
  script: string,
): string => `# Refuses a change that weakens the harness. "harness-guard install --ci" updates the pinned guard.
name: harness-guard

on:
  push:
    branches: ['**']
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  harness-guard:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      # First, because it runs the package managers in the workspace, and they obey the files there.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Judge the change
        run: |
${indented(script, 10)}`;

const OLD_CALL =
  /^npx --yes --package \S+ harness-guard check --base "\$BASE" --format (github|markdown >> "\$GITHUB_STEP_SUMMARY")$/;

function upgrade(workflow: Document, script: string): boolean {
  const list = workflow.getIn(['jobs', 'harness-guard', 'steps']);
  if (!isSeq<YAMLMap>(list) || !list.items.every(isMap)) return false;
  const steps = list.items;
  const [finder, judge, summary] = steps.filter((step) => /BASE|harness-guard check/.test(String(step)));
  const isAsWritten = [judge, summary].every((step) => OLD_CALL.test(String(step?.get('run'))));
  const kept = steps.filter((step) => step !== finder && step !== summary);
  if (!judge || !isAsWritten || kept.some((step) => step !== judge && String(step).includes('BASE'))) return false;
  judge.set('run', workflow.createNode(script));
  // A version file or a cache needs the checkout.
  const goesFirst = (step: YAMLMap): boolean => /"actions\/setup-node@(?!.*(-file|cache))/.test(String(step));
  list.items = [...kept.filter(goesFirst), ...kept.filter((step) => !goesFirst(step))];
  return true;
}

export const github: CiProvider = {
  name: 'github',
  path: '.github/workflows/harness-guard.yml',
  otherPaths: [],
  ownersFile: '.github/CODEOWNERS',
  pipeline,
  upgrade,
  notes: () => ['In the rules of the default branch, require the "harness-guard" check and a review from code owners.'],
};
