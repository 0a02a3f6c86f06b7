#!/bin/sh
# Finds harness-guard and Node, and runs the one with the other. "harness-guard install" rewrites this file.
top=${0%/*}/..
fix='save the tarball that your team uses as harness-guard.tgz, and run: npx --yes ./harness-guard.tgz install'

cannot_run() {
  printf '%s\n' "✖ harness-guard could not run: $1" "  Fix: $2" >&2
}

# Sets $common to the folder that a line of one of git's files names.
follow() {
  IFS= read -r line <"$1"
  line=${line#gitdir: }
  case $line in /* | ?:/*) common=$line ;; *) common=${1%/*}/$line ;; esac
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
    { runs "$hooks/$1.legacy" harness-guard && runs "$hooks/$1" hook-type=; } ||
    runs "$hooks/$1" LEFTHOOK
}

# Sets $bundle to the first place that has the guard.
find_guard() {
  for bundle in "$top"/node_modules/harness-guard/dist \
    "$common"/../node_modules/harness-guard/dist \
    "$copy"; do
    [ ! -s "$bundle/launch.cjs" ] || return 0
  done
  return 1
}

# Whether the guard is older than the version in a package name or a file name. 0.1.0 has no version.txt.
older_than() {
  version=0.1.0 wanted=${1##*harness-guard}
  [ ! -f "$bundle/version.txt" ] || read -r version <"$bundle/version.txt"
  wanted=${wanted#"${wanted%%[0-9]*}"} && wanted=${wanted%%[!0-9.]*} && wanted=${wanted%.}
  set -- "${version%%-*}." "$wanted."
  while [ -n "$1" ] && [ "${1%%.*}" = "${2%%.*}" ]; do set -- "${1#*.}" "${2#*.}"; done
  [ "${1%%.*}" -lt "${2%%.*}" ] 2>/dev/null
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
hooks=$common/hooks
copy=$common/harness-guard/bundle

tarball=
for file in "$top"/.harness-guard/harness-guard-*.tgz; do
  case ${file##*/} in *[!A-Za-z0-9._-]*) ;; *) tarball=./.harness-guard/${file##*/} ;; esac
done

# On Windows an agent comes through a git alias, whose variables would tie every git command to this work tree.
[ "$1" != agent ] || unset GIT_DIR GIT_PREFIX

# Exit 2 would keep an agent from ever starting or stopping.
case "$1 $2" in 'agent start' | 'agent feedback' | 'agent stop') failure=1 ;; *) failure=2 ;; esac

# This clone's own hook, from before the hook manager took over its file.
chained=$hooks.chained/$2
run_chained() {
  shift 2
  "$chained" "$@"
}
if [ -x "$chained" ] && [ "$2" = pre-push ]; then
  refs=$(cat && echo .)
  printf %s "${refs%.}" | run_chained "$@" || exit
  exec <<REFS
${refs%.}
REFS
elif [ -x "$chained" ]; then
  run_chained "$@" || exit
fi
[ "$1" != chained ] || exit 0

node=node
if ! command -v node >/dev/null; then
  node=
  [ ! -f "$common/harness-guard/node" ] || IFS= read -r node <"$common/harness-guard/node"
  # The colon of C:/ would split PATH, so pwd spells the folder.
  if [ -f "$node" ]; then PATH=$PATH:$(cd "${node%/*}" && pwd); else node=; fi
fi

if [ "$1" = agent ] && [ -n "$node" ] && [ -f "$top/$tarball" ]; then
  if ! find_guard || { [ "$bundle" = "$copy" ] && older_than "$tarball"; }; then unpack; fi
fi

if ! find_guard; then
  # A lint job may run all of a manager's hooks. For a commit, git names the index.
  if [ "$2" = pre-commit ] && [ -n "$CI$PRE_COMMIT" ] && [ -z "$GIT_INDEX_FILE" ]; then
    echo 'harness-guard is not installed here, and this is no commit: nothing was judged.' >&2
    exit 0
  fi
  [ "$1 $2" != 'agent start' ] || exit 0
  # An agent may still read, and install the guard.
  if [ "$1 $2" = 'agent gate' ] && [ -n "$node" ]; then
    # shellcheck disable=SC2016
    "$node" -e '
