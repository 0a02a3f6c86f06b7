// Whether a runner really starts the guard. It is tried as git would run it, with a command that changes nothing.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { GUARD_FOLDER } from '../base/guard-paths.ts';
import { shellCall } from '../git/shell.ts';
import { nodeRecord } from '../install/bundle-copy.ts';
import type { Scene } from '../install/managers/manager.ts';
import { error, type Problem, warning } from './problem.ts';
import { shown } from './routes.ts';

const TIMEOUT_MS = 30_000;

export function tryRunner(scene: Scene, runner: string, install: string): { version?: string; problem?: Problem } {
  const at = { path: shown(scene, runner) };
  if (scene.plan.read(runner) === undefined) {
    const fix = scene.tree.has(runner) ? `Run "git sparse-checkout add ${GUARD_FOLDER}".` : install;
    return { problem: error('hook/missing-script', `The hooks call ${at.path}, which is not there.`, fix, at) };
  }
  const options = { cwd: scene.top, encoding: 'utf8', timeout: TIMEOUT_MS } as const;
  // Through a real pipe: in Codex's sandbox, Node writes nothing to the sockets that spawnSync uses.
  const { status, stdout } = spawnSync(...shellCall(['-c', 'printf %s "$(sh "$0" --version 2>&1)"', runner], options));
  const version = /^\d+\.\d+\.\d+.*/m.exec(stdout ?? '')?.[0];
  if (status !== 0 || !version) {
    const [cause = ''] = (stdout ?? 'sh does not start.').replace(/^.*could not run: /, '').split('\n');
    const id = cause.includes('no node') ? 'guard/no-node' : 'guard/cannot-start';
    return {
      problem: error(id, `The hooks cannot start the guard: ${cause || 'the script ends without it.'}`, install, at),
    };
  }
  const message = `The hooks run harness-guard ${version}, and this is ${VERSION}.`;
  const fix = `Upgrade the package, if the project has it. If not: ${install}`;
  return { version, problem: version === VERSION ? undefined : warning('guard/other-version', message, fix) };
}

export function recordedNodeProblem({ plan, commonDir }: Scene, install: string): Problem | undefined {
  const node = plan.read(nodeRecord(commonDir))?.trim();
  if (node && existsSync(node)) return undefined;
  const cause = node ? `The recorded Node, ${node}, is gone` : 'No Node is recorded for this clone';
  return warning(
    'guard/no-recorded-node',
    `${cause}, so a git client with no node on its PATH cannot commit.`,
    install,
  );
}
