# What "agent gate" must know of programs in order to read their arguments. Lists are words with spaces between.

# Options that take a value, where a value could be mistaken for an option, a subcommand or a file.
values:
  git: -C -c --git-dir --work-tree --namespace --config-env --attr-source
  git commit: -m -F -C -c -t --message --file --reuse-message --reedit-message --template --author --date --trailer --fixup --squash --cleanup
  git merge: -m -F -s -X --message --file --strategy
  git push: -o --push-option --repo --receive-pack
  git rebase: -x -s -X --exec --onto --strategy
  git clean: -e --exclude
  git checkout: -b -B --orphan --pathspec-from-file
  git switch: -c -C --create
  git restore: -s --source --pathspec-from-file
  git branch: -u --set-upstream-to --contains --points-at --format --sort
  git config: -f --file --type --default --comment
  cp: &copying -t -S --target-directory --suffix
  mv: *copying
  ln: *copying
  install: -t -m -o -g --target-directory --mode --owner --group
  rsync: -e -f --exclude --include --filter
  truncate: -s -r --size --reference
  shred: -n -s --iterations --size
  sed: -e -f -l --expression --file
  perl: -e -E -I -M -m
  ruby: -e -I -r
  awk: -i -f -v -F
  curl: -o -H -d -X -u --output --request
  wget: -O --output-document
  sort: -o --output
  tar: -C -f --directory --file
  unzip: -d
  gh api: -X -H --method --header
  glab api: -X -H --method --header
  gh pr: -b -t -F --body --subject --title
  parallel: >-
    -j -P -S -a -n -N -L -I -d -C --jobs --sshlogin --arg-file --max-args --delimiter --colsep --results --joblog --halt
    --timeout --delay --retries --tmpdir --workdir --env --tagstring
  script: -c --command
  pnpm: -F -C --filter --dir
  yarn: --cwd
  ssh: -p -i -l -o -F -J -L -R -D -b -c -E -W

# Options whose value, if they have one, is joined to them.
joined:
  git commit: -u -S
  git am: -S -C -p
  sed: -i
  perl: -i
  ruby: -i

# A word after an option may be that option's value, unless it is one of these.
verbs: run run-script exec install add remove view info help test search why show get list logs describe plan

# They run the script, or the command, that stands among their arguments.
interpreters: php python py ruby node bun tsx ts-node sh bash symfony sail spring ddev lando
remotes: heroku fly flyctl railway kubectl oc docker podman vagrant

# Git's own commands. Any other word is looked up as an alias.
gitCommands: >-
  add am apply archive bisect blame branch bundle cat-file check-attr check-ignore checkout cherry cherry-pick clean
  clone commit commit-tree config count-objects describe diff diff-files diff-index diff-tree fetch filter-branch
  for-each-ref format-patch fsck gc grep hash-object help init lfs log ls-files ls-remote ls-tree merge merge-base
  merge-tree mv name-rev notes pull push range-diff read-tree rebase reflog remote reset restore rev-list rev-parse
  revert rm send-pack shortlog show show-ref sparse-checkout stash status submodule switch symbolic-ref tag
  update-index update-ref version worktree write-tree
gitCommandsWithHooks: commit push merge pull am rebase cherry-pick revert

# Variables that switch hooks off, each with a regular expression for the values that do.
hookSwitches:
  HUSKY: ^0$
  HUSKY_SKIP_HOOKS: ^(1|true)$
  LEFTHOOK: ^(0|false)$
  LEFTHOOK_EXCLUDE: .
  LEFTHOOK_BIN: .
  LEFTHOOK_CONFIG: .
  SKIP: .
  PREK_SKIP: .
  SKIP_SIMPLE_GIT_HOOKS: ^1$
  SIMPLE_GIT_HOOKS_RC: .
  OVERCOMMIT_DISABLE: ^[^0]
  HARNESS_GUARD_SKIP: .
  GIT_CONFIG_GLOBAL: &elsewhere ^(?!/dev/null$).
  GIT_CONFIG_SYSTEM: *elsewhere

# They run the statements in their arguments, or on their standard input.
databaseClients: >-
  psql pgcli mysql mycli mariadb sqlite3 sqlite litecli duckdb sqlcmd sqlplus invoke-sqlcmd usql clickhouse
  clickhouse-client cockroach cqlsh snowsql bq mongo mongosh redis-cli valkey-cli wrangler turso prisma supabase wp
  drush artisan console rails manage.py heroku
# Regular expressions, tried on statements whose comments and quoted texts are taken out.
statements:
  - (^|;|\bbegin\b|\bgo\b)\s*drop\s+(database|schema|table|keyspace|owned)\b
  - (^|;|\bbegin\b|\bgo\b)\s*truncate\s+[\w"`[$]
  - (^|;)\s*delete\s+from\s+[^\s;]+\s*(where\s+(1\s*=\s*1|true)\s*)?(;|$)
  - \bdropDatabase\s*\(|\.drop\s*\(\s*\)|\.deleteMany\s*\(\s*\{\s*\}\s*\)|::truncate\s*\(|dropAllTables
  - (^|\n)[ \t]*flush(all|db)\b

# Code given to these on the command line, or on standard input, is searched for the calls below.
languages: python py node nodejs bun deno tsx perl ruby php
# Regular expressions. FILE stands for a quoted path, or a variable that was given one.
calls:
  remove:
    - \b(?:remove|unlink|rmtree|rmdir|rm|rm_rf|rm_r|rm_f|delete|rename|move|mv)(?:Sync)?[\s(]{1,80}FILE
    - FILE\)?\.(?:unlink|rmdir|rename)\(
  write:
    - open(?:Sync)?\(\s*FILE\s*,\s*(?:mode\s*=\s*)?["'](?:[wax]|r\+)
    - \b(?:(?:write|append)(?:Text)?File(?:Sync)?|createWriteStream|file_put_contents|(?:File|IO|Bun)\.write|truncate(?:Sync)?|chmod(?:Sync)?)[\s(]{1,80}FILE
    - \b(?:copy|copy2|copyfile|copyFile|cp|rename|replace|move|mv)(?:Sync)?\([^,()]{1,200},\s*FILE
    - FILE\)?\.(?:write_text|write_bytes|chmod|open\(["'][wa])
    - \bopen[\s(][^;,]{1,80},\s*["']>>?["']\s*,\s*FILE
    - \bopen[\s(][^;,]{1,80},\s*["']>>?\s*([^"']+)["']
  run: \b(?:system|popen|Popen|exec|execSync|execFile|execFileSync|spawn|spawnSync|shell_exec|passthru|subprocess\.\w+)[\s(]{1,80}

# PowerShell's and cmd's commands, by the POSIX command that does the same.
windows:
  rm: remove-item ri del erase rd rmdir rm
  mv: move-item mi move mv
  rename: rename-item rni ren rename
  cp: copy-item cpi copy xcopy cp
  tee: set-content sc out-file tee-object clear-content clc new-item ni add-content ac
  cd: set-location sl chdir push-location
