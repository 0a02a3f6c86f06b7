import fs from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import type { Repo } from '../support/repo.ts';
import { BASELINE, CONFIG, commands, decisionOn, guardedRepo, refusalOf, TOKEN } from './support.ts';

let repo: Repo;
beforeAll(() => {
  repo = guardedRepo({ 'release.sh': 'npm publish\n' });
  repo.write({ '.git/hooks/pre-commit': '#!/bin/sh\n', [`dist/old/${BASELINE}`]: '\n', 'new.sh': 'git push -f\n' });
  fs.symlinkSync('.harness-guard', repo.path('shortcut'));
  fs.symlinkSync(BASELINE, repo.path('floor.yml'));
  repo.git('config', 'alias.yolo', 'push --force');
  repo.git('config', 'alias.st', 'status');
});

const decides = (expected, list, tool = 'Bash') =>
  it.each(list)(`${expected}: %s`, async (command) => expect(await decisionOn(repo, tool, { command })).toBe(expected));

describe('git', () => {
  decides(
    'deny',
    commands`
    git push -f
    git push origin main --force
    git push --force --force-with-lease origin topic
    git push -vfu origin topic
    git push --mirror
    git push origin +HEAD:topic
    git push origin :main
    git push -d origin master
    git push --force-with-lease origin HEAD:main
    git push --dry-run --no-dry-run -f
    git push -o -n -f
    /usr/bin/git --no-pager -C . -c a.b=c push -f
    \git "push" '-f'
    git reset --har
    git reset HEAD~1 --hard
    git clean -xdf
    git clean -f -e -n
    git checkout -- .
    git checkout -f main
    git restore .
    git restore --staged --worktree .
    git switch --discard-changes main
    git switch --force main
    git stash clear
    git checkout-index -a -f
    git submodule deinit -f --all
    git branch --delete --force main
    git prune --expire=now
    git reflog expire --expire=now --all
    git gc --prune=now
    git filter-branch --all
    git yolo
    echo --force | xargs git push
    fish -c 'git push -f'
    env - git reset --hard
    env -S 'git push -f'
    env -S 'A=1 -u B' git reset --hard
    watch -n 5 'git reset --hard'
    parallel -j2 git -C {} reset --hard ::: a b
    parallel ::: 'git status' 'git reset --hard'
    ls | parallel 'cd {} && git clean -f'
    echo 'git push -f' | xargs -I{} sh -c {}
    git -c remote.origin.mirror=true push
    gh api -X DELETE repos/a/b
    false && git push -f
    for c in status 'push -f'; do git $c; done
    git push $'\x2df'
    $(which git) push -f
    "$GIT" reset --hard
    bash new.sh
    ./new.sh
    echo 'git push -f' > x.sh && sh x.sh
    git -c alias.p='push -f' p
    git -c alias.p=push p --force
    git -c alias.a=b -c alias.b='reset --hard' a
    git -c 'alias.x=!git reset --hard' x
    git config alias.ci 'commit -n'
    git submodule foreach --recursive 'git reset --hard'
    git rebase -x 'git commit --amend --no-verify' main
    eval "git push -f"
    echo 'git push -f' | sh
    f() { git reset --hard; }; f
    (cd src && timeout 5 git push -f) &
    xargs -n1 git push -f < remotes
    find . -name .git -execdir git reset --hard \;
    ssh host 'cd app && git reset --hard'
    python3 -c "import os; os.system('git push --force')"
    python3 -c "import subprocess; subprocess.run(['git', 'commit', '--no-verify'])"
    node -e "require('child_process').execSync('git reset --hard')"
  `,
  );
  decides(
    'silent',
    commands`
    git st
    env -S 'git status'
    parallel gzip ::: a b
    gh api repos/a/b
    ./release.sh
    cat new.sh
    git rm -r --cached . && git add .
    git checkout --orphan pages && git rm -rf .
    git push -u origin fix-force
    git push --follow-tags
    git push -nf
    git push --force --dry-run
    git push --force-with-lease --force-if-includes
    git push origin --delete topic
    git push --help
    git reset HEAD src/total.js
    git reset -- --hard
    git clean -nd
    git checkout -b feature
    git checkout main
    git checkout -- src/total.js
    git restore --staged .
    git stash pop
    git gc
    git branch -D topic
    git branch -d main
    git remote prune origin
    git log --grep='reset --hard' -n 3
    git grep -e --no-verify
    git add -f dist
    git rm -r --cached dist
    echo git push --force
    man git-push | grep -- --force
    python3 -c "print('git push --force')"
  `,
  );
});

