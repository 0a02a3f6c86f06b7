// https://lefthook.dev/configuration/ The guard is a script there: a command is skipped when no file has changed,
// as in an empty commit, or the push of a tag, of deletions or of a branch that is not checked out.

import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { stringify } from 'yaml';
import { GUARD_FOLDER, RUNNER_PATH } from '../../base/guard-paths.ts';
import { folderOf, resolvePath } from '../../base/paths.ts';
import { fieldsOf, listOf, stringOf } from '../../formats/values.ts';
import { shellCall } from '../../git/shell.ts';
import { CHAINED_TOO, chainFolder } from '../chain.ts';
import { guardLines, HOOKS, type Hook } from '../hook-script.ts';
import type { Plan } from '../plan.ts';
import { runnerFrom } from '../shims.ts';
import { parseConfig, withListItem, withoutListItem } from '../text/list.ts';
import type { Condition, Manager, Scene } from './manager.ts';
import { planTakeover, RUNS_CHAINED } from './takeover.ts';

export const OWN_CONFIG = `${GUARD_FOLDER}/lefthook.yml`;
const SCRIPT = 'harness-guard.sh';
const configsNamed = (name: string): string[] =>
  ['yml', 'yaml', 'json', 'jsonc', 'toml'].flatMap((ending) =>
    ['', '.', '.config/'].map((prefix) => `${prefix}${name}.${ending}`),
  );
const CONFIGS = configsNamed('lefthook');
export const LOCAL_CONFIGS = configsNamed('lefthook-local');
/** Lefthook replaces a hook that has this word, where it would keep any other as NAME.old. */
const REPLACEABLE = '# LEFTHOOK may replace this file.';

const owns = (text: string): boolean => text.includes('call_lefthook');
const configOf = ({ plan }: Scene): string | undefined => CONFIGS.find((path) => plan.read(path) !== undefined);
const settingsIn = (plan: Plan, path: string | undefined) =>
  fieldsOf(path && parseConfig(path, plan.read(path) ?? '').data);

function scriptPath(scene: Scene, hook: string): string {
  const folder = resolvePath('', stringOf(settingsIn(scene.plan, configOf(scene)).source_dir) ?? '.lefthook');
  return `${folder ?? '.lefthook'}/${hook}/${SCRIPT}`;
}

/** Lefthook 1 writes over this hook, with no backup, although no config names it. */
function savesMessageHook(scene: Scene): boolean {
  const { plan, hooks } = scene;
  const text = plan.read(`${hooks.path}/${CHAINED_TOO}`);
  if (text !== undefined && !owns(text)) {
    planTakeover(scene, CHAINED_TOO, [REPLACEABLE, `sh ${runnerFrom(hooks)} chained ${CHAINED_TOO} "$@" || exit $?`]);
  }
  return (
    plan.read(`${chainFolder(hooks.path)}/${CHAINED_TOO}`) !== undefined || CHAINED_TOO in settingsIn(plan, OWN_CONFIG)
  );
}

function joinLefthook(scene: Scene): void {
  const { plan } = scene;
  const hooks: string[] = [...HOOKS, ...(savesMessageHook(scene) ? [CHAINED_TOO] : [])];
  for (const hook of hooks) {
    const command = `exec sh ${RUNNER_PATH} ${hook === CHAINED_TOO ? 'chained' : 'hook'} ${hook} "$@"`;
    plan.write(scriptPath(scene, hook), `#!/bin/sh\n${command}\n`, 0o755);
  }
  const jobOf = (hook: string) => ({
    scripts: { [SCRIPT]: { runner: 'sh', ...(hook === 'pre-push' && { use_stdin: true }) } },
  });
  const settings = { assert_lefthook_installed: true, ...Object.fromEntries(hooks.map((hook) => [hook, jobOf(hook)])) };
  plan.write(OWN_CONFIG, `# "harness-guard install" rewrites this file.\n${stringify(settings)}`);
  const path = configOf(scene) ?? 'lefthook.yml';
  plan.write(path, withListItem(plan.read(path), { path, key: 'extends', item: OWN_CONFIG }));
}