const fix = process.argv[1];
const call = JSON.parse(fs.readFileSync(0, "utf8"));
const given = call.tool_input ?? call.toolArgs ?? call;
const input = typeof given === "string" && given[0] === "{" ? JSON.parse(given) : given;
const tool = call.tool_name ?? call.toolName ?? "shell";
const command = String(input.command ?? input.cmd).replace(/ 2>(&1|\/dev\/null)\b/g, "").replace(fix.replace(/.*run: /, ""), "\0");

const reads = /^(cd|pwd|ls|cat|head|tail|wc|grep|rg|echo|which|git (status|log|diff|show))( |$)|^sed -n [\d,]+p [^-]\S*$/;
const installs = /^(\0|(npm|pnpm|yarn|bun) (ci|i))( --(no-audit|no-fund|frozen-lockfile|immutable|prefer-offline))*$/;
const unquoted = command.replace(/"[^"]*"|\x27[^\x27]*\x27/g, (text) => text.slice(1, -1).replace(/[^\w,=-]/g, "_"));
const isHarmless =
  !/[$\x60\\]/.test(command) &&
  !/["\x27<>(){}#]|--(output|pre\b|hostname-bin)/.test(unquoted) &&
  unquoted.trim().split(/\s*[;&|\n]+\s*/).every((part) => reads.test(part) || installs.test(part));

const shells = /^(bash|powershell|shell|monitor|run_shell_command|run_in_terminal|exec_command|local_shell)$/i;
const editors = /^(write|edit|multiedit|notebookedit|delete|create|replace|write_file|create_file|str_replace_editor|(multi_)?replace_string_in_file|insert_edit_into_file|edit_notebook_file)$/i;
const reason = "harness-guard is not installed in this clone, so only reading is let through. Run this first: " + fix;
if (shells.test(tool) ? isHarmless : !editors.test(tool) && tool !== "apply_patch") console.log("{}");
// Copilot shows no reason for an exit status.
else if (process.env.COPILOT_PROJECT_DIR) console.log(JSON.stringify({ permissionDecision: "deny", permissionDecisionReason: reason }));
else process.exit(2);
' "$fix" 2>/dev/null && exit 0
  fi
  cannot_run 'it is not installed in this clone.' "$fix"
  exit "$failure"
fi

if [ -z "$node" ]; then
  cannot_run 'there is no node on PATH, nor where install saw it.' "in a terminal with Node 20 or later, run: node \"$bundle/launch.cjs\" install"
  exit "$failure"
fi

if [ "$1" = hook ]; then
  for hook in pre-commit pre-merge-commit pre-push; do
    [ "$hook" = "$2" ] || wired "$hook" ||
      printf '%s\n' "⚠ harness-guard: the $hook hook no longer runs the guard. Fix: node \"$bundle/launch.cjs\" install" >&2
  done
  [ ! -f "$common/harness-guard/unfinished" ] || { cat "$common/harness-guard/unfinished" >&2 && rm -f "$common/harness-guard/unfinished"; }
fi

if [ "$2" = pre-commit ]; then
  pin=${tarball:-$(grep -Eho -m 1 '[[:alnum:]@%+=:./~_-]*harness-guard(@|-|": *"[~^]?)[0-9]+[.][0-9]+[.][0-9]+[[:alnum:].-]*' "$top"/.github/workflows/harness-guard.yml "$top"/.gitlab/harness-guard.yml "$top"/.harness-guard/run.sh 2>/dev/null)}
  pin=${pin%%[[:space:]]*}
  upgrade="npx --yes --package $pin harness-guard install"
  ! older_than "$pin" ||
    printf '%s\n' "⚠ harness-guard: this clone runs $version, and the repository has moved to $wanted. Fix: $upgrade" >&2
fi

exec "$node" "$bundle/launch.cjs" "$@"