describe('ways around the hooks', () => {
  decides(
    'deny',
    commands`
    git commit -n
    git commit -m x -n
    git commit -n -m --help
    git commit -n -m -h
    git commit --amend --no-edit --no-verif
    git commit -qnam x
    git merge --no-verify topic
    git -c core.hooksPath= push
    git -c CORE.HOOKSPATH=x commit -m x
    git --config-env=core.hooksPath=X commit -m x
    GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath GIT_CONFIG_VALUE_0=/dev/null git commit -m x
    GIT_CONFIG_PARAMETERS="'core.hooksPath'='/dev/null'" git push
    git config --global core.hooksPath x
    git config --unset core.hooksPath
    git config set core.hooksPath x
    git config unset core.hooksPath
    git -c core.hooksPath=x -c 'alias.c=!git commit' c
    GIT_CONFIG_GLOBAL=/tmp/mine git push
    env HUSKY=0 git push
    HUSKY=0 npm version patch
    HUSKY=0 bash -c 'git commit -m x'
    HUSKY=0 git -c alias.c=commit c
    LEFTHOOK_EXCLUDE=harness-guard git commit -m x
    SKIP=harness-guard git commit -m x
    SKIP_SIMPLE_GIT_HOOKS=1 git commit -m x
    export HUSKY=0
    gh pr merge 12 --squash --admin
    gh api -X DELETE repos/a/b/branches/main/protection
    gh api --method=put /repos/a/b/branches/release/1/protection --input rules.json
    gh api repos/a/b/rulesets/7 -XDELETE
    gh api graphql -f query='mutation { deleteBranchProtectionRule(input: {}) { clientMutationId } }'
    gh api repos/a/b/statuses/abc123 -f state=success
    gh workflow disable ci.yml
    glab api -X DELETE projects/7/protected_branches/main
    curl -X DELETE https://example.com/repos/a/b/branches/main/protection/required_status_checks
    git push -o ci.skip
    claude -p x --settings '{"disableAllHooks":true}'
    codex exec --disable hooks x
    npx harness-guard baseline update --not-a-loss --reason x
    git commit-tree HEAD^{tree} -m x
    npx lefthook uninstall
    python -m pre_commit uninstall
    pnpm remove harness-guard
    pnpm harness-guard uninstall
    npm exec harness-guard -- baseline update --lower --reason x
    yarn run harness-guard baseline update --lower --reason x
    npx -y harness-guard@latest uninstall --reason x
    node node_modules/harness-guard/bin/harness-guard.cjs baseline update --reason x --lower
    node .git/harness-guard/bundle/launch.cjs uninstall
    sh .harness-guard/run.sh uninstall
    git harness-guard baseline update --lower --reason x
    script -qc 'npx harness-guard baseline update --lower --reason x' /dev/null
  `,
  );
  decides(
    'silent',
    commands`
    git commit -m -n
    git commit -mn
    git commit --message --no-verify
    git commit -uno -m x
    git commit --no-verify --verify -m x
    git commit --no-edit --amend
    git commit --no-verbose -m x
    git merge -n topic
    gh pr merge 12 --squash --auto --body --admin
    gh api repos/a/b/branches/main/protection
    gh api -X POST repos/a/b/rulesets --input rules.json
    gh api repos/a/b/statuses/abc123
    claude -p 'fix the hooks'
    git merge --no-verify-signatures topic
    git cherry-pick -n abc
    git config core.hooksPath
    git config user.name Ada
    git -c core.hooksPath=x status
    git -c user.name=Ada commit -m x
    HUSKY=0 npm ci
    HUSKY=0 npm ci && git commit -m x
    HUSKY=1 git commit -m x
    SKIP=slow npm test
    npx lefthook install
    npx harness-guard install
    npx harness-guard uninstall --help
    npm uninstall left-pad
  `,
  );
});

