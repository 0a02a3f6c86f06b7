# The flags of the programs that run a repository's tasks. src/catalog/tool-schema.ts explains the fields.
make:
  idle: -n -t --dry-run --just-print --recon --touch --version -v --help -h
  off: -i --ignore-errors
  harmless: >-
    -B -d -j -k -l -O -r -R -s -S -w -Oline -Otarget -Orecurse --always-make --keep-going --no-keep-going --stop --trace
    --no-builtin-* --no-print-directory --print-directory --no-silent --output-sync --warn-undefined-variables --load-average
    --jobs -j$* -l$*
  values: -C --directory -f --file --makefile -I --include-dir -W --what-if --new-file --assume-new
  attached: -C -f -I -W -o
  narrows: -o --old-file --assume-old
just:
  describes: >-
    -l -e -V --list --edit --summary --evaluate --dump --choose --changelog --completions --groups --init --json
    --man --usage --variables
  idle: -n --dry-run -s --show
  harmless: >-
    -u --allow-missing --explain --highlight --no-highlight --no-aliases --no-deps --one --timestamp --unsorted --unstable
    --yes
  values: -f --justfile -d --working-directory --set --shell --color --command-color --tempdir --timestamp-format
  selects: -E --dotenv-path --dotenv-filename
task:
  describes: -l -a -i --list --list-all --init --completion --experiments
  idle: -n --dry --summary
  harmless: -c -f -F -p -s -x -y --force --failfast --exit-code --yes --disable-fuzzy --output-group-error-only
  values: -d --dir -t --taskfile -o -C
  keys: >-
    aliases cmd cmds defer deps desc dir dotenv env failfast for generates if ignore_error interactive internal label method
    platforms preconditions prefix prompt requires run set shopt silent sources status summary task vars watch
mise:
  idle: -n --dry-run
  harmless:
    -c -f -r -S -y --continue-on-error --force --raw --yes --no-timings --timings --no-prepare --skip-tools --fresh-env
    --skip-deps
  values: -C --cd -j -o -t --tool -s --shell
  selects: -E --env
tox:
  describes: --notest -n -b --pkg-only --sdistonly -l -a --listenvs --listenvs-all --showconfig
    list l config c depends de devenv d schema man quickstart q
  harmless: -p -r --recreate --parallel-no-spinner --skip-pkg-install --develop -i --no-capture --list-dependencies
    --no-list-dependencies --no-recreate-pkg --no-recreate-provision --skip-env-install
  values: -e -c -s --conf --installpkg --workdir --colored --result-json --runner --skip-missing-interpreters --hashseed --stderr-color
  attached: -e
  selects: -m -f -x --override
  narrows: --skip-env
rake:
  describes: -T --tasks
  idle: -n --dry-run -D --describe -P --prereqs -W --where -V -H -e --execute -p --execute-print
  harmless: -B --build-all -m --multitask -s -t --trace --backtrace --rules -X --no-deprecation-warnings
  values: -j -I --libdir --suppress-backtrace
  selects: -f --rakefile -C --directory -r --require -R --rakelibdir --rakelib
# Also stands for the other runners whose tasks are code.
invoke:
  describes: -T -l --list --tasks
  selects: -f -C -d -r
composer:
  idle: -l --list -V
  harmless: -n --dev --no-dev --profile --no-plugins
  values: -d --working-dir
# npm takes any flag that it does not know for a setting, and passes none on.
npm:
  harmless: -*
  values: --prefix -C -w --workspace --loglevel --script-shell
pnpm:
  harmless: >-
    -r -w -s -A -R -T -W -i -p -t -b --recursive --workspace-root --include-workspace-root --if-present --stream --no-bail
    --aggregate-output --sequential --sort --no-sort --reverse --report-summary --fail-if-no-match --use-stderr --top-level
    --all --worktree --interlaced --topological --topological-dev --no-private --since --workspaces --bun --smol
    --frozen-lockfile --ignore-scripts --ignore-engines --non-interactive --reporter-hide-prefix
  values: >-
    --prefix -C --dir --cwd -F --filter --filter-prod --workspace --include --from --exclude --workspace-concurrency -j
    --env-file --elide-lines
  idle: -n --dry-run
  attached: -C -F
  narrows: --resume-from
npm-run-all:
  harmless: >-
    -c -l -n -p -s --aggregate-output --continue-on-error --print-label --print-name --sequential --serial
  values: --max-parallel --npm-path
  narrows: -r --race
  switches: -r --race
concurrently:
  harmless: -g -i -k -r -P --group --handle-input --kill-others --kill-others-on-fail --pad-prefix --raw --timings --passthrough-arguments
  values: >-
    -n --names --name-separator -c --prefix-colors -p --prefix -l --prefix-length -t --timestamp-format -s --success -m
    --max-processes --hide --restart-* --kill-signal --kill-timeout --default-input-target --teardown
turbo:
  idle: --dry --dry-run --graph
  harmless: >-
    --affected --continue --force --daemon --no-daemon --summarize --remote-only --remote-cache-read-only --no-update-notifier
    --framework-inference --profile --anon-profile --preflight --skip-infer --dangerously-disable-package-manager-check
    --only
  values: >-
    -F --filter --scope --cwd --cache --log-order --log-prefix --env-mode --ui --token --team --api --remote-cache-timeout
    --global-deps --login --heap --trace --experimental-otel-*
  attached: -F
lerna:
  harmless: --stream --no-bail --no-prefix --no-sort --include-dependencies --include-dependents --skip-nx-cache
  values: --scope --ignore --since
nx:
  idle: --graph
  harmless:
    --all --affected --skip-nx-cache --skip-remote-cache --nx-bail --no-cloud --no-agents --batch --tui --no-tui --skip-sync
    --nx-ignore-cycles --disable-nx-cache --disable-remote-cache --exclude-task-dependencies
  values: --tui-auto-exit -t --target --targets -p --projects --exclude --base --head --max-parallel
  narrows: --files --uncommitted --untracked
  switches: --uncommitted --untracked
