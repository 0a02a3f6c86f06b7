// https://pre-commit.com/ It runs HOOK.legacy first, always, and with all of git's input, so the guard goes there.
// The config's entry is what reaches teammates, and what is left after "pre-commit install --overwrite".
import { spawnSync } from 'node:child_process';
import { RUNNER_PATH } from '../../base/guard-paths.ts';
import { fieldsOf, listOf, stringsOf } from '../../formats/values.ts';
import { isPreCommitHook } from '../chain.ts';
import { planShim } from '../shims.ts';
import { parseConfig, withListItem, withoutListItem } from '../text/list.ts';
import type { Manager, Scene } from './manager.ts';

const CONFIGS = ['.pre-commit-config.yaml', '.pre-commit-config.yml'] as const;

const PRELUDE = `# Called from pre-commit's config. Where git's hook has a .legacy file, that has run the guard already.
if [ "$1" = hook ] && [ -n "$PRE_COMMIT" ]; then
  if [ -n "$GIT_INDEX_FILE$PRE_COMMIT_REMOTE_NAME" ] && runs "$hooks/$2.legacy" harness-guard; then exit 0; fi
  if [ "$2" = pre-push ]; then
    if [ -z "$PRE_COMMIT_REMOTE_NAME" ]; then exit 0; fi
    # It passes on one ref, and no ids when the whole history is new.
    to=\${PRE_COMMIT_TO_REF:-$(git rev-parse "$PRE_COMMIT_LOCAL_BRANCH")}
    set -- hook pre-push "$PRE_COMMIT_REMOTE_NAME" "$PRE_COMMIT_REMOTE_URL"
    exec <<REFS
$PRE_COMMIT_LOCAL_BRANCH $to $PRE_COMMIT_REMOTE_BRANCH \${PRE_COMMIT_FROM_REF:-0000000000000000000000000000000000000000}
REFS
  fi
fi`;

/** @param stagePrefix Stages are "pre-push" from version 3.2 on, and "push" before; version 4 warns of the old names. */
const entryWith = (stagePrefix: string) => ({
  repo: 'local',
  hooks: ['commit', 'push'].map((stage) => ({
    id: stage === 'commit' ? 'harness-guard' : 'harness-guard-push',
    name: 'harness-guard',
    entry: `sh ${RUNNER_PATH} hook pre-${stage}`,
    language: 'system',
    stages: [stagePrefix + stage],
    always_run: true,
    pass_filenames: false,
    verbose: true,
  })),
});

const configOf = ({ tree }: Scene): string | undefined => CONFIGS.find((path) => tree.has(path));

/** As the config spells its stages, else as the installed version does. */
function stagePrefixFor(path: string, text: string): string {
  const config = fieldsOf(parseConfig(path, text).data);
  const hooks = listOf(config.repos).flatMap((repo) => listOf(fieldsOf(repo).hooks));
  const stages = [config.default_stages, ...hooks.map((hook) => fieldsOf(hook).stages)].flatMap(stringsOf);
  const [spelt] = stages.filter((stage) => /^(pre-)?(commit|push)$/.test(stage));
  const version = (): string => spawnSync('pre-commit', ['--version'], { encoding: 'utf8' }).stdout ?? '';
  return (spelt ? !spelt.startsWith('pre-') : / ([012]|3\.[01])\./.test(version())) ? '' : 'pre-';
}

export const preCommit: Manager = {
  name: 'pre-commit',
  setUp: 'Run "pre-commit install".',
  owns: isPreCommitHook,
  configOf,
  join(scene) {
    const path = configOf(scene) ?? CONFIGS[0];
    const text = scene.plan.read(path);
    if (text?.includes(RUNNER_PATH)) return;
    const item = entryWith(stagePrefixFor(path, text ?? ''));
    scene.plan.write(path, withListItem(text, { path, key: 'repos', item }));
  },
  wire: ({ plan, hooks }, hook) => planShim(plan, hooks, hook),
  leave(scene) {
    const path = configOf(scene) ?? CONFIGS[0];
    for (const item of ['', 'pre-'].map(entryWith)) {
      const text = scene.plan.read(path);
      if (text?.includes(RUNNER_PATH)) scene.plan.write(path, withoutListItem(text, { path, key: 'repos', item }));
    }
  },
  offSwitch: ({ SKIP }) => (SKIP?.includes('harness-guard') ? 'SKIP' : undefined),
  wired: () => '{ [ "$1" = pre-commit ] && runs "$hooks/$1" hook-type=; }',
  prelude: PRELUDE,
};
