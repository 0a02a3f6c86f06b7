// Lefthook and simple-git-hooks write over the file of each hook that their config names. So a hand-written hook
// that stands there moves into the chain, and the runner calls it.
import { planChaining } from '../chain.ts';
import { withLinesFirst } from '../hook-script.ts';
import { withoutBlocks } from '../text/block.ts';
import type { Scene } from './manager.ts';

/** "run.sh chained NAME" runs the chained hook alone. */
export const RUNS_CHAINED = `# This clone's own hook, from before the hook manager took over its file.
chained=$hooks.chained/$2
run_chained() {
  shift 2
  "$chained" "$@"
}
if [ -x "$chained" ] && [ "$2" = pre-push ]; then
  refs=$(cat && echo .)
  printf %s "\${refs%.}" | run_chained "$@" || exit
  exec <<REFS
\${refs%.}
REFS
elif [ -x "$chained" ]; then
  run_chained "$@" || exit
fi
[ "$1" != chained ] || exit 0`;

/** Leaves a script with only the given lines, which serves until the manager writes its own. */
export function planTakeover({ plan, hooks }: Scene, name: string, lines: string[]): void {
  const path = `${hooks.path}/${name}`;
  const text = plan.state(path).content?.toString();
  const foreign = text === undefined ? undefined : withoutBlocks(text);
  if (foreign !== undefined) {
    if (foreign !== text) plan.write(path, foreign);
    planChaining(plan, hooks.path, name);
  }
  plan.put({ path, content: withLinesFirst(undefined, lines), mode: 0o755 });
}
