// What the hooks remember of each agent's turn in one worktree, so that the stop hook judges that agent's work alone.
import { join } from 'node:path';
import { readCache, writeCache } from '../../base/cache.ts';
import type { Fields } from '../../formats/values.ts';
import { reflogSize } from '../../git/reflog.ts';
import { uncommittedFiles } from '../../git/working-state.ts';
import { cacheFileOf, type Project, stampOf } from '../project.ts';

/** The files that differ from HEAD, each with a stamp that changes whenever the file does. */
export type Stamps = [path: string, stamp: string][];

export interface Turn {
  /** The size of HEAD's reflog when the turn began. */
  logSize: number;
  /** What was uncommitted when the turn began. Without a start hook, it all counts as the agent's. */
  found: Stamps;
  /** The state of the work when the stop was last refused, and how many times in a row it was. */
  refused?: { state: string; times: number };
  /** The agent was let go. An interrupted turn never ends, so its work is judged with the next one's. */
  ended?: true;
}

interface Memory {
  /** The last state of the work that passed. */
  passed?: string;
  turns: [session: string, turn: Turn][];
}

const MAX_SESSIONS = 16;

const sessionOf = (payload: Fields): string =>
  String(payload.conversation_id ?? payload.session_id ?? payload.sessionId);

const memoryFile = (project: Project): string => cacheFileOf(project, 'agent-turns');
const readMemory = (project: Project): Memory => readCache<Memory>(memoryFile(project)) ?? { turns: [] };

export const uncommittedStamps = ({ top }: Project): Stamps =>
  uncommittedFiles(top).map(({ path }) => [path, stampOf(join(top, path))]);

export function recall(project: Project, payload: Fields): { passed?: string; turn?: Turn } {
  const { passed, turns } = readMemory(project);
  return { passed, turn: new Map(turns).get(sessionOf(payload)) };
}

export function remember(project: Project, payload: Fields, turn: Turn, passed?: string): void {
  const memory = readMemory(project);
  const others = memory.turns.filter(([session]) => session !== sessionOf(payload)).slice(1 - MAX_SESSIONS);
  writeCache(memoryFile(project), { passed: passed ?? memory.passed, turns: [...others, [sessionOf(payload), turn]] });
}

/** Does nothing while a turn is under way: agents also call the start hook when they are sent back. */
export function beginTurn(project: Project, payload: Fields, look: (project: Project) => Stamps): void {
  const { turn } = recall(project, payload);
  if (!turn || turn.ended) remember(project, payload, { logSize: reflogSize(project.gitDir), found: look(project) });
}