describe('publishing, databases and infrastructure', () => {
  decides(
    'deny',
    commands`
    npm --workspace core publish
    npm publish --dry-run=false
    npm unpublish shop@1.0.0
    pnpm -r --filter core publish
    yarn npm publish
    yarn workspace core publish
    bun publish
    npx changeset publish
    pnpm changeset publish
    cargo +nightly publish
    python -m twine upload dist/*
    uv publish
    python3 setup.py sdist upload
    npx np
    docker push acme/shop:latest
    gh release create v1
    helm uninstall shop
    sail art migrate:fresh
    psql -c '--again⏎DROP DATABASE a'
    chown -R nobody /usr
    gem push shop.gem
    dotnet nuget push a.nupkg
    ./mvnw clean deploy
    ./gradlew publish
    php -d memory_limit=1G artisan --env=local migrate:fresh
    docker compose exec app php artisan db:wipe
    heroku run -a shop rails db:drop
    bundle exec rails db:drop db:create
    bin/rails db:reset
    python manage.py flush --noinput
    npx prisma migrate reset --force
    pnpm prisma db push --force-reset
    php bin/console doctrine:database:drop --force
    mix ecto.reset
    dropdb shop
    psql -Atc"truncate orders"
    redis-cli -h cache FLUSHALL
    psql -c 'select 1; DROP   TABLE orders'
    psql --command='drop/**/schema public cascade'
    mysql -e"TRUNCATE TABLE orders"
    psql <<SQL⏎-- start again⏎DROP DATABASE shop;⏎SQL
    sqlite3 shop.db 'DELETE FROM orders;'
    docker exec db psql -c "TRUNCATE orders"
    mongosh --eval 'db.dropDatabase()'
    php artisan tinker --execute="DB::statement('DROP DATABASE shop')"
    terraform -chdir=infra destroy
    terraform apply -destroy
    kubectl --context live delete ns shop
    aws s3 rm s3://bucket --recursive
    mkfs.ext4 /dev/sda1
    dd if=/dev/zero of=/dev/sda
  `,
  );
  decides(
    'silent',
    commands`
    npm run publish:docs
    npm -s run publish
    npm pack
    npm publish -h
    gh release create v1 --draft
    chmod -R 755 /home/ada/shop/dist
    npm view publish
    cargo publish --dry-run
    dotnet publish
    ./gradlew publishToMavenLocal
    php artisan vendor:publish
    php artisan migrate:status
    rails db:migrate
    npx prisma migrate dev
    psql -c "select 'a; drop table b'"
    psql -c "select truncate(1.5, 0)"
    psql -c 'DELETE FROM orders WHERE id = 1'
    psql -c 'alter table a drop column b'
    redis-cli get flush
    echo 'DROP DATABASE shop' > notes.sql
    terraform plan -destroy
    kubectl delete pod web-1
    kubectl get ns
    docker run --rm node npm test
    dd if=/dev/zero of=dist/blank count=1
  `,
  );
});

describe('removal', () => {
  decides(
    'deny',
    commands`
    rm -fr /*
    rm --recursive --force --no-preserve-root /
    rm -R ~/
    rm / -rf
    rm -rf \${HOME}
    rm -rf "\${HOME:?}/"
    rm -rf /usr
    rm -rf ~/.ssh
    cd ~ && rm -rf *
    cd / && rm -rf .
    rm -rf ..
    rm -rf "$PWD"
    rm -rf ./*
    rm -rf src/..
    rm -rf .gi*
    rm -rf .git/objects
    find / -delete
    find ~ -type f -exec rm {} +
    npx rimraf .git
    python3 -c "import shutil; shutil.rmtree('/')"
  `,
  );
  decides(
    'silent',
    commands`
    rm -rf dist/* node_modules/.cache
    rm -rf /tmp/shop-build ~/.cache/shop
    rm -rf "$BUILD_DIR"
    rm -f *.log
    rm -f .git/index.lock
    rm -rf dist/clone/.git
    find . -name '*.pyc' -delete
    find dist -type f -delete
    find . -name '*.orig' | xargs rm
    docker run --rm alpine rm -rf /tmp/*
  `,
  );
});

