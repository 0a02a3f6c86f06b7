import { UNFINISHED_NOTE } from '../agent/stop/unfinished.ts';
import { GUARD_FOLDER } from '../base/guard-paths.ts';
import { shellWord } from '../base/text.ts';
import { HOOKS } from './hook-script.ts';
import { WITHOUT_GUARD } from './runner-fallback.ts';
import { npxCommand } from './source.ts';

/** The runner of hooks that are not committed stands beside them, so that it is there on every branch. */
export const LOCAL_RUNNER = 'harness-guard.sh';

export interface RunnerSettings {
  committed: boolean;
  /** The folders whose node_modules may hold the guard, from the top. */
  packageFolders: string[];
  /** How to get the guard onto a machine. */
  fix: string;
  /** Where the repository names the guard's version: in a package.json, or else in one of some files. */
  pins: { manifest: string } | { files: string[] };
  /** A committed tarball that the package.json depends on, from the top. */
  tarball?: string;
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
  '"$copy"',
];

/** Such as harness-guard@1.2.3, a tarball's path or URL, or a line of package.json. */
const PIN = '[[:alnum:]@%+=:./~_-]*harness-guard(@|-|": *"[~^]?)[0-9]+[.][0-9]+[.][0-9]+[[:alnum:].-]*';

/** Sets $pin, and $upgrade to the command that installs it. The files are read at each commit, since the pin moves. */
function pinLines(pins: RunnerSettings['pins']): string {
  const search = (files: string[]): string =>
    `$(grep -Eho -m 1 '${PIN}' ${files.map((file) => `"$top"/${shellWord(file)}`).join(' ')} 2>/dev/null)`;
  if ('manifest' in pins) return `pin=${search([pins.manifest])} upgrade=$fix`;
  return `pin=\${tarball:-${search(pins.files)}}\n  pin=\${pin%%[[:space:]]*}\n  upgrade="${npxCommand('$pin')} install"`;
}

export const runnerScript = ({
  committed,
  hooks,
  packageFolders,
  fix,
  pins,
  tarball,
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

# Sets $bundle to the first place that has the guard.
find_guard() {
  for bundle in ${bundlePlaces(packageFolders).join(' \\\n    ')}; do
    [ ! -s "$bundle/launch.cjs" ] || return 0
  done
  return 1
}

# Whether the guard is older than the version in a package name or a file name. 0.1.0 has no version.txt.
older_than() {
  version=0.1.0 wanted=\${1##*harness-guard}
  [ ! -f "$bundle/version.txt" ] || read -r version <"$bundle/version.txt"
  wanted=\${wanted#"\${wanted%%[0-9]*}"} && wanted=\${wanted%%[!0-9.]*} && wanted=\${wanted%.}
  set -- "\${version%%-*}." "$wanted."
  while [ -n "$1" ] && [ "\${1%%.*}" = "\${2%%.*}" ]; do set -- "\${1#*.}" "\${2#*.}"; done
  [ "\${1%%.*}" -lt "\${2%%.*}" ] 2>/dev/null
}

# Installs the committed copy, and wires git's hooks. The entry goes in last: a copy that has it is whole.
unpack() {
  mkdir -p "$copy" && new=$(mktemp -d "$copy.XXXXXX") || return
  tar -xzf - -C "$new" <"$top/$tarball" && mv "$new"/package/dist/launch.cjs "$new" &&
    mv "$new"/package/dist/*.* "$copy" && mv "$new"/launch.cjs "$copy" &&
    (entry=$(cd "$copy" && pwd)/launch.cjs && cd "$top" && "$node" "$entry" install --prepare) </dev/null >&2
  rm -rf "$new"
}

common=$top/.git
[ ! -f "$common" ] || follow "$common"
[ ! -f "$common/commondir" ] || follow "$common/commondir"
[ -d "$common" ] || common=$(git rev-parse --git-common-dir)
hooks=${hooks}
copy=$common/harness-guard/bundle

tarball=${tarball ? shellWord(tarball) : ''}
for file in "$top"/${GUARD_FOLDER}/harness-guard-*.tgz; do
  case \${file##*/} in *[!A-Za-z0-9._-]*) ;; *) tarball=./${GUARD_FOLDER}/\${file##*/} ;; esac
done

# On Windows an agent comes through a git alias, whose variables would tie every git command to this work tree.
[ "$1" != agent ] || unset GIT_DIR GIT_PREFIX

# Exit 2 would keep an agent from ever starting or stopping.
case "$1 $2" in 'agent start' | 'agent feedback' | 'agent stop') failure=1 ;; *) failure=2 ;; esac
${prelude ? `\n${prelude}\n` : ''}
node=node
if ! command -v node >/dev/null; then
  node=
  [ ! -f "$common/harness-guard/node" ] || IFS= read -r node <"$common/harness-guard/node"
  # The colon of C:/ would split PATH, so pwd spells the folder.
  if [ -f "$node" ]; then PATH=$PATH:$(cd "\${node%/*}" && pwd); else node=; fi
fi

if [ "$1" = agent ] && [ -n "$node" ] && [ -f "$top/$tarball" ]; then
  if ! find_guard || { [ "$bundle" = "$copy" ] && older_than "$tarball"; }; then unpack; fi
fi

if ! find_guard; then
  # A lint job may run all of a manager's hooks. For a commit, git names the index.
  if [ "$2" = pre-commit ] && [ -n "$CI$PRE_COMMIT" ] && [ -z "$GIT_INDEX_FILE" ]; then
    echo 'harness-guard is not installed here, and this is no commit: nothing was judged.' >&2
    exit 0
  fi${committed ? WITHOUT_GUARD : ''}
  cannot_run 'it is not installed in this clone.' "$fix"
  exit "$failure"
fi

if [ -z "$node" ]; then
  cannot_run 'there is no node on PATH, nor where install saw it.' "in a terminal with Node 20 or later, run: node \\"$bundle/launch.cjs\\" install"
  exit "$failure"
fi

if [ "$1" = hook ]; then
  for hook in ${HOOKS.join(' ')}; do
    [ "$hook" = "$2" ] || wired "$hook" ||
      printf '%s\\n' "⚠ harness-guard: the $hook hook no longer runs the guard. Fix: node \\"$bundle/launch.cjs\\" install" >&2
  done
  [ ! -f "$common/${UNFINISHED_NOTE}" ] || { cat "$common/${UNFINISHED_NOTE}" >&2 && rm -f "$common/${UNFINISHED_NOTE}"; }
fi

if [ "$2" = pre-commit ]; then
  ${pinLines(pins)}
  ! older_than "$pin" ||
    printf '%s\\n' "⚠ harness-guard: this clone runs $version, and the repository has moved to $wanted. Fix: $upgrade" >&2
fi

exec "$node" "$bundle/launch.cjs" "$@"
`;
