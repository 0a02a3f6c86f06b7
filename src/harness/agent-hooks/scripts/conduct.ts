// What a hook's command does, with the scripts that it runs and the files that they load.

import type { Location } from '../../../base/location.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import type { BlockingCodes } from '../../agents/agents.ts';
import { either, hasTest, testsIn } from './conditions.ts';
import { fieldsNamedIn, kindsReadBy, spellsApproval } from './fields.ts';
import { type Answer, Findings, type Pattern } from './findings.ts';
import { Host } from './host.ts';
import { libraryWith } from './library.ts';
import { lowerShell } from './lower-shell.ts';
import { runText } from './processes.ts';
import { Scope } from './scope.ts';
import { type Supposition, Surroundings } from './surroundings.ts';
import { systemBuiltins } from './system.ts';
import { contentsOf, UNKNOWN, type Value } from './values.ts';
import { Walk } from './walk.ts';

/** One way to be refused. */
export interface Refusal {
  answer: Answer;
  /** Indexes into `tests`, all of which must match. */
  tests: number[];
}

export interface Conduct {
  /** The strongest answer that it spells out: an exit code that blocks, or a JSON decision. */
  answer?: Answer;
  /** It ends with the exit status of a check, or of a program that is not read. */
  passesOn?: 'check' | 'unknown';
  /** It can end with an exit code that it spells out, whether or not that blocks. */
  fails: boolean;
  refusals: Refusal[];
  /** It has a refusal with no condition of its own. */
  refusesAll: boolean;
  /** Lists of patterns, of which one must match. */
  tests: Pattern[][];
  /** Patterns and texts that went where the walk cannot follow. */
  unsure: string[];
  /** Conditions that hold no pattern, as written: those that lead to a refusal, to nothing, and all. */
  refusingTests: Record<string, Location>;
  idleTests: Record<string, Location>;
  seenTests: string[];
  /** The hook's own script first. */
  scripts: string[];
  /** The kinds of check that it runs, and `format` for whatever rewrites files. */
  checks: string[];
  /** The tools behind those. */
  tools: string[];
  /** The package manifests and task files through which it calls them. */
  routes: string[];
  /** The kinds of input that its scripts look at, `command` or `file`, and the fields that they name. */
  reads: string[];
  fields: string[];
  /** The environment variables and marker files that it looks at. */
  surroundings: string[];
  /** The patterns that it tries and that lead to no refusal. */
  otherPatterns: string[];
  /** It refuses by its exit code alone, and writes nothing on stderr. */
  givesNoReason: boolean;
  /** The command lines of programs that are not read. */
  programs: string[];
  /** It prints on stdout; `guides` is in a field that reaches the agent. */
  speaks: boolean;
  guides: boolean;
  /** It warns where a pattern has matched. */
  advises: boolean;
  /** Some part of it could not be followed. */
  blind: boolean;
  /** The walk reached its limit, and left the rest unread. */
  partial: boolean;
  /** It tests nothing, and answers "allow". */
  approvesAll: boolean;
  /** Its script is not handed the call. */
  isCutOff: boolean;
  outsideModules: string[];
  earlyExit?: Location;
  syntaxError?: Location & { message: string };
}

export interface Launch {
  text: string;
  at: Location;
  cwd: string;
  blockingCodes: BlockingCodes;
  /** It is a module whose exports the agent calls. */
  plugin?: { path: string; event: string };
}

const MAX_TEXTS = 200;
const MAX_TEXT_LENGTH = 200;

/** A plugin exports functions that return its handlers by event. */
function callPlugin(host: Host, walk: Walk, { path, event }: NonNullable<Launch['plugin']>): Value {
  return walk.inProcess(() => {
    const exported = contentsOf(host.import(walk, path)).filter(({ call }) => call);
    const handlers = contentsOf(walk.aside(() => walk.invoke(exported, [UNKNOWN])).concat(host.import(walk, path)));
    walk.invoke(
      handlers.flatMap(({ fields }) => fields?.get(event) ?? []),
      [UNKNOWN, UNKNOWN],
    );
    return [];
  });
}