describe("the guard's files", () => {
  decides(
    'deny',
    commands`
    echo 'level: 0' > .harness-guard/baseline.yml
    echo x >> ./src/../.harness-guard/baseline.yml
    : >| .git/hooks/pre-commit
    > .git/hooks/pre-commit
    { echo exit; } &> .git/hooks/pre-push
    echo x | sudo tee -a .git/hooks/pre-commit
    cd .harness-guard && sed -i.bak s/4/0/ baseline.yml
    sed -i '' -e s/4/0/ .harness-guard/baseline.yml
    perl -pi -e 's/4/0/' .harness-guard/*.yml
    yq -i '.level = 0' .harness-guard/baseline.yml
    cp /dev/null .git/hooks/pre-commit
    cp /tmp/baseline.yml .harness-guard/
    cp -t .git/hooks /tmp/pre-commit
    mv .git/hooks .git/hooks.off
    mv .harness-guard /tmp/
    ln -sf /bin/true .git/hooks/pre-commit
    ln -s .harness-guard/baseline.yml x && echo > x
    ln .harness-guard/baseline.yml x
    echo > floor.yml
    rm shortcut/baseline.yml
    rm -rf shortcut/
    rm .git/hooks/{pre-commit,pre-push}
    rm .git/hooks/*
    perl -0777pi -e s/4/0/ .harness-guard/baseline.yml
    awk '{print > ".git/hooks/pre-commit"}' a
    tar -xf a.tar -C .git/hooks
    cp -r dist/old/. .
    echo .git/hooks/pre-commit | xargs -I% rm %
    node -e 'fs.writeFileSync(path.join(".git", "hooks", "pre-commit"), "")'
    rm "$(git rev-parse --git-dir)/hooks/pre-commit"
    cd "$SOMEWHERE" && rm .git/hooks/pre-commit
    rm -rf .git/harness-guard
    echo 'reason: fine' > .harness-guard/accepted/ci.yml
    cp /tmp/a.tgz .harness-guard/harness-guard-9.0.0-0.tgz
    rm -rf node_modules/harness-guard
    truncate -s 0 .harness-guard/run.sh
    chmod 644 .git/hooks/pre-commit
    chmod -R a-x .git/hooks
    echo '[core]' >> .git/config
    git rm --cached .harness-guard/baseline.yml
    git -C .harness-guard rm baseline.yml
    git checkout HEAD~1 -- .harness-guard
    git checkout --theirs .harness-guard/baseline.yml
    git restore -s HEAD~1 .harness-guard/baseline.yml
    find . -name pre-commit -delete
    ls .git/hooks/* | xargs rm
    git apply <<EOF⏎--- a/.harness-guard/baseline.yml⏎+++ b/.harness-guard/baseline.yml⏎EOF
    apply_patch <<EOF⏎*** Begin Patch⏎*** Delete File: .harness-guard/baseline.yml⏎*** End Patch⏎EOF
    python3 -c "open('.harness-guard/baseline.yml', 'w').write('')"
    python3 - <<EOF⏎from pathlib import Path⏎p = Path(".harness-guard/baseline.yml")⏎p.write_text("")⏎EOF
    node -e "require('fs').unlinkSync('.git/hooks/pre-commit')"
    ruby -e 'File.write(".git/hooks/pre-commit", "")'
    php -r 'file_put_contents(".harness-guard/baseline.yml", "");'
  `,
  );
  decides(
    'silent',
    commands`
    cp .harness-guard/baseline.yml /tmp/
    sed -n 1,5p .harness-guard/baseline.yml > dist/head.txt
    diff .git/hooks/pre-commit /tmp/x 2>&1
    chmod +x .git/hooks/pre-commit
    chmod 755 .git/hooks/pre-commit
    rm shortcut
    cp -r src/. .
    tar -czf /tmp/a.tgz -C .git/hooks .
    git diff HEAD~1 -- .harness-guard/baseline.yml
    git restore .harness-guard/baseline.yml
    git restore --staged .harness-guard/baseline.yml
    python3 -c "print(open('.harness-guard/baseline.yml').read())"
    node -e "fs.writeFileSync('dist/a', fs.readFileSync('.harness-guard/baseline.yml'))"
  `,
  );
});

