// What concerns the agents: a shell in which git runs no hooks, and work that one left unfinished.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UNFINISHED, UNFINISHED_NOTE } from '../agent/stop/unfinished.ts';
import { countGuardHooks, runnableHere, WIRING } from '../agent/wiring.ts';
import { AGENTS } from '../catalog/agents.ts';
import type { Scene } from '../install/managers/manager.ts';
import { error, type Problem, warning } from './problem.ts';

function shellProblem({ plan }: Scene, self: string): Problem | undefined {
  const [id, agent] =
    Object.entries(AGENTS).find(
      ([, { wiring, markers }]) => wiring?.skipsGitHooks && markers?.some((name) => process.env[name]),
    ) ?? [];
  if (!agent?.wiring) {
    const fix = 'Unset GIT_CONFIG_COUNT and GIT_CONFIG_PARAMETERS.';
    return error('hook/switched-off', 'This shell sets core.hooksPath to nothing, so git runs no hooks.', fix);
  }
  // Its gate switches them on again for each commit and push.
  if (countGuardHooks(plan.read(agent.wiring.file) ?? '', 'gate') > 0) return undefined;
  const fix = `Run "${self} install --agents=${id}", and start ${agent.title} again.`;
  return error('hook/switched-off', `${agent.title}'s shell runs no git hooks unless the guard's gate is wired.`, fix);
}

function powerShellProblems({ plan }: Scene, self: string): Problem[] {
  return Object.entries(WIRING).flatMap(([id, wiring]) => {
    const text = plan.read(wiring.file) ?? '';
    if (runnableHere(text, id, wiring) === text) return [];
    const message = `On Windows, ${AGENTS[id]?.title} gives the guard's hooks to PowerShell, which cannot run them.`;
    return error('guard/cannot-start', message, `Run "${self} install --agents=${id}", and commit.`, {
      path: wiring.file,
    });
  });
}

export function agentProblems(scene: Scene, self: string): Problem[] {
  const shell = scene.hooks.offInThisShell && shellProblem(scene, self);
  const unfinished =
    existsSync(join(scene.commonDir, UNFINISHED_NOTE)) &&
    warning('agent/unfinished', `Since the last commit, ${UNFINISHED.what}`, UNFINISHED.fix);
  return [shell, ...powerShellProblems(scene, self), unfinished].flatMap((problem) => problem || []);
}
