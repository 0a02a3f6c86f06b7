// https://github.com/toplenboren/simple-git-hooks It copies each command of its config into git's hook file.
import { GuardError } from '../../base/errors.ts';
import { RUNNER_PATH } from '../../base/guard-paths.ts';
import { fileIn, folderOf } from '../../base/paths.ts';
import { guardLines, HOOKS, type Hook } from '../hook-script.ts';
import { manifestsOf } from '../project.ts';
import { planShim, runnerFrom } from '../shims.ts';
import {
  escaped,
  exportedLiteral,
  jsonLiteral,
  type Literal,
  memberOf,
  splice,
  withMember,
  withoutMember,
} from '../text/literal.ts';
import type { Manager, Scene } from './manager.ts';
import { planTakeover, RUNS_CHAINED } from './takeover.ts';

const NAME = 'simple-git-hooks';
/** In the order in which it looks. */
const OWN_FILES = [
  ...['.', ''].flatMap((dot) => ['cjs', 'js', 'mjs'].map((ending) => `${dot}${NAME}.${ending}`)),
  ...[`.${NAME}.json`, `${NAME}.json`],
];

const owns = (text: string): boolean => text.includes('SKIP_SIMPLE_GIT_HOOKS');
const soleCommand = (hook: Hook): string => `sh ${RUNNER_PATH} hook ${hook}${hook === 'pre-push' ? ' "$@"' : ''}`;
const prefix = (hook: Hook): string => guardLines(RUNNER_PATH, hook).join('\n') + (hook === 'pre-push' ? '\n' : '; ');

function commandsIn(path: string, text: string): Literal | undefined {
  if (path.endsWith('js')) return exportedLiteral(text);
  return path.endsWith('package.json') ? memberOf(jsonLiteral(text), NAME) : jsonLiteral(text);
}

function configOf({ tree }: Scene): string | undefined {
  const candidates = manifestsOf(tree).flatMap((manifest) => [
    ...OWN_FILES.map((name) => fileIn(folderOf(manifest), name)).filter((path) => tree.has(path)),
    ...(commandsIn(manifest, tree.text(manifest) ?? '') ? [manifest] : []),
  ]);
  return candidates[0];
}

function withGuard(path: string, text: string, hook: Hook): string {
  const commands = commandsIn(path, text);
  const command = memberOf(commands, hook);
  if (command && text.slice(command.start, command.end).includes(RUNNER_PATH)) return text;
  if (command?.isString) return splice(text, command.start + 1, command.start + 1, escaped(prefix(hook)));
  if (commands?.members && !command) return withMember(text, commands, hook, soleCommand(hook));
  throw new GuardError(
    `${path} does not write out its ${hook} command, so it cannot be edited safely.`,
    'Write the commands as strings in one object, or run install with --manager plain.',
  );
}

function withoutGuard(path: string, text: string, hook: Hook): string {
  const commands = commandsIn(path, text);
  const command = memberOf(commands, hook);
  // A formatter may have changed the quotes since.
  const spellings = (value: string): string[] => [escaped(value), escaped(value).replaceAll('\\"', '"')];
  const isOwn = command && spellings(soleCommand(hook)).includes(text.slice(command.start + 1, command.end - 1));
  if (commands && isOwn) return withoutMember(text, commands, hook);
  return spellings(prefix(hook)).reduce((rest, written) => rest.replace(written, ''), text);
}

function editConfig(scene: Scene, path: string, edit: typeof withGuard): void {
  const before = scene.plan.read(path) ?? scene.tree.text(path) ?? '';
  const after = HOOKS.reduce((text, hook) => edit(path, text, hook), before);
  if (after !== before) scene.plan.write(path, after);
}

export const simpleGitHooks: Manager = {
  name: NAME,
  setUp: 'Install the packages, and run "npx --no simple-git-hooks".',
  owns,
  configOf,
  join(scene) {
    const path = configOf(scene);
    if (!path)
      throw new GuardError(`${NAME} has no config here.`, 'Set it up first, or run install with --manager plain.');
    editConfig(scene, path, withGuard);
  },
  wire(scene, hook) {
    const { plan, hooks } = scene;
    const text = plan.read(`${hooks.path}/${hook}`) ?? '';
    if (!owns(text)) planTakeover(scene, hook, guardLines(runnerFrom(hooks), hook));
    else if (!text.includes(RUNNER_PATH)) planShim(plan, hooks, hook);
  },
  leave(scene) {
    const { plan, hooks } = scene;
    const path = configOf(scene);
    if (path) editConfig(scene, path, withoutGuard);
    for (const hook of hooks.kind === 'shared' ? [] : HOOKS) {
      const file = `${hooks.path}/${hook}`;
      const text = plan.read(file) ?? '';
      if (owns(text))
        plan.write(file, text.endsWith(`\n${soleCommand(hook)}`) ? undefined : text.replace(prefix(hook), ''));
    }
  },
  offSwitch: ({ SKIP_SIMPLE_GIT_HOOKS: skip }) => (skip === '1' ? 'SKIP_SIMPLE_GIT_HOOKS' : undefined),
  prelude: RUNS_CHAINED,
};
