// The guard's own lines in the files that git runs.
import { shellWord } from '../report/text.ts';
import { hasBlock, isOwnFile, withoutBlocks } from './block.ts';
import { chainFolder, planChaining } from './chain.ts';
import { isRunnable } from './file-state.ts';
import { guardLines, type Hook, isShellScript, withLinesFirst } from './hook-script.ts';
import type { Plan } from './plan.ts';
import { LOCAL_RUNNER, RUNNER_PATH } from './runner.ts';
import type { HooksFolder } from './site.ts';

/** Git LFS writes its pre-push hook only where there is none, and without it a push leaves the large files behind. */
const LFS_LINE =
  '[ ! -d "${0%/*}/../lfs/objects" ] || ! command -v git-lfs >/dev/null || git lfs pre-push "$@" || exit $?';

function chainLine({ path, kind }: HooksFolder, name: string): string {
  const hook = kind === 'committed' ? shellWord(`${chainFolder(path)}/${name}`) : `"${chainFolder('${0%/*}')}/${name}"`;
  return `[ ! -x ${hook} ] || ${hook} "$@" || exit $?`;
}

/** A shell script takes the guard's lines. Any other hook is chained, and one that is switched off stays off. */
export function planShim(plan: Plan, folder: HooksFolder, hook: Hook, name: string = hook): void {
  const path = `${folder.path}/${name}`;
  const state = plan.state(path);
  let script = state.content?.toString();
  const takesLines = script === undefined || hasBlock(script) || (isRunnable(state) && isShellScript(script));
  if (state.link || !takesLines) {
    planChaining(plan, folder.path, name);
    script = undefined;
  }
  const local = folder.kind !== 'committed';
  const lines = guardLines(local ? `"\${0%/*}/${LOCAL_RUNNER}"` : RUNNER_PATH, hook);
  const alone = script === undefined || withoutBlocks(script) === undefined;
  if (plan.state(`${chainFolder(folder.path)}/${name}`).content !== undefined && (alone || isOwnFile(script ?? ''))) {
    lines.push(chainLine(folder, name));
  } else if (hook === 'pre-push' && local && alone) lines.push(LFS_LINE);
  plan.put({ path, content: withLinesFirst(script, lines), mode: (state.mode ?? 0o755) | 0o111 });
}

export function planBlockRemoval(plan: Plan, path: string): void {
  const text = plan.read(path);
  if (text !== undefined && hasBlock(text)) plan.write(path, withoutBlocks(text));
}
