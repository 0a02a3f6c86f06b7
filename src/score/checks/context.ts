import type { ContextFile, RuleFile } from '../../harness/context/index.ts';
import {
  every,
  exists,
  existsFilledIn,
  fail,
  type Outcome,
  type Outcomes,
  pass,
  pathsOf,
  type ScoredHarness,
} from './outcome.ts';

const MIN_LINES = 20;
const MIN_HEADINGS = 2;
const MAX_RULE_LINES = 500;

function substance(root: ContextFile | undefined): Outcome {
  if (!root) return fail('There is no context file.');
  const { path, nonBlankLines, headings } = root;
  return {
    passed: nonBlankLines >= MIN_LINES && headings >= MIN_HEADINGS,
    evidence: `${path}: non-blank lines ${nonBlankLines}, headings ${headings}.`,
    paths: [path],
  };
}

function scoping(rules: RuleFile[]): Outcome {
  if (rules.length === 0) return fail('There is no rule.');
  if (rules.length === 1) return pass('There is only one rule.', pathsOf(rules));
  const scoped = rules.filter(({ alwaysOn }) => !alwaysOn);
  if (scoped.length === 0) return fail(`All ${rules.length} rules are always on.`, pathsOf(rules));
  return pass(`Not always on: ${scoped.length} of ${rules.length} rules.`, pathsOf(scoped));
}

function legacyRules(legacy: string[], rules: RuleFile[]): Outcome {
  if (legacy.length === 0) return pass('There is no .cursorrules.');
  if (rules.length === 0) return fail('.cursorrules is the only rule file.', legacy);
  return pass('There are rules besides .cursorrules.', pathsOf(rules));
}

export function contextChecks({ context: { roots, rules }, project: { files } }: ScoredHarness): Outcomes {
  return {
    'CTX-01': existsFilledIn('AGENTS.md, CLAUDE.md or GEMINI.md at the root', roots),
    'CTX-02': substance(roots.find(({ unfilled }) => !unfilled)),
    'CTX-03': exists('rule file, and no context file below the root', pathsOf(rules)),
    'CTX-04': every('rule', rules, 'says when it loads', ({ saysWhenItLoads }) => saysWhenItLoads),
    'CTX-05': scoping(rules),
    'CTX-06': every('rule', rules, `has ${MAX_RULE_LINES} lines or fewer`, ({ lines }) => lines <= MAX_RULE_LINES),
    'CTX-07': exists('README at the root', files.readme),
    'CTX-08': legacyRules(files.cursorrules, rules),
  };
}