function patternsOf(findings: Findings): Pick<Conduct, 'refusals' | 'tests' | 'unsure' | 'otherPatterns'> {
  const all = testsIn(findings.answers.flatMap(({ when }) => when));
  const used = findings.tests.flatMap((_, index) => (hasTest(all, index) ? [index] : []));
  const refusals = (['deny', 'ask'] as const).flatMap((answer) =>
    either(...findings.answers.filter((one) => one.answer === answer).map(({ when }) => when))
      .filter((way) => way !== 0n)
      .map((way) => ({ answer, tests: used.flatMap((index, position) => (hasTest(way, index) ? [position] : [])) })),
  );
  const escaped = findings.tests.filter((_, index) => hasTest(findings.escapedTests & ~all, index)).flat();
  const others = findings.tests.filter((_, index) => !hasTest(all, index)).flat();
  const brief = (texts: string[]): string[] =>
    [...new Set(texts)].filter((text) => text.length <= MAX_TEXT_LENGTH).slice(0, MAX_TEXTS);
  return {
    refusals,
    otherPatterns: refusals.length > 0 ? brief(others.map(({ text }) => text)) : [],
    tests: used.map((index) => findings.tests[index] ?? []),
    unsure: brief([...escaped.map(({ text }) => text), ...findings.escapedTexts]),
  };
}

export function conductOf(
  tree: Tree,
  { text, at, cwd, blockingCodes, plugin }: Launch,
  supposition?: Supposition,
): Conduct {
  const [host, findings] = [new Host(tree, cwd), new Findings(new Surroundings(supposition))];
  const walk = new Walk(new Scope(at.path), findings, libraryWith(systemBuiltins(host)), blockingCodes);
  const status = plugin ? callPlugin(host, walk, plugin) : runText(host, walk, lowerShell, text, at);
  const answersInJson = findings.answers.length > 0;
  for (const { code, when } of status) if (walk.blocks(code)) findings.answers.push({ answer: 'deny', when });
  const source = [text, ...[...host.scripts].map((path) => tree.text(path) ?? '')].join('\n');
  const decides = findings.forks + host.programs.size > 0 || walk.blind || walk.exhausted;
  const spelt = findings.answers.filter(({ when }) => when.length > 0).map(({ answer }) => answer);
  return {
    answer: spelt.includes('deny') ? 'deny' : spelt[0],
    passesOn: (['unknown', 'check'] as const).find((kind) => status.some(({ program }) => program === kind)),
    fails: status.some(({ code }) => code !== undefined),
    ...patternsOf(findings),
    refusesAll: findings.refusesAll,
    refusingTests: Object.fromEntries(findings.refusingTests),
    idleTests: Object.fromEntries(findings.idleTests),
    seenTests: spelt.length > 0 ? [...findings.seenTests] : [],
    scripts: [...host.scripts],
    checks: [...new Set(host.checks.flatMap(({ kinds }) => (kinds.length > 0 ? kinds : ['format'])))].sort(),
    tools: [...new Set(host.checks.map(({ tool }) => tool))].sort(),
    routes: [...host.routes],
    reads: kindsReadBy(source),
    fields: fieldsNamedIn(source),
    surroundings: [...findings.surroundings.names],
    givesNoReason: spelt.length > 0 && !(answersInJson || findings.complains || walk.blind || walk.exhausted),
    programs: [...host.programs],
    speaks: host.speaks,
    guides: findings.guides,
    advises: host.advises,
    blind: walk.blind || walk.exhausted,
    partial: walk.exhausted,
    approvesAll: !decides && host.speaks && spellsApproval(source),
    isCutOff: host.isCutOff,
    outsideModules: [...host.outsideModules],
    earlyExit: walk.earlyExit,
    syntaxError: host.syntaxError,
  };
}
