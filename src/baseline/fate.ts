// The judge gives each fact an outcome. The baseline knows only names, which the copies of a fact share.
import { severityOf } from '../harness/config/model.ts';
import type { Fact } from '../harness/facts/fact.ts';
import { isWeaker, strengthOf } from '../harness/facts/strength.ts';
import type { Area } from '../judge/area.ts';
import { AREAS } from '../judge/areas.ts';
import { isEffectOf } from '../judge/score/effects.ts';
import { LEVEL } from '../judge/score/names.ts';
import type { Compared, MeasuredLoss } from './compare.ts';
import { holdingFiles, movedHolder } from './holding-files.ts';
import { storedName } from './stored/names.ts';

/** What became of a protection. */
export type Fate =
  /** With `held`, the guard cannot tell whether what took over does the work. */
  | { is: 'replaced' | 'held'; by: string[] }
  /** What it covered is gone, the config has its rule off, or only an earlier release counted it. */
  | { is: 'obsolete' }
  | Lost;

export interface Lost {
  is: 'lost';
  /** Undefined if no commit within reach has the protection. */
  cause?: MeasuredLoss;
  /** Names what may have taken over, should a person find that it is no loss. */
  successors?(): string[];
  /** It only follows from the cause, as a check of the score does. Accepting the cause accepts it. */
  isEffect?: boolean;
}

const namesOf = (facts: readonly Fact[]): string[] => [...new Set(facts.map(({ name }) => storedName(name)))].sort();

export const hasSuccessor = ({ judgement }: MeasuredLoss): boolean =>
  judgement?.outcome.is === 'uncertain' && judgement.outcome.by.length > 0;

/** The loss that a failing check of the score merely follows from. */
export const causeOf = (loss: MeasuredLoss, losses: readonly MeasuredLoss[]): MeasuredLoss | undefined =>
  losses.find((cause) => !cause.protections.includes(LEVEL) && isEffectOf(loss, cause));

/** What the change brought into the area of a loss, or else what it left where the loss was. */
export function successorsOf({ before, comparison, judgements }: Compared, loss: MeasuredLoss): string[] {
  if (!loss.judgement) return holdingFiles(comparison, loss.path);
  const { area, fact, outcome } = loss.judgement;
  if (outcome.is === 'uncertain' && outcome.by.length > 0) return namesOf(outcome.by);
  const evidence = before.snapshot.blobs.settle(() => (AREAS[area] as Area).evidence(comparison, judgements));
  const known = new Set(evidence.before.map(({ name }) => name));
  const brought = evidence.after.filter(({ name }) => !known.has(name));
  const isNear = ({ at }: Fact): boolean => [loss.path, comparison.renames.follow(fact.at.path)].includes(at.path);
  const surestFirst = [
    evidence.after.filter(({ name }) => name === fact.name),
    brought.filter(isNear),
    brought,
    evidence.after.filter(({ at }) => at.path === fact.at.path && at.line === fact.at.line),
  ];
  const found = surestFirst.find((facts) => facts.length > 0);
  return found ? namesOf(found) : holdingFiles(comparison, loss.path);
}

function fateAfter(compared: Compared, loss: MeasuredLoss): Fate {
  if (severityOf(compared.before.harness.policy.config, loss.rule, loss.path) === 'off') return { is: 'obsolete' };
  const cause = causeOf(loss, compared.losses) ?? loss;
  const outcome = (hasSuccessor(loss) ? loss : cause).judgement?.outcome;
  const by = outcome?.is === 'uncertain' ? namesOf(outcome.by) : [];
  if (by.length > 0) return { is: 'held', by };
  const successors = () => successorsOf(compared, cause);
  // The level is worth a line of its own among the accepted losses.
  if (loss.protections.includes(LEVEL)) return { is: 'lost', cause: loss, successors };
  return { is: 'lost', cause, successors, isEffect: cause !== loss };
}

/** Undefined if the protection is still there under its name. */
export function fateOf(compared: Compared, name: string): Fate | undefined {
  const { before, head, comparison, losses } = compared;
  const moved = movedHolder(comparison, name);
  if (moved) return { is: 'replaced', by: [moved] };
  const was = strengthOf(before.protections, name);
  const fell = isWeaker(strengthOf(head.protections, name), was);
  if (was !== 0 && !fell) return undefined;
  if (fell && !isWeaker(strengthOf(comparison.after.protections, name), was)) {
    // It is still written, where a new "ignore" keeps the guard from looking.
    return { is: 'lost', cause: losses.find(({ rule }) => rule === 'guard/config-weakened'), isEffect: true };
  }

  const outcomes = compared.judgements
    .filter(({ fact }) => storedName(fact.name) === name)
    .map(({ outcome }) => outcome);
  const by = namesOf(outcomes.flatMap((outcome) => ('by' in outcome ? outcome.by : [])));
  if (!fell && by.includes(name)) return undefined;

  const harms = losses.filter(({ protections }) => protections.includes(name)).map((loss) => fateAfter(compared, loss));
  const worst = ['lost', 'held', 'obsolete'].flatMap((is) => harms.filter((fate) => fate.is === is))[0];
  if (worst) return worst;
  if (outcomes.length > 0) return by.length > 0 ? { is: 'replaced', by } : { is: 'obsolete' };
  return fell ? { is: 'lost' } : undefined;
}
