// What a script decides by its own logic, as opposed to by the programs that it runs.
import { groupBy } from '../base/group-by.ts';
import { memoized } from '../base/memoized.ts';
import { eitherOf, type OpenCondition, plainTest } from './conditions.ts';
import type { Decision, Invocation } from './invocation.ts';
import { isJudge, isPlain } from './utilities.ts';
import { assignmentOf, isUnknown } from './words.ts';

const MAX_QUOTED = 16;
const LOOK_UPS = /^(command|which|type|hash)$/;
/** An answer with which an agent's hook blocks, or hands the agent a message. */
const ANSWER = /decision\W+block|followup_message|additional_?context/i;
/** Set for a stop hook that has refused once already. One that ignores it can keep its agent from ever stopping. */
const SECOND_STOP = 'stop_hook_active';

export const isFailing = ({ argv: [name, code] }: Invocation): boolean =>
  name === 'false' || (/^(exit|return)$/.test(name ?? '') && code !== undefined && code !== '0');

const isUtility = ({ argv: [name = ''] }: Invocation): boolean => isPlain(name) || name === 'git';
/** It is a check in the catalog. */
const isComparison = ({ argv }: Invocation): boolean =>
  argv[0] === 'git' && argv.some((word) => /^--(quiet|exit-code|porcelain)$/.test(word));
const textOf = ({ argv }: Invocation): string => argv.filter((word) => !isUnknown(word)).join(' ');

/** A failure that follows a program's, or the lack of a program, only passes that on. */
const isOwn = ({ test, reads }: Decision): boolean =>
  Boolean(test || reads.length > 0) &&
  reads.every((one) => isUtility(one) && !isFailing(one) && !isComparison(one) && !LOOK_UPS.test(one.argv[0] ?? '')) &&
  (Boolean(test) || reads.some((one) => isJudge(one) || one.argv[0] === 'git'));

const assignedBy = ({ argv, written }: Invocation): [name: string, value: string] | undefined =>
  argv.length === 0 ? assignmentOf(written[0] ?? '') : undefined;

/** In a script that ends with `exit $CODE`, a `CODE=1` after its own test is that test's failure. */
export function withDeferredFailures(invocations: readonly Invocation[]): Invocation[] {
  const codes = new Set(invocations.flatMap(({ exitsWith, swallowed }) => (!swallowed && exitsWith) || []));
  return invocations.map((invocation) => {
    const [name = '', value] = assignedBy(invocation) ?? [];
    const last = invocation.decisions?.at(-1);
    const isFailure = codes.has(name) && value !== '0' && value !== '${?}' && last && isOwn(last);
    return isFailure ? { ...invocation, argv: ['false'], env: {} } : invocation;
  });
}

/** The numbers that a script names once, such as a limit. */
function constantsIn(invocations: readonly Invocation[]): Map<string, string> {
  const assigned = invocations.map(assignedBy).filter((one) => one !== undefined);
  return new Map(
    [...groupBy(assigned, ([name]) => name).values()].flatMap((all) =>
      all.every(([, value]) => value === all[0][1]) && /^\d{1,9}$/.test(all[0][1]) ? [all[0]] : [],
    ),
  );
}

/** Answers for the commands of one script. */
export class OwnTests {
  /** The last branch before each failing exit. */
  private readonly refusals = new Set<string>();
  /** What feeds a pipe or a failing exit is a part of that one's test. */
  private readonly parts = new Set<Invocation | undefined>();
  private readonly answered = new Set<Invocation>();
  private readonly constants: Map<string, string>;

  constructor(invocations: readonly Invocation[]) {
    this.constants = constantsIn(invocations);
    for (const invocation of invocations) {
      const { argv, stdin, pipedFrom, decisions = [] } = invocation;
      const last = decisions.at(-1);
      const note = (set: Set<Invocation | undefined>): void => {
        for (const { reads } of decisions) for (const read of reads) set.add(read);
      };
      this.parts.add(pipedFrom);
      if (last && isFailing(invocation)) {
        this.refusals.add(this.keyOf(last));
        note(this.parts);
      } else if (last && ANSWER.test(`${argv.join(' ')} ${stdin}`)) note(this.answered);
    }
  }

  /** The test for which a failing exit, or a bare `grep -q` or `diff`, stands. */
  testOf(invocation: Invocation): string | undefined {
    const { argv, decisions, outputTested, swallowed } = invocation;
    const last = decisions?.at(-1);
    if (isFailing(invocation)) return last && isOwn(last) ? this.keyOf(last) : undefined;
    const isVerdict = outputTested || (/^(diff|cmp)$/.test(argv[0] ?? '') && !swallowed);
    return isVerdict && isJudge(invocation) && !this.parts.has(invocation) ? textOf(invocation) : undefined;
  }

  /** The open questions that let the script pass a command by and still succeed. */
  conditionsOn({ decisions = [] }: Invocation): OpenCondition[] {
    return decisions.flatMap(this.conditionsOf);
  }

  private readonly conditionsOf = memoized((decision: Decision): OpenCondition[] => {
    const key = this.keyOf(decision);
    const skips =
      key !== '' &&
      !key.includes(SECOND_STOP) &&
      !this.refusals.has(key) &&
      decision.reads.every((one) => (one.swallowed || decision.test) && isUtility(one));
    return skips ? [eitherOf(plainTest(key))] : [];
  });

  isAnswered(invocation: Invocation): boolean {
    return this.answered.has(invocation);
  }

  private readonly keyOf = memoized(({ test: written, reads }: Decision): string => {
    const test = written?.replace(
      /\$\{(\w+)\}|\$(\w+)/g,
      (use, braced, bare) => this.constants.get(braced ?? bare) ?? use,
    );
    return [test, ...reads.slice(-MAX_QUOTED).map(textOf)].filter(Boolean).join('; ');
  });
}