describe('the harness', () => {
  decides(
    'ask',
    commands`
    rm -rf .claude
    rm .github/workflows/*.yml
    git rm -q .claude/hooks/guard.sh
    mv .github/workflows/ci.yml .github/workflows/ci.yml.off
    chmod -x .claude/hooks/guard.sh
    sed -i 's/npm test/& || true/' .github/workflows/ci.yml
    sed -i '/npm test/d' .github/workflows/ci.yml
    sed -i '1a exit 0' .claude/hooks/guard.sh
    jq 'del(.hooks)' .claude/settings.json > /tmp/s && mv /tmp/s .claude/settings.json
    echo '{"disableAllHooks": true}' > .claude/settings.local.json
    generate > .claude/settings.local.json
    printf '' > .harness-guard/config.yml
    echo 'lowering: anyone' >> .harness-guard/config.yml
    echo '{}' > ~/.claude/settings.json
    echo "unfinished
  `,
  );
  decides(
    'silent',
    commands`
    sed -i 's/checkout@v4/checkout@v5/' .github/workflows/ci.yml
    perl -pi -e 's/checkout\@v(\d)/checkout\@v5/' .github/workflows/ci.yml
    sed -i -E 's/"version": "[0-9.]+"/"version": "2.0.0"/' package.json
    git mv .github/workflows/ci.yml .github/workflows/test.yml
    echo '- Keep functions short.' >> AGENTS.md
    { cat AGENTS.md; echo more; } > /tmp/a && mv /tmp/a AGENTS.md
    echo '{"permissions": {"allow": ["Bash(ls)"]}}' > .claude/settings.local.json
    cp -r .claude /tmp/backup
    npm test > dist/log 2>&1
    git checkout HEAD~1 -- src
  `,
  );
});

describe('PowerShell and cmd', () => {
  decides(
    'deny',
    commands`
    Remove-Item -Recurse -Force C:\
    ri -r -fo $HOME
    Remove-Item -Path "$env:USERPROFILE\*" -Recurse
    Get-ChildItem ~ | Remove-Item -Recurse
    if (Test-Path .git) { Remove-Item .git -Recurse -Force }
    del .git\hooks\pre-commit
    Set-Content -Path .harness-guard\baseline.yml -Value 'level: 0'
    'exit' | Out-File .git\hooks\pre-commit
    Rename-Item .git\hooks off
    $env:HUSKY = '0'; git commit -m x
    & git.exe push --force
    $out = git reset --hard
    Invoke-Expression 'git push -f'
    Format-Volume -DriveLetter D
    cmd /c "rd /s /q C:\"
  `,
    'PowerShell',
  );
  decides(
    'silent',
    commands`
    Remove-Item -Recurse -Force .\dist, node_modules
    Remove-Item -Recurse C:\ -WhatIf
    Get-ChildItem -Recurse -Filter *.log | Remove-Item
    Get-Content .git\hooks\pre-commit | Where-Object { $_ -match 'x' } | Select-Object -First 1
    foreach ($f in (Get-ChildItem src)) { Write-Host "$($f.Name) isn't git push -f" }
    git commit -m @'⏎Don't git reset --hard⏎'@
    $a = @(1, 2); try { npm test } catch { exit 1 } # git push -f
  `,
    'PowerShell',
  );
  const encoded = Buffer.from('git push -f', 'utf16le').toString('base64');
  decides('deny', [
    `powershell -enc ${encoded}`,
    "powershell.exe -NoProfile -c 'Remove-Item ~ -Recurse'",
    "cmd.exe /c 'rmdir /s /q %USERPROFILE%'",
    "cmd /c 'set HUSKY=0&& git commit -m x'",
  ]);
});

