// A check is named by what it does: on which trigger, of which kind, by which tool, on which code.

import tools from '../../../policies/tools/checks.yml';
import { type CheckRun, type PathFilter, REACH, type Reach } from '../../harness/check-run.ts';
import type { CheckKind } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import { programOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { isSameSuite, type Suite, suiteOf } from './suite.ts';

/** Also the group of the rules that report its loss. */
export type Gate = 'ci' | 'git-hooks' | 'verify';

export const GUARD = 'harness-guard';

let languages: Map<string | undefined, string> | undefined;

/** The table of tools has a section for each language. */
function languageOf(program: string): string | undefined {
  languages ??= new Map(
    Object.entries(tools as Record<string, object>)
      .filter(([language]) => language !== 'any')
      .flatMap(([language, entries]) =>
        Object.keys(entries).flatMap((key) =>
          key.split(', ').map((spelling) => [spelling.split(' ')[0], language] as const),
        ),
      ),
  );
  return languages.get(program);
}

function isAsWide(a: PathFilter, b: PathFilter): boolean {
  if (!('globs' in a) && !('globs' in b)) return a.files === b.files && a.exclude === b.exclude;
  if (!('globs' in a && 'globs' in b)) return false;
  const excludes = (glob = ''): boolean => glob.startsWith('!');
  return (
    excludes(a.globs[0]) === excludes(b.globs[0]) &&
    a.globs.every((glob) => !excludes(glob) || b.globs.includes(glob)) &&
    b.globs.every((glob) => excludes(glob) || a.globs.includes(glob))
  );
}

/** One kind of one run. A command that may or may not be a check has the kind `custom`. */
export class Check {
  private knownSuite?: Suite;

  constructor(
    readonly gate: Gate,
    readonly run: CheckRun,
    readonly kind: CheckKind,
    private readonly tree: Tree,
  ) {}

  get tool(): string {
    return this.run.command.tool;
  }

  get isLive(): boolean {
    return !this.run.command.muted;
  }

  get isUnknown(): boolean {
    return this.run.command.role !== 'check';
  }

  /** Only a name says that it is a check, or nothing does. */
  get isGuess(): boolean {
    const { argv, file } = this.run.command;
    return this.kind !== 'guard' && (this.isUnknown || file !== undefined || (!toolOf(argv) && this.kind !== 'audit'));
  }

  /** The one language that its tool reads, if it is known to read only one. */
  get language(): string | undefined {
    const { argv } = this.run.command;
    return toolOf(argv) && languageOf(programOf(argv[0] ?? ''));
  }

  /** The gate and its trigger. */
  get channel(): string {
    return `${this.gate} ${this.run.trigger}`;
  }

  /** Equal for checks that do the same on a channel, however they are called. */
  get family(): string {
    return `${this.channel}\0${this.kind}\0${this.tool}`;
  }

  /** Only worked out for the few checks that a change touches, since it asks which arguments are paths. */
  get suite(): Suite {
    this.knownSuite ??= suiteOf(this.tree, this.run.command);
    return this.knownSuite;
  }

  get reach(): Reach {
    return this.run.limited?.reach ?? REACH.all;
  }

  isInJobOf({ gate, run }: Check): boolean {
    return gate === this.gate && run.job.name === this.run.job.name && run.job.path === this.run.job.path;
  }

  /** A step with no name is known by its first call, or by its line. */
  isInStepOf(other: Check): boolean {
    const [own, theirs] = [this.run, other.run];
    if (!this.isInJobOf(other)) return false;
    if (own.step.name !== '' && own.step.name === theirs.step.name) return true;
    const call = own.command.via[0]?.text;
    return (call !== undefined && call === theirs.command.via[0]?.text) || own.step.at.line === theirs.step.at.line;
  }

  /** Whether each of its filters is one of the other's, or that one with more paths added. */
  startsAsOftenAs(other: Check): boolean {
    return (this.run.filters ?? []).every((own) => other.run.filters?.some((theirs) => isAsWide(own, theirs)));
  }

  runsSameAs(other: Check): boolean {
    return this.isSpeltLike(other) || isSameSuite(this.suite, other.suite);
  }

  /** Whether it is written the same, which spares looking at its suite. */
  isSpeltLike({ run: { command } }: Check): boolean {
    const { cwd, argv } = this.run.command;
    return (
      cwd === command.cwd && argv.length === command.argv.length && argv.every((word, at) => word === command.argv[at])
    );
  }
}

export const kindsOf = ({ command }: CheckRun): CheckKind[] => (command.kinds.length > 0 ? command.kinds : ['custom']);

export const checksOf = (gate: Gate, runs: readonly CheckRun[], tree: Tree): Check[] =>
  runs.flatMap((run) => kindsOf(run).map((kind) => new Check(gate, run, kind, tree)));

/** A build is no check of its own where it comes with a type check, or makes what a release ships. */
export const isProtected = (run: CheckRun, kind: CheckKind): boolean =>
  !run.command.muted &&
  run.command.role === 'check' &&
  (kind !== 'build' || (kindsOf(run).length === 1 && !run.delivers));

const SUBJECTS: Record<Gate, string> = { ci: 'ci', 'git-hooks': 'git hook', verify: 'verify' };

export const protectionId = (gate: Gate, { trigger, command }: CheckRun, kind: CheckKind): string =>
  `${SUBJECTS[gate]} ${kind} ${command.tool.replaceAll(': ', ' ')}: ${trigger}`;
