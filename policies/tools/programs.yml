# Programs that are no checks. Lists are words with spaces between.

# Flags with which any tool only describes itself.
idle: --help -h --version

# What a flag means in any tool whose record does not say otherwise. src/catalog/tool-schema.ts explains the lists.
flags:
  harmless: >-
    -v -vv -vvv -q --verbose --quiet --silent --debug --color --colors --colour --no-color --no-colors --ansi --no-ansi
    --no-progress --progress --no-interaction --ci --json -json --cache --no-cache --parallel --bail --fail-fast
    --no-fail-fast --locked --frozen --offline --coverage --force-color --passWithNoTests
  values: >-
    --reporter* --format --formatter --output* --out-dir --report* --log-level --loglevel --log-file --verbosity --cache-*
    --jobs --workers --threads --concurrency --timeout -timeout --retry --retries --seed --junit*
  # Only for a tool of the catalog: an unread script may well fail on what it repairs.
  fixes: --fix --write --autofix --autocorrect --auto-correct --update-snapshot* --update-baseline
  selects: --config --configuration --config-file -c --project --filter --suite
  # An unknown flag with such a name takes a value, even one that is a folder.
  namesNoSource: >-
    *out* *report* *cov* *cache* *log* *base* *ignore* *exclude* *require* *import* *setup* *conf* *setting* *since*
    *branch* *plugin* *rules* *schema* *preset* *standard* *env* *loader* *lib* *dir *path
  # Words that say what a tool does, and not on what.
  subcommands: analyse analyze check ci clean detect dir exec git nextest protect related run scan

# A job that runs one of these releases, deploys or commits.
deliveries: >-
  git push, git commit, gh release create, gh release upload, gh release edit, gh release delete,
  gh pr create, gh pr merge, npm publish, pnpm publish, yarn publish, yarn npm publish,
  cargo publish, uv publish, poetry publish, twine upload, gem push, dotnet nuget push, docker push, changeset publish,
  semantic-release, release-it, goreleaser release, vsce publish, ssh, scp, kubectl apply, helm upgrade, terraform apply,
  pulumi up, ansible-playbook, aws s3 sync, aws s3 cp, vercel, netlify deploy, wrangler deploy, flyctl deploy, firebase deploy, kamal deploy