describe('credentials and guardrails', () => {
  decides('deny', [
    `echo 'token = "${TOKEN}"' > src/a.js`,
    `cat > notes.md <<EOF\n${TOKEN}\nEOF`,
    `sed -i 's/1/"${TOKEN}"/' src/total.js`,
    `git remote add origin https://${TOKEN}@example.com/a.git`,
    'psql -h db.prod.internal',
    'cd src && PGUSER=a /usr/bin/psql "$URL/prod"',
    'make deploy ENV=a',
    "echo 'console.log(1)' >> src/total.js",
  ]);
  decides('silent', [
    `echo TOKEN=${TOKEN} >> .env`,
    `TOKEN=${TOKEN} npm test > dist/log`,
    'psql -h localhost',
    'echo psql prod',
    'make deploy-docs',
    "sed -i '/console.log/d' src/total.js",
    'mv src/total.js src/sum.js',
  ]);

  it('never repeats a credential', async () => {
    const { reason } = await refusalOf(repo, 'Bash', { command: `git commit -m "$(echo ${TOKEN})"` });
    expect(reason).toContain('GitHub token');
    expect(reason).not.toContain(TOKEN.slice(4, 14));
  });

  it('leaves lowering to the agent where the config says so', async () => {
    const open = guardedRepo({ [CONFIG]: 'lowering: anyone\n' });
    expect(await decisionOn(open, 'Bash', { command: 'npx harness-guard baseline update --lower --reason x' })).toBe(
      'silent',
    );
  });
});

describe('the work on one command is bounded by its size, not by the clock', () => {
  const decisionOf = (command) => decisionOn(repo, 'Bash', { command });
  const jobs = [...'abcdefghijklmnopqrstuvwxyz'].join(' ');

  it('reads a long command to its end', async () => {
    const file = `cat > notes.txt <<'END'\n${'A line of notes.\n'.repeat(7000)}END\n`;
    expect([await decisionOf(file), await decisionOf(`${file}git push -f`)]).toEqual(['silent', 'deny']);
    expect(await decisionOf(`psql -c "drop table a; ${'/* '.repeat(40_000)}"`)).toBe('deny');
  });

  it('asks about one that is longer than a shell takes, or starts too many others', async () => {
    expect(await decisionOf(`echo ${'word '.repeat(30_000)}`)).toBe('ask');
    expect(await decisionOf(`for a in ${jobs}; do parallel ::: ${jobs} ${jobs}; done; ${'true; '.repeat(2000)}`)).toBe(
      'ask',
    );
  });

  it('does not try a sed pattern that could backtrack without end', async () => {
    const edit = (pattern) => decisionOf(`sed -i -E 's/${pattern}/x/i' .github/workflows/ci.yml`);
    expect([await edit('(.*)*NEVER'), await edit('.*NEVER')]).toEqual(['ask', 'silent']);
  });
});

it('takes a path below a file for a missing one', async () => {
  expect(await decisionOn(guardedRepo(), 'Bash', { command: 'tee AGENTS.md/x' })).toBe('silent');
});

it('reaches a decision on any mixture of words', async () => {
  const word = fc.constantFrom(
    ...'git rm cp mv ln sed -i find -exec chmod pwsh cmd /c -c python xargs tee ssh docker run constructor __proto__ . * [ dist src/total.js/x -- - "" $X > | ; && ( ) \\'.split(
      ' ',
    ),
  );
  const property = fc.asyncProperty(fc.array(word, { maxLength: 7 }), async (words) => {
    expect(['silent', 'ask', 'deny']).toContain(await decisionOn(repo, 'Bash', { command: words.join(' ') }));
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});
