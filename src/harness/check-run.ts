// What the CI and git hook readers have in common: commands, with when they run and whether their failure counts.

import type { Location } from '../base/location.ts';
import type { Command, Muting } from '../shell/command.ts';
import type { Outline } from './scripts/outline.ts';

/** Which changed files make a check run. */
export type PathFilter = { at: Location } & (
  | {
      /** The last one that matches decides, and "!" excludes. A list that starts with "!" admits all the rest. */
      globs: string[];
      /** It picks the jobs that a change concerns, which the guard knows less well than the workflow's author. */
      isForOneJob?: true;
    }
  | {
      /** Python regular expressions, searched for in the path. */
      files?: string;
      exclude?: string;
    }
);

/** How much of a trigger a check runs for. A branch's own pushes check its pull request, though not one from a fork. */
export const REACH = { sideBranch: 0, otherTrunk: 1, ownBranches: 2, all: 3 } as const;
export type Reach = (typeof REACH)[keyof typeof REACH];

/** What a job that sums up the others does when a check's job has failed. */
export interface Summing {
  /** Its id. */
  summary: string;
  /** Why it does not fail too. */
  ignores?: 'not-needed' | 'skipped' | 'passes';
  /** Where that is decided. */
  at: Location;
  /** A fingerprint of the code that decides, where that is not read. */
  unread?: string;
}

/** A command as one CI trigger or one git hook runs it. */
export interface CheckRun {
  /** pull_request or push in CI; the hook's name for a git hook. */
  trigger: string;
  /** Its `muted` also covers what the pipeline or hook manager does, such as continue-on-error. */
  command: Command;
  /** The job or hook that runs it. Names help to follow a check through a change; they never identify it. */
  job: { path: string; name: string };
  step: { at: Location; name: string };
  /** The systems and matrix values that it runs with. */
  legs?: string[];
  /** Each must admit a changed file. */
  filters?: PathFilter[];
  /** Set when it runs for only a part of its trigger. */
  limited?: Muting & { reach: Reach };
  /** The filter on the branch that is pushed, or that a pull request is for. */
  branches?: { globs: string[]; at: Location };
  summings?: Summing[];
  /** Set when it counts only if something holds that cannot be seen from here, such as a variable being set. */
  unsure?: Muting;
  /** What shows an unread command to be a check: something, nothing, or only that it stands where one stood. */
  certainty?: 'shown' | 'possible' | 'unlikely';
  /** Its job releases, deploys or commits. */
  delivers?: true;
  /** What a tool repairs here is committed, or fails the gate as a difference. */
  keepsFixes?: boolean;
  /** The paths that earlier commands of its job have deleted, edited or restored. */
  altered?: string[];
  /** Of the unread script that it runs. */
  script?: Outline;
  /** The hook manager that has to be installed for it to run. */
  manager?: string;
}

/** Why a whole file runs nothing, on one trigger or on any. */
export interface Stop extends Muting {
  trigger?: string;
  /** The other files of the same pipeline, which stop with it. */
  files?: string[];
  /** It does still run when a topic branch is pushed. */
  sparesTopicBranches?: boolean;
}

export interface Reading {
  runs: CheckRun[];
  stops: Stop[];
}

export const joinReadings = (readings: readonly Reading[]): Reading => ({
  runs: readings.flatMap(({ runs }) => runs),
  stops: readings.flatMap(({ stops }) => stops),
});

export const neverRuns = (at: Location, why: Muting['why'], text?: string): Muting => ({
  at,
  why,
  text,
  neverRuns: true,
});

export const tolerated = (at: Location, key: string): Muting => ({ at, why: 'tolerated', text: key });

/** A file that its tool would reject runs nothing. */
export const rejected = ({ path, line, message }: Location & { message: string }): Stop =>
  neverRuns({ path, line }, 'rejected', message);

/** A muting that holds only if something is so that the repository does not show. */
export const asUnsure = (muting: Muting): Muting & { unsure: true } => ({ ...muting, unsure: true });

/** A muting that holds unless a variable is set outside the repository, which cannot be seen from here. */
export const unlessSet = ({ at }: Pick<Muting, 'at'>): Muting => asUnsure({ at, why: 'needs-variable' });

const weightOf = (muted: Muting | undefined): number => (!muted ? 0 : 'unsure' in muted ? 1 : muted.neverRuns ? 3 : 2);

/** The reason that matters most; of equals, the first. */
export const strongestMuting = (...mutings: (Muting | undefined)[]): Muting | undefined =>
  mutings.reduce((best, one) => (weightOf(one) > weightOf(best) ? one : best), undefined);

export const mutedBy = (command: Command, muted: Muting | undefined): Command =>
  muted ? { ...command, muted: strongestMuting(command.muted, muted) } : command;

/** Something that runs and cannot be looked into, such as another repository's action. */
export const opaqueCommand = (tool: string, at: Location, cwd = ''): Command => ({
  ...{ argv: [tool], text: tool, cwd, at, via: [] },
  ...{ tool, role: 'unknown', kinds: [], isOpaque: 'action' },
});

/** A workflow or a template of another repository, or the file of a provider that is not read. */
export const opaquePipeline = (name: string, at: Location): Command => ({
  ...opaqueCommand(name, at),
  isOpaque: 'pipeline',
});
