import { shellWord } from '../base/text.ts';
import { HOOKS } from './hook-script.ts';

/** The runner of hooks that are not committed stands beside them, so that it is there on every branch. */
export const LOCAL_RUNNER = 'harness-guard.sh';

export interface RunnerSettings {
  committed: boolean;
  /** The folders whose node_modules may hold the guard, from the top. */
  packageFolders: string[];
  /** How to get the guard onto a machine. */
  fix: string;
  /** The folder of the hooks, as a shell word. */
  hooks: string;
  /** A shell condition: the hook "$1" leads to the guard through its manager. */
  wired?: string;
  /** What the hook manager needs done before the guard starts. */
  prelude?: string;
}

/** A linked worktree that has no packages of its own takes the main worktree's. */
const bundlePlaces = (packageFolders: string[]): string[] => [
  ...['"$top"', '"$common"/..'].flatMap((root) =>
    packageFolders.map((folder) => `${root}/${folder && `${shellWord(folder)}/`}node_modules/harness-guard/dist`),
  ),
  '"$common"/harness-guard/bundle',
];

export const runnerScript = ({
  committed,
  hooks,
  packageFolders,
  fix,
  wired,
  prelude,
}: RunnerSettings): string => `#!/bin/sh
# Finds harness-guard and Node, and runs the one with the other. "harness-guard install" rewrites this file.
top=${committed ? '${0%/*}/..' : '.'}
fix=${shellWord(fix)}

cannot_run() {
  printf '%s\\n' "✖ harness-guard could not run: $1" "  Fix: $2" >&2
}

# Sets $common to the folder that a line of one of git's files names.
follow() {
  IFS= read -r line <"$1"
  line=\${line#gitdir: }
  case $line in /* | ?:/*) common=$line ;; *) common=\${1%/*}/$line ;; esac
}

has() {
  [ -f "$1" ] || return 1
  while IFS= read -r line || [ -n "$line" ]; do
    case $line in *"$2"*) return 0 ;; esac
  done <"$1"
  return 1
}

runs() {
  [ -x "$1" ] && has "$1" "$2"
}

wired() {
  runs "$hooks/$1" harness-guard ||
    { runs "$hooks/$1.legacy" harness-guard && runs "$hooks/$1" hook-type=; }${wired ? ` ||\n    ${wired}` : ''}
}

common=$top/.git
[ ! -f "$common" ] || follow "$common"
[ ! -f "$common/commondir" ] || follow "$common/commondir"
[ -d "$common" ] || common=$(git rev-parse --git-common-dir)
hooks=${hooks}

# Exit 2 would keep an agent from ever stopping.
case "$1 $2" in 'agent feedback' | 'agent stop') failure=1 ;; *) failure=2 ;; esac
${prelude ? `\n${prelude}\n` : ''}
for bundle in ${bundlePlaces(packageFolders).join(' \\\n  ')}; do
  [ ! -s "$bundle/launch.cjs" ] || break
done
if [ ! -s "$bundle/launch.cjs" ]; then
  # A lint job may run all of a manager's hooks. For a commit, git names the index.
  if [ "$2" = pre-commit ] && [ -n "$CI$PRE_COMMIT" ] && [ -z "$GIT_INDEX_FILE" ]; then
    echo 'harness-guard is not installed here, and this is no commit: nothing was judged.' >&2
    exit 0
  fi
  cannot_run 'it is not installed in this clone.' "$fix"
  exit "$failure"
fi

node=node
if ! command -v node >/dev/null; then
  [ ! -f "$common/harness-guard/node" ] || IFS= read -r node <"$common/harness-guard/node"
  if [ ! -f "$node" ] || [ "$node" = node ]; then
    cannot_run 'there is no node on PATH, nor where install saw it.' "in a terminal with Node 20 or later, run: node \\"$bundle/launch.cjs\\" install"
    exit "$failure"
  fi
  PATH=$PATH:\${node%/*}
fi

if [ "$1" = hook ]; then
  for hook in ${HOOKS.join(' ')}; do
    [ "$hook" = "$2" ] || wired "$hook" ||
      printf '%s\\n' "⚠ harness-guard: the $hook hook no longer runs the guard. Fix: node \\"$bundle/launch.cjs\\" install" >&2
  done
fi

exec "$node" "$bundle/launch.cjs" "$@"
`;