function leave(scene: Scene): void {
  const { plan, hooks } = scene;
  const joined = Object.keys(settingsIn(plan, OWN_CONFIG));
  const path = configOf(scene);
  const scripts = [...HOOKS, CHAINED_TOO].map((hook) => scriptPath(scene, hook));
  if (path) plan.write(path, withoutListItem(plan.read(path) ?? '', { path, key: 'extends', item: OWN_CONFIG }));
  for (const file of [OWN_CONFIG, ...scripts]) plan.write(file, undefined);
  if (joined.length === 0 || hooks.kind === 'shared') return;
  // Lefthook's hook files stay wherever any job may be left for them.
  const settings = settingsIn(plan, configOf(scene));
  const isNeeded = (hook: string): boolean => [hook, 'extends', 'remotes'].some((key) => key in settings);
  for (const hook of configOf(scene) ? joined : [...joined, CHAINED_TOO]) {
    const file = `${hooks.path}/${hook}`;
    const isAwaited = plan.read(`${chainFolder(hooks.path)}/${hook}`) !== undefined && !(hook in settings);
    if (owns(plan.read(file) ?? '') && (isAwaited || !isNeeded(hook))) plan.write(file, undefined);
  }
}

/** Left to itself, lefthook would catch up at its next run, or never if it is not set up here. */
function activate({ top, hooks, plan, installers }: Scene, isChosen: boolean): string[] {
  if (!isChosen && !HOOKS.some((hook) => owns(plan.read(`${hooks.path}/${hook}`) ?? ''))) return [];
  if (hooks.configured)
    return ['core.hooksPath is set, so "lefthook install" is left to you. The guard is live without it.'];
  const packages = ['', ...installers.map(({ at }) => folderOf(at.path))];
  const folders = packages.map((folder) => join(top, folder, 'node_modules', '.bin'));
  const env = { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
  const { status, stdout, stderr } = spawnSync('lefthook install', { cwd: top, env, shell: true, encoding: 'utf8' });
  if (status === 0) return [];
  const cause = `${stderr}${stdout}`.trim().split('\n').at(-1);
  return [`"lefthook install" failed (${cause}). Get lefthook, and run that yourself. The guard is live without it.`];
}

/** A condition on a whole hook holds for the guard's script too. */
function conditionOn({ plan }: Scene, hook: Hook): Condition | undefined {
  for (const path of [...LOCAL_CONFIGS, ...CONFIGS].filter((one) => plan.read(one) !== undefined)) {
    const settings = fieldsOf(settingsIn(plan, path)[hook]);
    const key = ['skip', 'only'].find((name) => listOf(settings[name]).some(Boolean));
    if (!key) continue;
    const message = `"${key}" in ${path} holds for the whole ${hook} hook, so lefthook skips the guard with it.`;
    return { path, message, fix: `Move "${key}" to the jobs that need it.` };
  }
  return undefined;
}

export const lefthook: Manager = {
  name: 'lefthook',
  setUp: 'Get lefthook, and run "lefthook install".',
  owns,
  configOf,
  join: joinLefthook,
  wire(scene, hook) {
    if (owns(scene.plan.read(`${scene.hooks.path}/${hook}`) ?? '')) return;
    planTakeover(scene, hook, [REPLACEABLE, ...guardLines(runnerFrom(scene.hooks), hook)]);
  },
  leave,
  conditionOn,
  offSwitch({ LEFTHOOK, LEFTHOOK_EXCLUDE }) {
    if (LEFTHOOK === '0' || LEFTHOOK === 'false') return 'LEFTHOOK';
    return LEFTHOOK_EXCLUDE?.split(',').includes(SCRIPT) ? 'LEFTHOOK_EXCLUDE' : undefined;
  },
  // With --help, lefthook runs no job.
  isMissing: ({ top }, hookFile) =>
    /Can't find lefthook/.test(spawnSync(...shellCall([hookFile, '--help'], { cwd: top, encoding: 'utf8' })).stdout),
  wired: () => 'runs "$hooks/$1" LEFTHOOK',
  prelude: RUNS_CHAINED,
  activate,
};