# Builtins and core utilities, left out of a trace unless everything is asked for.
plain: >-
  : . [ alias awk base64 basename bc break cat cd chmod chown clear cmp column command comm continue cp cut date dd declare
  df diff dirname du echo egrep env eval exec exit export expr false fgrep file find fold free gawk getopts grep hash head
  hostname id jobs jq kill killall ln local ls lsof mapfile md5sum mkdir mktemp mv nl nproc od paste pgrep pkill popd printenv
  printf ps pushd pwd read readarray readlink readonly realpath return rev rg rm rmdir sed seq set sha1sum sha256sum shasum
  shift shopt sleep sort source stat sync tac tail tee test touch tput tr trap tree true type typeset ulimit umask uname
  uniq unset wait wc which whoami xargs xxd yes yq disown let envsubst iconv split getconf readelf ldd
  cksum sha512sum md5 join compgen strings otool mount uptime sw_vers tty stty locale

# Plain programs whose result a hand-written check tests.
judges: grep egrep fgrep rg diff cmp

# Set-up, transfer, release, servers and generators. Their subcommands that are checks stand in checks/.
inert: >-
  git gh glab hub git-lfs curl wget ssh scp rsync ssh-add ssh-agent ssh-keygen ssh-keyscan nc ping dig tar zip unzip gzip
  gunzip xz zstd 7z openssl gpg cosign syft apt apt-get apk yum dnf brew choco winget snap dpkg add-apt-repository systemctl
  service sysctl install patch sudo open xdg-open osascript notify-send say afplay paplay terminal-notifier security codesign
  xcode-select notarytool hdiutil ditto lipo strip npm pnpm yarn bun deno corepack nvm fnm volta asdf mise pip pipx uv poetry
  pipenv pdm hatch conda mamba micromamba venv virtualenv ensurepip twine pyenv gem bundle bundler composer rustup rustc go
  dotnet nuget pod swift flutter dart mix nix cachix direnv cmake meson ccache sccache sdkmanager adb simctl java fastlane
  docker docker-compose podman buildah skopeo crane kubectl kustomize helm kind minikube k3d terraform tofu pulumi ansible
  ansible-playbook aws az gcloud gsutil doctl flyctl fly heroku vercel netlify wrangler firebase supabase railway serverless
  sst cdk sam eas expo kamal psql pg_isready pg_dump createdb dropdb mysql mysqladmin sqlite3 redis-cli redis-server mongosh
  prisma drizzle-kit knex typeorm alembic artisan rails manage.py django sail husky lefthook pre-commit simple-git-hooks
  is-ci patch-package only-allow codecov coveralls codecovcli coverage c8 nyc genhtml lcov reportgenerator changeset
  semantic-release release-it release-please standard-version goreleaser git-cliff conventional-changelog bumpp vsce ovsx
  sentry-cli electron-builder electron-forge rimraf del del-cli mkdirp shx cpy cpx copyfiles ncp wait-on wait-port
  wait-for-it wait-for-it.sh kill-port serve http-server http.server nodemon pm2 uvicorn gunicorn vite next nuxt nuxi astro
  storybook svelte-kit react-router playwright cypress puppeteer protoc buf sqlc graphql-codegen openapi-typescript typedoc
  tailwindcss postcss sass tsc-alias mkdocs Xvfb pkg-config Write-Host Write-Output New-Item Copy-Item Remove-Item
  sops altool shutdown semver wheel changelogithub pkg-pr-new npm-check-updates

# They start the project's own code, which is judged by the words of the call.
launchers: dotnet run, cargo run, nix run, swift run, java -jar, docker run, podman run, docker compose run, docker-compose run

# A project adds subcommands of its own to these, and one that is named like a check is one.
extensible: artisan manage.py rails mix fastlane dotnet gradle gradlew sbt
# Where one of these is taken for a chore, it is one, whatever its arguments are called.
carriers: git gh glab curl wget scp rsync tar zip unzip apt apt-get apk brew pip psql createdb dropdb mysql rimraf codecov node python

# Programs that run a file of source code. `values` take a value, and `inline` give the code itself.
interpreters:
  node, tsx, ts-node, ts-node-esm, vite-node, jiti, zx, esno, babel-node, bun, deno run:
    values: -r --require --import --loader --experimental-loader -P --project --tsconfig --env-file --config -C --conditions
    inline: -e -p --eval --print
  python, py, pypy3: { values: -W -X, inline: -c }
  ruby, perl: { values: -I -r, inline: -e -pe -ne -pi }
  php: { values: -d -c, inline: -r }
  pwsh, powershell: { values: -ExecutionPolicy, inline: -c -Command -command }
  go run: { values: -tags -ldflags }
  Rscript, lua, elixir, mix run, dart run: { inline: -e }

# Words that tell what an unread call is for, as in "cargo xtask lint". In the name of a script or a target they only
# suggest a kind to the score and to "install": no verdict depends on such a name.
names:
  kinds:
    types: typecheck typechecks typechecking tsc mypy pyright
    lint: lint lints linter linters linting eslint clippy vet shellcheck rubocop analyse
    test: test tests testing spec specs e2e smoke unit unittest unittests integration pytest vitest jest selftest regression
    audit: audit security vuln vulns vulncheck
    drift: drift
  # A check of the kind that another word names, or else a custom one.
  checks: check checks checker verify validate validation validator guard guards gate assert enforce conformance
  subjects: { types: type types typing, format: format fmt formatting prettier style }
  builds: build compile
  # Chores where a name begins with the verb or ends with the object, unless its other end names a check.
  choreVerbs: >-
    calculate choose combine compute decide determine disable display enable find load parse plan process read save select send
    store
  choreObjects: dependencies fixtures logs matrix metrics results shards
  chores: >-
    setup set install uninstall bootstrap init prepare postinstall preinstall download fetch pull restore cache upload
    publish deploy release bump tag push notify comment post label report summary summarize badge clean cleanup teardown
    reset seed migrate generate gen codegen update sync copy create write fix start stop serve server dev watch up down wait
    print show list merge collect detect get resolve configure login sign pack package ensure help
    alert extract export import render dump backup measure timings provision
