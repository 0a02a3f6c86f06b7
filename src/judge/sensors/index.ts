// Strictness of linters and type checkers, and coverage floors, in configs and in flags.
import { CHECKED } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import type { Fact } from '../../harness/facts/fact.ts';
import { assignmentOf } from '../../harness/sensors/sensor.ts';
import type { Area, Candidates, Comparison, Evidence } from '../area.ts';
import { keptByStrength } from '../settings.ts';
import {
  blame,
  type Harm,
  isExclusion,
  isPartial,
  newUnread,
  type SensorCause,
  type Unknown,
  unknownIn,
} from './causes.ts';
import { areGenerated } from './code.ts';
import { type SensorSetting, settingIn, writtenSettings } from './facts.ts';
import { levelOf, sourceOf, unknownPresets } from './levels.ts';
import { isThreshold } from './names.ts';
import { type Part, type TracedSetting, traceSettings } from './reach.ts';
import { FUTURE_CODE } from './setup.ts';
import { hasLeft, mentions, StandIns, wentWithLibrary } from './stand-ins.ts';

const untraced = (fact: SensorSetting): TracedSetting => ({ ...fact, parts: [] });
const filesOf = (parts: readonly Part[]): string[] => [...new Set(parts.flatMap(({ group }) => group.files))];
const surviving = ({ parts }: TracedSetting): Part[] => parts.filter(({ group }) => group.after);
const holdersOf = ({ facet, parts }: TracedSetting): Fact[] =>
  parts.flatMap(({ holder }) => (holder ? settingIn(holder, facet) : []));

function ruleOf({ tool, facet, level }: TracedSetting): string {
  const { kind } = sensorToolOf(tool);
  if (kind === 'coverage' || (kind === 'lint' && isThreshold(tool, facet, level))) return 'sensors/threshold-loosened';
  return kind === 'types' ? 'sensors/types-loosened' : 'sensors/rule-off';
}

class SensorEvidence implements Evidence<TracedSetting, SensorCause> {
  readonly before: TracedSetting[];
  readonly after: TracedSetting[];
  readonly identity = keptByStrength.identity;
  private readonly standIns: StandIns;
  /** The settings that one tool loses in one file make one finding, at the first of their lines. */
  private readonly places = new Map<string, Pick<SensorCause, 'at' | 'deleted'>>();

  constructor(private readonly comparison: Comparison) {
    const { sensors } = comparison.before.harness;
    this.standIns = new StandIns(comparison);
    const tools = new Set([...sensors.configs, ...sensors.runs].map(({ tool }) => tool));
    const traced = [...tools].flatMap((tool) => traceSettings(comparison, ...this.standIns.setupsOf(tool)));
    const names = new Set(traced.map(({ name }) => name));
    this.before = [...traced, ...writtenSettings(sensors).flatMap((one) => (names.has(one.name) ? [] : untraced(one)))];
    this.after = writtenSettings(comparison.after.harness.sensors).map(untraced);
  }

  keptBy(fact: TracedSetting, candidates: Candidates<TracedSetting>): Fact[] {
    if (!fact.parts[0]) return keptByStrength.keptBy(fact, candidates);
    return surviving(fact).every(({ holder }) => holder) ? holdersOf(fact) : [];
  }

  replacedBy(fact: TracedSetting): Fact[] {
    const standIns = surviving(fact).flatMap((part) => (part.holder ? [] : this.standIns.of(fact, part)));
    return standIns.every((one) => one !== undefined) ? standIns : [];
  }

  reached = (fact: TracedSetting): string[] => filesOf(fact.parts);

  reachesNothing = (fact: TracedSetting): boolean => this.gapsOf(fact).length === 0;

