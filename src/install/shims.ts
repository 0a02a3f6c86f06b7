// The guard's own lines in the files that git runs.

import { RUNNER_PATH } from '../base/guard-paths.ts';
import { shellWord } from '../base/text.ts';
import { chainFolder, planChaining, slotOf } from './chain.ts';
import { isRunnable } from './file-state.ts';
import { guardLines, type Hook, isShellScript, withLinesFirst } from './hook-script.ts';
import type { Plan } from './plan.ts';
import { LOCAL_RUNNER } from './runner.ts';
import type { HooksFolder } from './site.ts';
import { hasBlock, isOwnFile, withoutBlocks } from './text/block.ts';

/** On Windows, pre-commit calls a hook as FOLDER\NAME.legacy. */
const OWN_FOLDER = '${0%[/\\\\]*}';

/** Git LFS writes its pre-push hook only where there is none, and without it a push leaves the large files behind. */
const LFS_LINE = `[ ! -d "${OWN_FOLDER}/../lfs/objects" ] || ! command -v git-lfs >/dev/null || git lfs pre-push "$@" || exit $?`;

type Folder = Pick<HooksFolder, 'path' | 'kind'>;

/** The runner, as a hook in the folder names it. */
export const runnerFrom = ({ kind }: Folder): string =>
  kind === 'committed' ? RUNNER_PATH : `"${OWN_FOLDER}/${LOCAL_RUNNER}"`;

function chainLine({ path, kind }: Folder, name: string): string {
  const hook =
    kind === 'committed' ? shellWord(`${chainFolder(path)}/${name}`) : `"${chainFolder(OWN_FOLDER)}/${name}"`;
  return `[ ! -x ${hook} ] || ${hook} "$@" || exit $?`;
}

/** A shell script takes the guard's lines. Any other hook is chained, and one that is switched off stays off. */
export function planShim(plan: Plan, folder: Folder, hook: Hook): void {
  const path = slotOf(plan, folder.path, hook);
  const state = plan.state(path);
  let script = state.content?.toString();
  const takesLines = script === undefined || hasBlock(script) || (isRunnable(state) && isShellScript(script));
  if (state.link || !takesLines) {
    planChaining(plan, folder.path, hook, path);
    script = undefined;
  }
  const lines = guardLines(runnerFrom(folder), hook);
  const isChained = plan.state(`${chainFolder(folder.path)}/${hook}`).content !== undefined;
  if (script === undefined || isOwnFile(script)) {
    if (isChained) lines.push(chainLine(folder, hook));
    else if (hook === 'pre-push' && folder.kind === 'local') lines.push(LFS_LINE);
  }
  const mode = isRunnable(state) && script !== undefined ? state.mode : 0o755;
  plan.put({ path, content: withLinesFirst(script, lines), mode });
}

export function planBlockRemoval(plan: Plan, path: string): void {
  const text = plan.read(path);
  if (text !== undefined && hasBlock(text)) plan.write(path, withoutBlocks(text));
}
