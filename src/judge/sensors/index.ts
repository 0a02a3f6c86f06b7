// Strictness of linters and type checkers, and coverage floors, in configs and in flags.

import { CHECKED, type Level } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import { checksOf } from '../../harness/checks/index.ts';
import type { Fact } from '../../harness/facts/fact.ts';
import { assignmentOf } from '../../harness/sensors/sensor.ts';
import type { Area, Candidates, Comparison, Evidence } from '../area.ts';
import type { Cause, Place } from '../outcome.ts';
import { keptByStrength } from '../settings.ts';
import { blame } from './blame.ts';
import { areGenerated } from './code.ts';
import { type Unknown, unknownIn } from './doubts.ts';
import { filesOf, isExclusion, isPartial, surviving } from './extent.ts';
import { settingIn, writtenSettings } from './facts.ts';
import { levelOf, sourceOf, unknownPresets } from './levels.ts';
import { isThreshold } from './names.ts';
import { changedTools, type Part, type TracedSetting, traceSettings } from './reach.ts';
import { FUTURE_CODE } from './setup.ts';
import { StandIns } from './stand-ins.ts';

export interface SensorCause extends Cause {
  /** Undefined where nothing sets it any more. */
  to?: Level;
  /** The files that no longer have it. */
  files: string[];
  unknown?: Unknown;
  /** Why the tool rejects its config. */
  problem?: string;
  /** The command of the base, where flags made the difference. */
  command?: string;
  isConfigGone: boolean;
}

function ruleOf({ tool, facet, level }: TracedSetting): string {
  const { kind } = sensorToolOf(tool);
  if (facet === CHECKED) return 'sensors/everything-excluded';
  if (kind === 'types') return 'sensors/types-loosened';
  return kind === 'coverage' || isThreshold(tool, facet, level) ? 'sensors/threshold-loosened' : 'sensors/rule-off';
}

class SensorEvidence implements Evidence<TracedSetting, SensorCause> {
  readonly before: TracedSetting[];
  readonly after: TracedSetting[];
  readonly identity = keptByStrength.identity;
  private readonly standIns: StandIns;
  /** What the change put into a gate that nobody can read, such as another repository's workflow. */
  private readonly newUnread: Fact[];
  /** The settings that one tool loses in one file make one finding, at the first of their lines. */
  private readonly places = new Map<string, Place>();

  constructor(private readonly comparison: Comparison) {
    const [{ harness: before }, { harness: after }] = [comparison.before, comparison.after];
    this.standIns = new StandIns(comparison);
    const traced = changedTools(comparison).flatMap((tool) =>
      traceSettings(comparison, ...this.standIns.setupsOf(tool)),
    );
    const names = new Set(traced.map(({ name }) => name));
    this.before = [...traced, ...sensors.recorded(before).filter(({ name }) => !names.has(name))];
    this.after = [...sensors.recorded(after)];
    const old = new Set(checksOf(before).map(({ name }) => name));
    this.newUnread = checksOf(after).filter(
      ({ name, runs, canFail }) => runs === 'unread' && canFail && !old.has(name),
    );
  }

  keptBy(fact: TracedSetting, candidates: Candidates<TracedSetting>): Fact[] {
    if (!fact.parts[0]) return keptByStrength.keptBy(fact, candidates);
    const holders = surviving(fact).map(({ holder }) => holder && settingIn(holder, fact.facet));
    return holders.every((one) => one !== undefined) ? holders : [];
  }

  replacedBy(fact: TracedSetting): Fact[] {
    const standIns = surviving(fact).flatMap((part) => (part.holder ? [] : this.standIns.of(fact, part)));
    return standIns.every((one) => one !== undefined) ? standIns : [];
  }

  obsolete(fact: TracedSetting): readonly string[] | undefined {
    const deleted = this.comparison.renames.ifAllDeleted(() => filesOf(fact.parts));
    return deleted ?? (this.gapsOf(fact).length === 0 ? [] : undefined);
  }

