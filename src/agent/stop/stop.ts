// Whether an agent may finish. With no new work this is one "git status", in the gate's small bundle.
import type { Fields } from '../../formats/values.ts';
import { commitsMadeSince, reflogSize } from '../../git/reflog.ts';
import { type Project, projectOfSession } from '../project.ts';
import { folderOfPayload } from '../protocol/tool-call.ts';
import { recall, remember, type Stamps, uncommittedStamps } from './turn.ts';
import { clearUnfinished, reportUnfinished } from './unfinished.ts';

export interface Work {
  /** The commits that the agent made. */
  commits: string[];
  /** The uncommitted files that are somebody else's: they are as the agent found them. */
  untouched: string[];
}

/** Resolves to what is wrong. */
export type StopCheck = (project: Project, work: Work) => Promise<string | undefined>;

export interface StopOutcome {
  blocks: boolean;
  message: string;
}

const MAX_REFUSALS = 3;

/** In a headless run, the agent's answer is all that a person sees. */
const OWN_UP = 'If you cannot make this pass, say so plainly in your answer.';

/** @param wasSentBack What the agent says of itself, where that can be trusted. */
export async function stop(
  payload: Fields,
  wasSentBack: boolean | undefined,
  check: StopCheck,
): Promise<StopOutcome | undefined> {
  const project = projectOfSession(folderOfPayload(payload));
  if (!project || payload.status === 'aborted' || payload.status === 'error') return undefined;
  const logSize = reflogSize(project.gitDir);
  const { passed, turn: known } = recall(project, payload);
  const turn = known ?? { logSize, found: [] };
  const stateOf = (stamps: Stamps): string => [logSize, ...stamps].join('\n');
  const files = uncommittedStamps(project);
  const found = new Map(turn.found);
  const untouched = files.flatMap(([path, stamp]) => (found.get(path) === stamp ? path : []));
  const commits = turn.ended ? [] : commitsMadeSince(project.gitDir, turn.logSize);
  if ((untouched.length === files.length && commits.length === 0) || stateOf(files) === passed) {
    if (known) remember(project, payload, { ...turn, refused: undefined, ended: true });
    return undefined;
  }

  // With no memory of the turn, its refusals cannot be counted.
  if (wasSentBack && !known) return undefined;
  const refused = (wasSentBack ?? !turn.ended) ? turn.refused : undefined;
  const giveUp = (): StopOutcome => {
    remember(project, payload, { ...turn, ended: true });
    return { blocks: false, message: reportUnfinished(project) };
  };
  if (refused?.state === stateOf(files)) return giveUp();

  const problems = await check(project, { commits, untouched });
  if (!problems) {
    remember(project, payload, { ...turn, refused: undefined, ended: true }, stateOf(files));
    clearUnfinished(project);
    return undefined;
  }
  const times = (refused?.times ?? 0) + 1;
  if (times > MAX_REFUSALS) return giveUp();
  remember(project, payload, {
    logSize: turn.ended ? logSize : turn.logSize,
    found: turn.found,
    // Taken anew, since the steps may have written files.
    refused: { state: stateOf(uncommittedStamps(project)), times },
  });
  return { blocks: true, message: `${problems}\n\n${OWN_UP}` };
}
