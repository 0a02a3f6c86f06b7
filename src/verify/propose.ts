// The verify steps that "install" proposes. It runs none of them.
import { stringify } from 'yaml';
import data from '../../policies/verify.yml';
import { foldersUpFrom } from '../base/paths.ts';
import { shellWord } from '../base/text.ts';
import type { CheckRun } from '../harness/check-run.ts';
import { readParts } from '../harness/harness.ts';
import type { CheckKind, Command } from '../shell/command.ts';
import { traceCommands } from '../shell/trace.ts';
import type { Tree } from '../snapshot/tree.ts';
import { languagesOf, usualTasks } from './usual-steps.ts';

export interface ProposedStep {
  name: string;
  run: string;
  kind: CheckKind;
  /** Why it is written commented out. */
  leftOut?: string;
}

export interface Proposal {
  steps: ProposedStep[];
  /** The languages of the repository that no active step checks. */
  uncovered: string[];
}

interface Candidate {
  run: string;
  commands: Command[];
  checks: Command[];
}

const KINDS: readonly CheckKind[] = ['test', 'lint', 'types', 'format', 'build'];
const { sameTools } = data as { sameTools: Record<string, string> };
const WATCHES = /^--watch(All)?(=true)?$/;
const MAX_STEPS = 12;
/** What means nothing, or something else, outside a pipeline. */
const ONLY_IN_CI = /\$[{(\w]|--shard|\n/;

const kindOf = ({ kinds }: Command): CheckKind | undefined => KINDS.find((kind) => kinds.includes(kind));
const toolOf = ({ tool }: Command): string => sameTools[tool] ?? tool;
const isSameCheck = (a: Command, b: Command): boolean =>
  toolOf(a) === toolOf(b) && a.cwd === b.cwd && kindOf(a) === kindOf(b);
const inFolder = (folder: string, text: string): string => (folder ? `cd ${shellWord(folder)} && ${text}` : text);

function candidateOf(tree: Tree, run: string): Candidate {
  const commands = traceCommands(tree, { text: run, at: { path: '' }, cwd: '', errexit: true });
  const usable = !commands.some(({ missing }) => missing);
  return {
    run,
    commands,
    checks: commands.filter((command) => usable && kindOf(command) && (!command.muted || command.rewrites)),
  };
}

/** The call as CI writes it, started in the folder from which it reaches the same check. */
function fromCi(tree: Tree, runs: readonly CheckRun[]): Candidate[] {
  const known = new Map<string, Candidate>();
  return runs.flatMap(({ command }) => {
    const text = (command.via[0] ?? command).text;
    if (!kindOf(command) || command.muted || ONLY_IN_CI.test(command.cwd + text)) return [];
    const candidates = foldersUpFrom(command.cwd)
      .reverse()
      .map((folder) => inFolder(folder, text))
      .map((run) => known.get(run) ?? known.set(run, candidateOf(tree, run)).get(run));
    return candidates.find((candidate) => candidate?.checks.some((check) => isSameCheck(check, command))) ?? [];
  });
}

function whyLeftOut({ commands, checks }: Candidate, hooks: readonly CheckRun[]): string | undefined {
  if (commands.some(({ rewrites }) => rewrites)) return 'it rewrites files';
  if (commands.some(({ argv }) => argv.some((word) => WATCHES.test(word))))
    return 'it waits for changes, and never ends';
  const [need] = commands.flatMap(({ needs }) => needs ?? []);
  if (need) return `it needs a ${need}`;
  const hookRunning = (check: Command) => hooks.find(({ command }) => !command.muted && isSameCheck(check, command));
  const [hook] = checks.every(hookRunning) ? checks.map(hookRunning) : [];
  return hook && `the ${hook.trigger} hook runs it already`;
}

/** @param repeatHooks Also proposes what a git hook runs already. */
export function proposeSteps(tree: Tree, { repeatHooks = false } = {}): Proposal {
  const { ci, gitHooks } = readParts(tree, ['ci', 'gitHooks']);
  const languages = languagesOf(tree);
  const pipeline = fromCi(tree, ci.runs).sort((a, b) => b.checks.length - a.checks.length);
  const usual = [
    ...usualTasks(tree),
    ...languages.flatMap(({ folder, commands }) => commands.map((text) => inFolder(folder, text))),
  ];

  const steps: ProposedStep[] = [];
  const active: Command[] = [];
  const inactive: Command[] = [];
  for (const candidate of [...pipeline, ...usual.map((run) => candidateOf(tree, run))]) {
    const { run, checks } = candidate;
    const leftOut = whyLeftOut(candidate, repeatHooks ? [] : gitHooks.runs);
    const taken = leftOut ? [...active, ...inactive] : active;
    const fresh = checks.filter((check) => !taken.some((other) => isSameCheck(check, other)));
    const kind = fresh[0] && kindOf(fresh[0]);
    if (!kind || steps.length === MAX_STEPS) continue;
    (leftOut ? inactive : active).push(...checks);
    // A build on the way to a check does not name the step.
    const kinds = new Set(checks.map(kindOf).filter((one) => one !== 'build'));
    const stem = kinds.size > 1 ? 'check' : ([...kinds][0] ?? kind);
    const namesakes = steps.filter(({ name }) => name.split('-')[0] === stem).length;
    steps.push({ name: namesakes > 0 ? `${stem}-${namesakes + 1}` : stem, run, kind, leftOut });
  }
  const isCovered = (tools: string[]): boolean => active.some(({ tool }) => tools.includes(tool.split(' ')[0] ?? ''));
  return { steps, uncovered: languages.filter(({ tools }) => !isCovered(tools)).map(({ name }) => name) };
}

/** The text of a repository's first config. */
export function firstConfig({ steps }: Proposal): string {
  // In block style, which no formatter wraps.
  const linesOf = ({ name, run, leftOut }: Omit<ProposedStep, 'kind'>): string[] => {
    const lines = stringify([{ name, run }], { lineWidth: 0 }).trimEnd().split('\n');
    return leftOut
      ? [`  # Left out: ${leftOut}.`, ...lines.map((line) => `  # ${line}`)]
      : lines.map((line) => `  ${line}`);
  };
  const example = { name: 'test', run: 'YOUR TEST COMMAND', leftOut: 'no command was found' };
  return [
    '# The settings of harness-guard. "harness-guard explain" lists the rules.',
    'extends: [recommended]',
    '',
    '# These run side by side before each push. Try them with "harness-guard verify".',
    'verify:',
    ...(steps.length > 0 ? steps : [example]).flatMap(linesOf),
    '',
  ].join('\n');
}
