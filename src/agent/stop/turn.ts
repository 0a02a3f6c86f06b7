// What the hooks remember of each agent's turn in one worktree, so that the stop hook judges that agent's work alone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCache, writeCache } from '../../base/cache.ts';
import type { Fields } from '../../formats/values.ts';
import { uncommittedFiles } from '../../git/working-state.ts';
import { cacheFileOf, type Project, stampOf, statsOf } from '../project.ts';

/** The files that differ from HEAD, each with a stamp that changes whenever the file does. */
export type Stamps = [path: string, stamp: string][];

export interface Turn {
  /** The size of HEAD's reflog when the turn began. Unlike a commit's id, it takes no git to learn. */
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

/** The reflog's words for an entry that made a commit, and did not only move to one. */
const MADE_COMMIT =
  /^(commit|cherry-pick|revert|am)\b(?!: fast-forward)|\((pick|reword|edit|squash|fixup|continue)\):|: Merge made/;

const sessionOf = (payload: Fields): string =>
  String(payload.conversation_id ?? payload.session_id ?? payload.sessionId);

const memoryFile = (project: Project): string => cacheFileOf(project, 'agent-turns');
const readMemory = (project: Project): Memory => readCache<Memory>(memoryFile(project)) ?? { turns: [] };

const reflogOf = ({ gitDir }: Project): string => join(gitDir, 'logs', 'HEAD');
export const reflogSize = (project: Project): number => statsOf(reflogOf(project))?.size ?? 0;

export const uncommittedStamps = ({ top }: Project): Stamps =>
  uncommittedFiles(top).map(({ path }) => [path, stampOf(join(top, path))]);

/** Those that were made in this worktree since the turn began, pushed or not. */
export function commitsOf(project: Project, { logSize, ended }: Turn): string[] {
  if (ended || reflogSize(project) <= logSize) return [];
  // An entry is "OLD NEW WHO WHEN<tab>WHAT".
  const entries = readFileSync(reflogOf(project))
    .toString('latin1', logSize)
    .matchAll(/^\w+ (\w+) [^\t]*\t(.*)/gm);
  return [...entries].flatMap(([, commit = '', what = '']) => (MADE_COMMIT.test(what) ? commit : []));
}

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
  if (!turn || turn.ended) remember(project, payload, { logSize: reflogSize(project), found: look(project) });
}
