// What the stop hook remembers of the agents' sessions in one worktree.
import { join } from 'node:path';
import { readCache, writeCache } from '../../base/cache.ts';
import type { Fields } from '../../formats/values.ts';
import { cacheFileOf, type Project, statsOf } from '../project.ts';

export interface Session {
  /** The size of HEAD's reflog before the session's unchecked commits. Unlike a commit's id, it takes no git to learn. */
  logSize: number;
  /** The state of the work when the stop was last refused, and how many times in a row it was. */
  refused?: { state: string; times: number };
}

interface Memory {
  /** The last state of the work that passed. */
  passed?: string;
  sessions: [id: string, session: Session][];
}

const MAX_SESSIONS = 16;

const idOf = (payload: Fields): string => String(payload.conversation_id ?? payload.session_id ?? payload.sessionId);

const readMemory = (project: Project): Memory =>
  readCache<Memory>(cacheFileOf(project, 'agent-sessions')) ?? { sessions: [] };

export const reflogOf = ({ gitDir }: Project): string => join(gitDir, 'logs', 'HEAD');

export const reflogSize = (project: Project): number => statsOf(reflogOf(project))?.size ?? 0;

export function recall(project: Project, payload: Fields): { passed?: string; session?: Session } {
  const { passed, sessions } = readMemory(project);
  return { passed, session: new Map(sessions).get(idOf(payload)) };
}

export function remember(project: Project, payload: Fields, session: Session, passed?: string): void {
  const memory = readMemory(project);
  const others = memory.sessions.filter(([id]) => id !== idOf(payload)).slice(1 - MAX_SESSIONS);
  writeCache(cacheFileOf(project, 'agent-sessions'), {
    passed: passed ?? memory.passed,
    sessions: [...others, [idOf(payload), session]],
  });
}

/** So that what the agent commits still counts as its work when it stops. */
export function noteCommitComing(project: Project, payload: Fields): void {
  if (!recall(project, payload).session) remember(project, payload, { logSize: reflogSize(project) });
}
