# Programs that run another command and pass its status on. A key lists spellings, each a program and its subcommands.
# Lists are words with spaces between. NAME=value words before the command go into its environment.
#   values:   options that take a value
#   operands: how many words of its own come before the command
#   after:    the command follows one of these words
#   script:   options whose value is shell text
#   splits:   options whose value is more of its own arguments
#   joins:    the command's words are joined and given to a shell
#   folder:   options that name the folder to run in
#   env:      options whose value is NAME=value
#   unless:   options with which it runs nothing
#   only:     a regular expression that the command's first word must match

# The system
sudo, doas: { values: -u -g -h -p -C -R -T -U --user --group --host --prompt, folder: -D --chdir, unless: -l -e -v }
su, runuser: { values: -s -u -g --shell --user, operands: 1, script: -c --command }
gosu, su-exec, chroot, taskset: { operands: 1 }
env: { values: -u -P --unset, folder: -C --chdir, splits: -S --split-string }
command: { unless: -v -V }
exec: { values: -a }
builtin, nohup, setsid, busybox, unbuffer, chronic, caffeinate, winpty, catchsegv, dbus-run-session, rtk proxy, rtk:
time: { values: -f -o --format --output }
timeout, gtimeout: { values: -s -k --signal --kill-after, operands: 1 }
nice, ionice: { values: -n -c --adjustment --class }
stdbuf: { values: -i -o -e }
flock: { values: -w -E --timeout, operands: 1, script: -c --command }
xargs: { values: -I -L -n -P -s -d -E -a -J --max-args --max-procs --delimiter --arg-file }
watch: { values: -n -q --interval --equexit, joins: true }
xvfb-run, xvfb-maybe: { values: -s -n -e -f -p -w --server-args --server-num --error-file --auth-file }
strace, valgrind: { values: -o -e -p }
retry, retry-cli: { values: -n -t -d -s --times --delay --tries --sleep --retries }
travis_retry, with-retry:

# JavaScript
npx, pnpx, bunx, bun x, npm exec, npm x:
  { values: -p -w --package --workspace --prefix --registry --cache --loglevel --node-options, script: -c --call }
pnpm exec, pnpm dlx, vp exec, vp dlx, vpx:
  { values: -F --filter --package --workspace-concurrency --reporter, folder: -C --dir }
yarn exec, yarn dlx: { values: -p --package, folder: --cwd }
corepack: { only: ^(npm|pnpm|yarn) }
cross-env:
cross-env-shell: { joins: true }
dotenv run, dotenv, dotenv-cli, dotenv-flow: { values: -e -f -c -p --file, env: -v }
dotenvx run, doppler run, infisical run, op run, varlock run, aws-vault exec: { after: -- }
env-cmd: { values: -f -e -r --file --environments }
c8, nyc:
  values: >-
    -r -x -n -o -e -i --reporter --exclude --include --lines --branches --functions --statements --reports-dir
    --report-dir --temp-dir --temp-directory --config --extension --require --src --nycrc-path
  only: ^(?!(report|check-coverage|merge|instrument)$)
deno run, deno x: { only: "^npm:" }
wait-for-it, wait-for-it.sh, wait-for, percy exec, nx-cloud record: { after: -- }
volta run: { values: --node --npm --yarn --pnpm }
fnm exec: { values: --using }
firebase emulators:exec: { values: --only --project --import -P --config, joins: true }

# Python
python -m, py -m: { values: -W -X }
uv run, uvx, uv tool run:
  values: >-
    -p -w --python --with --with-editable --with-requirements --from --extra --group --only-group --no-group --package
    --project --env-file --index --index-url --extra-index-url --resolution --config-file --no-extra -c --constraints
  folder: --directory
poetry run: { values: -P --project, folder: -C --directory }
pipenv run, pdm run, hatch run, rye run, pixi run: { values: -e -p --env --environment --project --manifest-path }
pipx run: { values: --spec --python }
conda run, mamba run, micromamba run: { values: -n -p --name --prefix, folder: --cwd }
coverage run, slipcover: { values: --source --rcfile --omit --include --data-file --context --concurrency }

# Other languages
bundle exec, rbenv exec, pyenv exec, asdf exec, fvm, xcrun, mint run, dotnet tool run, opam exec:
composer exec: { folder: -d --working-dir }
go run: { values: -modfile -mod -tags, only: '^[\w-]+\.[\w.-]+/' }
go tool: { values: -modfile }
dotnet-coverage collect, dotnet coverage collect:
  { values: -f -o -s -l -id --output --output-format --settings, joins: true }
rustup run: { operands: 1 }
sail: { only: ^(artisan|composer|php|npm|npx|pnpm|yarn|bun|pest|pint|phpunit|mysql|psql|mariadb|bash)$ }
sail bin, ddev exec, herd, symfony run:

# Environments and containers
nix develop, nix shell: { after: -c --command }
nix-shell: { after: --, script: --run --command }
mise exec, mise x: { after: --, script: -c --command, folder: -C --cd }
devbox run, devenv shell, flox activate: { after: -- }
direnv exec: { operands: 1 }
docker run, docker exec, docker container run, docker container exec, podman run, podman exec:
  values: &container >-
    -v -p -u -w -m -h -l --volume --publish --user --workdir --name --network --net --mount --platform --entrypoint
    --env-file --memory --cpus --add-host --cap-add --security-opt --label --pull --shm-size --tmpfs --gpus --hostname
    --link --volumes-from --device --ulimit --ipc --restart --context -f --file --project-name --profile
    --project-directory --index
  env: -e --env
  operands: 1
  only: ^[^-]
docker compose run, docker compose exec, docker-compose run, docker-compose exec, podman compose run:
  { values: *container, env: -e --env, operands: 1, only: "^[^-]" }
circleci tests run: { script: --command -c }
kubectl exec: { after: -- }
