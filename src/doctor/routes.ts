// What git will really run for each hook, followed from its hooks folder to the guard.

import { resolve } from 'node:path';
import { pathWithin } from '../base/disk-paths.ts';
import { RUNNER_PATH } from '../base/guard-paths.ts';
import type { CheckRun } from '../harness/check-run.ts';
import { slotOf } from '../install/chain.ts';
import { isRunnable } from '../install/file-state.ts';
import type { Hook } from '../install/hook-script.ts';
import { MANAGERS } from '../install/managers/index.ts';
import type { Manager, Scene } from '../install/managers/manager.ts';
import { LOCAL_RUNNER } from '../install/runner.ts';
import { mutingWords } from '../report/findings/mutings.ts';
import { invocationsOf } from '../shell/invocations.ts';
import { error, type Problem, warning } from './problem.ts';

export interface Route {
  hook: Hook;
  /** The files that run, in order, as far as they lead. */
  files: string[];
  /** The runner at its end. Wiring written by hand may have none. */
  runner?: string;
  problem?: Problem;
}

interface Surroundings {
  scene: Scene;
  /** What the managers' committed files run. */
  runs: readonly CheckRun[];
  /** The command that repairs the wiring. */
  install: string;
}

export const shown = ({ top }: Scene, path: string): string => pathWithin(top, resolve(top, path)) ?? path;

function switchedOff(hook: Hook, manager: Manager | undefined): Problem | undefined {
  const variable = manager?.offSwitch?.(process.env);
  const message = `${variable} is set in this shell, so ${manager?.name} skips the guard's ${hook} hook.`;
  return variable ? error('hook/switched-off', message, `Unset ${variable}.`) : undefined;
}

/** The route of a hook file that calls the guard itself. */
function directRoute({ scene, install }: Surroundings, hook: Hook, file: string): Route | undefined {
  const script = scene.plan.target(file);
  const { invocations } = invocationsOf(isRunnable(script) ? String(script.content) : '');
  const calls = invocations.filter(({ argv }) => new RegExp(`harness-guard.* hook ${hook}( |$)`).test(argv.join(' ')));
  const call = calls.find(({ swallowed }) => !swallowed) ?? calls[0];
  if (!call) return undefined;
  const names = (runner: string): boolean => call.argv.some((word) => word.endsWith(runner));
  const local = names(`/${LOCAL_RUNNER}`) ? `${scene.hooks.path}/${LOCAL_RUNNER}` : undefined;
  const at = { path: shown(scene, file), line: call.swallowed?.line };
  const problem =
    call.swallowed &&
    error(
      'hook/cannot-refuse',
      `The guard cannot refuse at ${hook}: ${mutingWords(call.swallowed).cause}.`,
      install,
      at,
    );
  return { hook, files: [file], runner: names(RUNNER_PATH) ? RUNNER_PATH : local, problem };
}

function managedRoute({ scene, runs, install }: Surroundings, hook: Hook, file: string, manager: Manager): Route {
  const isGuard = ({ command }: CheckRun): boolean => command.kinds.includes('guard');
  const own = runs.filter((run) => run.manager?.startsWith(manager.name) && run.trigger === hook && isGuard(run));
  const run = own.find(({ command }) => !command.muted) ?? own[0];
  if (!run) {
    const message = `Git's hooks belong to ${manager.name}, which does not run the guard in its ${hook} hook.`;
    return { hook, files: [file], problem: error('hook/displaced', message, install, { path: shown(scene, file) }) };
  }
  const { via, at, argv, muted } = run.command;
  const files = [...new Set([file, run.step.at.path, ...via.map((call) => call.at.path), at.path])];
  const usesRunner = [...argv, ...files].some((word) => word.endsWith(RUNNER_PATH));
  const isPartial = manager.name === 'pre-commit' && hook === 'pre-push';
  const condition = manager.conditionOn?.(scene, hook);
  const problem =
    (muted &&
      error(
        'hook/cannot-refuse',
        `The guard cannot refuse at ${hook}: ${mutingWords(muted).cause}.`,
        mutingWords(muted).fix,
        muted.at,
      )) ??
    switchedOff(hook, manager) ??
    (manager.isMissing?.(scene, file)
      ? error('manager/missing', `Git's hooks cannot find ${manager.name}.`, manager.setUp)
      : undefined) ??
    (condition && warning('hook/partial', condition.message, condition.fix, condition)) ??
    (isPartial
      ? warning('hook/partial', 'From its config, pre-commit passes on only the first ref of a push.', install)
      : undefined);
  return {
    hook,
    files: files.filter((path) => path !== RUNNER_PATH),
    runner: usesRunner ? RUNNER_PATH : undefined,
    problem,
  };
}

export function routeOf(surroundings: Surroundings, hook: Hook): Route {
  const { scene, install } = surroundings;
  const file = `${scene.hooks.path}/${hook}`;
  const broken = (id: string, message: string, files = [file]): Route => ({
    ...{ hook, files },
    problem: error(id, message, install, { path: shown(scene, file) }),
  });
  const script = scene.plan.target(file);
  if (script.content === undefined) return broken('hook/not-wired', `Git has no ${hook} hook to run.`, []);
  if (!isRunnable(script))
    return broken('hook/not-executable', `Git finds no run bit on its ${hook} hook, and skips it.`, []);

  const manager = MANAGERS.find(({ owns }) => owns(String(script.content)));
  const slot = slotOf(scene.plan, scene.hooks.path, hook);
  const direct = directRoute(surroundings, hook, slot);
  if (direct && slot !== file) return { ...direct, files: [file, slot] };
  if (direct) return { ...direct, problem: direct.problem ?? switchedOff(hook, manager) };
  if (manager) return managedRoute(surroundings, hook, file, manager);
  return broken('hook/displaced', `The guard is not called by git's ${hook} hook.`);
}