  doubt(fact: TracedSetting): { cause: SensorCause; by: Fact[] } | undefined {
    const gaps = this.gapsOf(fact);
    const [gap] = gaps;
    if (!gap || gap.now?.config.problem) return undefined;
    const { now } = gap;
    const rival = this.standIns.inPart(fact, gap);
    const unknown = rival
      ? 'tool'
      : gaps.every((one) => this.unknownIn(fact, one))
        ? this.unknownIn(fact, gap)
        : undefined;
    const successor = now ? [settingIn(now, CHECKED)] : [];
    if (unknown && !(unknown === 'first config' && isExclusion(fact.facet, gap))) {
      const presets = now && unknown === 'preset' ? unknownPresets(now).map((one) => settingIn(now, one)) : [];
      const others = rival ? [rival] : unknown === 'command' ? this.newUnread : presets;
      return {
        cause: { ...this.cause('sensors/cannot-tell', fact, gap, gaps), unknown },
        by: others[0] ? others : successor,
      };
    }
    if (!isPartial(this.comparison.before.tree, fact, gaps)) return undefined;
    const holder = fact.parts.find((part) => part.holder)?.holder;
    return {
      cause: this.cause('sensors/exclusion', fact, gap, gaps),
      by: holder ? [settingIn(holder, fact.facet)] : successor,
    };
  }

  loss(fact: TracedSetting): SensorCause {
    const gaps = this.gapsOf(fact) as [Part, ...Part[]];
    const gap = gaps.find((one) => !this.unknownIn(fact, one)) ?? gaps[0];
    return this.cause(gap.now?.config.problem ? 'sensors/broken-config' : ruleOf(fact), fact, gap, gaps);
  }

  private unknownIn = ({ facet }: TracedSetting, part: Part): Unknown | undefined =>
    unknownIn(facet, part, this.newUnread.length > 0);

  /** The parts in which files that somebody wrote, and that a tool in use checked, are left without the setting. */
  private gapsOf(fact: TracedSetting): Part[] {
    // A setting that became a flag is held to the files that commands checked.
    const isFlagNow = fact.parts.some(({ was, holder }) => !was.run && holder?.run);
    const gaps = surviving(fact)
      .filter(({ holder, group }) => !holder && (!isFlagNow || group.before.some(({ run }) => run)))
      .filter((part) => !this.standIns.of(fact, part) && !this.standIns.isNeedless(fact, part));
    const isSpared = gaps.length < surviving(fact).length || gaps.every((gap) => isExclusion(fact.facet, gap));
    return isSpared && areGenerated(this.comparison.before.tree, filesOf(gaps)) ? [] : gaps;
  }

  private cause(rule: string, { tool, facet }: TracedSetting, gap: Part, gaps: readonly Part[]): SensorCause {
    const { was, now } = gap;
    const own = blame(this.comparison, facet, gap);
    const key = [rule, tool, own.at.path].join('\n');
    const place = this.places.get(key) ?? own;
    this.places.set(key, place);
    const isFlag = [was, now].some((one) => one?.run && assignmentOf(one.run.settings, facet));
    return {
      rule,
      ...place,
      to: now && (sourceOf(now, facet) || levelOf(now, facet) !== 0) ? levelOf(now, facet) : undefined,
      files: filesOf(gaps).filter((path) => !path.endsWith(FUTURE_CODE)),
      problem: now?.config.problem?.message,
      command: isFlag ? was.run?.text : undefined,
      isConfigGone: now?.config.path === '' && was.config.path !== '' && !was.run,
    };
  }
}

export const sensors: Area<TracedSetting, SensorCause> = {
  reads: ['sensors'],
  recorded: (harness) => writtenSettings(harness.sensors).map((fact) => ({ ...fact, parts: [] })),
  evidence: (comparison) => new SensorEvidence(comparison),
};
