// Verdict rule 1: a loss blocks if it leaves something below the floor.
import type { Severity } from '../../catalog/rules.ts';
import { defaultBranchTips, mergeBases } from '../../git/history.ts';
import { severityOf } from '../../harness/config/model.ts';
import { isWeaker, type Protections, strengthOf } from '../../harness/facts/strength.ts';
import type { Snapshots } from '../../snapshot/snapshots.ts';
import { type MeasuredLoss, shareProtection } from '../compare.ts';
import { type Fate, hasSuccessor } from '../fate.ts';
import type { BaselineLoss } from '../faults.ts';
import { State } from '../state.ts';
import { follow, trace } from '../trace.ts';

export interface WeighedLoss extends BaselineLoss {
  severity: Exclude<Severity, 'off'>;
}

/** What a base is held to. */
interface Floor {
  strengths: Protections[];
  /** The protections of the floor that the base has only in another form, and the loss that ends that one too. */
  standIns: { protection: string; isHeld: boolean; cause: MeasuredLoss }[];
}

/** The default branches' states: where the base parted from each, and each as it is now. */
async function defaultBranchStates(snapshots: Snapshots, base: State): Promise<{ parted: State[]; tips: State[] }> {
  const { repository } = snapshots;
  const commit = base.snapshot.commit ?? repository.head;
  const states = { parted: [] as State[], tips: [] as State[] };
  for (const tip of commit ? await defaultBranchTips(repository) : []) {
    const partings = await mergeBases(repository, commit ?? '', tip);
    for (const parting of partings) states.parted.push(State.of(snapshots.commit(parting)));
    if (partings.length > 0) states.tips.push(State.of(snapshots.commit(tip)));
  }
  return states;
}

async function floorOf(snapshots: Snapshots, base: State, head: State, baseIsShared: boolean): Promise<Floor> {
  const { parted, tips } = baseIsShared ? { parted: [], tips: [] } : await defaultBranchStates(snapshots, base);
  const stillMissing = (floor: Protections) => base.below(floor).filter((fall) => head.lacks(fall));
  const carried: { protection: string; fate: Fate }[] = await trace(snapshots, base, base, stillMissing(base.floor));
  for (const state of parted) {
    for (const { protection } of stillMissing(state.protections)) {
      carried.push({ protection, fate: await follow({ is: 'replaced', by: [protection] }, [state, base]) });
    }
  }
  const standIns: Floor['standIns'] = [];
  for (const { protection, fate } of carried.filter(({ fate }) => 'by' in fate)) {
    const now = await follow(fate, [base, head]);
    if (now.is === 'lost' && now.cause) standIns.push({ protection, isHeld: fate.is === 'held', cause: now.cause });
  }
  return { strengths: [...parted, ...tips].map(({ protections }) => protections), standIns };
}

const goesBelow = ({ falls }: MeasuredLoss, floor: Protections): boolean =>
  falls.some(({ protection, to }) => isWeaker(to, strengthOf(floor, protection)));

/** An unread command that leaves a pipeline may have been set-up, but not if it held a protection. */
function asLostStandIn(loss: BaselineLoss, { standIns }: Floor): BaselineLoss {
  const ended = standIns.filter(({ isHeld, cause }) => isHeld && shareProtection(cause, loss));
  if (!loss.doubtful || ended.length === 0) return loss;
  const held = [...new Set(ended.map(({ protection }) => protection))];
  const fault = { is: 'stand-in lost', standIn: loss.protections[0] ?? '', held } as const;
  return { ...loss, rule: 'guard/stand-in-lost', doubtful: false, fault };
}

/**
 * Gives each loss the severity that the base sets for it.
 * @param baseIsShared All of the base is on the floor, as for `--base` and a push to the default branch.
 */
export async function weigh(
  snapshots: Snapshots,
  base: State,
  head: State,
  losses: readonly BaselineLoss[],
  baseIsShared: boolean,
): Promise<WeighedLoss[]> {
  const { config } = base.harness.policy;
  const severityFor = ({ rule, path }: MeasuredLoss): Severity => severityOf(config, rule, path);
  // The baseline lists no severity and no focused test, so those cannot wait to be recorded.
  const isUnlisted = ({ falls }: MeasuredLoss): boolean =>
    falls.length === 0 || falls.some(({ protection }) => strengthOf(base.protections, protection) === 0);
  const mayBeExperiment = (loss: MeasuredLoss): boolean =>
    !baseIsShared && !config.presets.includes('strict') && !isUnlisted(loss) && !goesBelow(loss, base.floor);

  const needsHistory =
    base.baseline.state === 'recorded' &&
    losses.some(
      (loss) => (loss.doubtful && !hasSuccessor(loss)) || (severityFor(loss) === 'block' && mayBeExperiment(loss)),
    );
  const floor = needsHistory ? await floorOf(snapshots, base, head, baseIsShared) : { strengths: [], standIns: [] };
  const isExperiment = (loss: MeasuredLoss): boolean =>
    mayBeExperiment(loss) &&
    !floor.strengths.some((strengths) => goesBelow(loss, strengths)) &&
    !floor.standIns.some(({ cause }) => shareProtection(cause, loss));

  return losses
    .map((loss) => asLostStandIn(loss, floor))
    .flatMap((loss): WeighedLoss | [] => {
      const severity = severityFor(loss);
      // Strict or not, an old breakage must leave room for the commits that come before its repair.
      const onlyWarns = loss.rule === 'guard/still-broken' || isExperiment(loss);
      return severity === 'off' ? [] : { ...loss, severity: onlyWarns ? 'warn' : severity };
    });
}