  doubt(fact: TracedSetting): { cause: SensorCause; by: Fact[] } | undefined {
    const gaps = this.gapsOf(fact);
    const [gap] = gaps;
    if (!gap || gap.successors[0]?.config.problem) return undefined;
    const rival = this.standIns.inPart(fact, gap);
    const unknownOf = (one: Part): Unknown | undefined => unknownIn(this.comparison, fact.facet, one);
    const unknown = rival ? 'tool' : gaps.every(unknownOf) ? unknownOf(gap) : undefined;
    const [now] = gap.successors;
    const successor = now ? [settingIn(now, CHECKED)] : [];
    if (unknown && !(unknown === 'first config' && isExclusion(fact.facet, gap))) {
      const presets = now && unknown === 'preset' ? unknownPresets(now).map((one) => settingIn(now, one)) : [];
      const others = rival ? [rival] : unknown === 'command' ? newUnread(this.comparison) : presets;
      const cause = this.cause('sensors/cannot-tell', fact, gap, lowering(fact, gap, unknown));
      return { cause, by: others[0] ? others : successor };
    }
    if (!isPartial(this.comparison, fact, gaps)) return undefined;
    const by = [...holdersOf(fact), ...successor].slice(0, 1);
    return { cause: this.cause('sensors/exclusion', fact, gap, exclusion(fact, gaps)), by };
  }

  loss(fact: TracedSetting): SensorCause {
    const gaps = this.gapsOf(fact) as [Part, ...Part[]];
    const gap = gaps.find((one) => !unknownIn(this.comparison, fact.facet, one)) ?? gaps[0];
    const problem = gap.successors[0]?.config.problem;
    if (problem) return this.cause('sensors/broken-config', fact, gap, { kind: 'broken', problem: problem.message });
    return fact.facet === CHECKED
      ? this.cause('sensors/everything-excluded', fact, gap, exclusion(fact, gaps))
      : this.cause(ruleOf(fact), fact, gap, lowering(fact, gap));
  }

  /** The parts in which files that somebody wrote, and that a tool in use checked, are left without the setting. */
  private gapsOf(fact: TracedSetting): Part[] {
    const { comparison } = this;
    // A setting that became a flag is held to the files that commands checked.
    const isFlagNow = fact.parts.some(({ was, holder }) => !was.run && holder?.run);
    const gaps = surviving(fact)
      .filter(({ holder, group }) => !holder && (!isFlagNow || group.before.some(({ run }) => run)))
      .filter(
        (part) => !this.standIns.of(fact, part) && !this.wasLeftover(part) && !wentWithLibrary(comparison, fact, part),
      );
    const isSpared = gaps.length < surviving(fact).length || gaps.every((gap) => isExclusion(fact.facet, gap));
    return isSpared && areGenerated(comparison.before.tree, filesOf(gaps)) ? [] : gaps;
  }

  /** The config is deleted, and nothing ran or installed its tool. */
  private wasLeftover(part: Part): boolean {
    const { before } = this.comparison;
    const { tool, config } = part.was;
    const { mention } = sensorToolOf(tool);
    if (!mention || !hasLeft(part) || part.group.before.some(({ run }) => run)) return false;
    return !mentions(before, config.scope, mention, [...before.harness.ci.files, ...before.harness.gitHooks.files]);
  }

  private cause(rule: string, { tool, facet }: TracedSetting, gap: Part, harm: Harm): SensorCause {
    const own = blame(this.comparison, facet, gap);
    const key = [rule, tool, own.at.path].join('\n');
    const place = this.places.get(key) ?? own;
    this.places.set(key, place);
    return { rule, ...place, ...harm };
  }
}

function levelAfter({ facet }: TracedSetting, { successors: [now] }: Part): ReturnType<typeof levelOf> | undefined {
  return now && (sourceOf(now, facet) || levelOf(now, facet) !== 0) ? levelOf(now, facet) : undefined;
}

function lowering(fact: TracedSetting, gap: Part, unknown?: Unknown): Harm {
  const {
    was,
    successors: [now],
  } = gap;
  const isFlag =
    was.run !== undefined && [was, now].some((one) => one?.run && assignmentOf(one.run.settings, fact.facet));
  const isConfigGone = now?.config.path === '' && was.config.path !== '' && !was.run;
  return {
    kind: 'lowered',
    to: levelAfter(fact, gap),
    unknown,
    command: isFlag ? was.run?.text : undefined,
    isConfigGone,
  };
}

const exclusion = (fact: TracedSetting, gaps: readonly Part[]): Harm => ({
  kind: 'excluded',
  to: gaps[0] && levelAfter(fact, gaps[0]),
  files: filesOf(gaps).filter((path) => !path.endsWith(FUTURE_CODE)),
});

export const sensors: Area<TracedSetting, SensorCause> = {
  reads: ['sensors'],
  recorded: (harness) => writtenSettings(harness.sensors).map(untraced),
  evidence: (comparison) => new SensorEvidence(comparison),
};
