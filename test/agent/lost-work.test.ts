// Commands whose answer depends on the state of the repository, or on "allow".
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { newFolder, Repo } from '../support/repo.ts';
import { CONFIG, commands, decisionOn, FILES, guardedRepo, refusalOf } from './support.ts';

let repo: Repo;
const trees = newFolder();
const decides = (expected, list) =>
  it.each(list)(`${expected}: %s`, async (command) =>
    expect(await decisionOn(repo, 'Bash', { command: command.replaceAll('TREES', trees) })).toBe(expected),
  );

beforeAll(() => {
  const allow = `allow:
  - { command: 'php artisan migrate:fresh --env=testing', reason: The test database }
  - { command: 'RAILS_ENV=test bin/rails db:reset', reason: The test database }
  - { command: 'pnpm prisma migrate reset *', reason: A local database }
  - { command: 'rm -rf /srv/shop-*', reason: Our sandbox }
  - { command: 'git commit *', reason: Anything }
  - { command: 'gh *', reason: Anything }
  - { command: 'psql *', reason: Anything }
`;
  const names = ['edited', 'staged', 'deleted', 'stashed', 'applied'].map((name) => [`lib/${name}.js`, `${name}\n`]);
  repo = guardedRepo({ ...Object.fromEntries(names), [CONFIG]: FILES[CONFIG] + allow });
  for (const branch of ['unmerged', 'squashed', 'theirs', 'pushed', 'tagged']) {
    repo.git('switch', '-qc', branch, 'main');
    repo.write({ [`${branch}.txt`]: 'work\n' }).commitUnguarded();
  }
  repo.git('tag', 'v1');
  repo.git('branch', 'merged', 'main');
  repo.git('switch', '-q', 'main');
  for (const name of ['theirs', 'pushed', 'squashed']) repo.git('update-ref', `refs/remotes/origin/${name}`, name);
  repo.git('branch', '-D', 'theirs');
  repo.write({ 'squashed.txt': 'work\n' }).commitUnguarded('squash');
  for (const name of ['busy', 'idle']) repo.git('worktree', 'add', '-q', '--detach', path.join(trees, name));
  new Repo(path.join(trees, 'busy')).write({ 'notes.txt': 'new\n' });
  repo.write({ 'lib/applied.js': 'work\n' }).git('stash');
  repo.write({ 'lib/stashed.js': 'work\n' }).git('stash');
  repo.git('stash', 'apply', '1');
  repo.write({ 'lib/staged.js': 'work\n' }).git('add', 'lib/staged.js');
  repo.write({ 'lib/edited.js': 'work\n', 'lib/deleted.js': null, 'dist/list': 'lib/edited.js\n' });
});

describe('edits that are not committed', () => {
  decides(
    'ask',
    commands`
    git restore lib
    git restore README.md lib/edited.js
    git restore '*.js'
    git restore --source=HEAD~1 lib/edited.js
    git restore -SW lib/staged.js
    git restore --pathspec-from-file dist/list
    git restore "$FILE"
    git checkout lib/edited.js
    git checkout -- lib/edited.js
    git checkout HEAD -- lib/staged.js
    git checkout -q main lib/edited.js
    git checkout README.md lib/edited.js
    cd lib && git checkout edited.js
    git -C lib restore edited.js
    git diff --name-only | xargs git checkout --
    git rm -f lib/edited.js
    git checkout-index -f lib/edited.js
    git reset --merge
    git stash push README.md && git restore lib
    ruby -e '\`git restore lib\`'
  `,
  );
  decides(
    'silent',
    commands`
    git restore README.md
    git restore lib/staged.js
    git restore lib/deleted.js
    git restore --staged lib
    git restore -p lib
    git restore no-such-file ../elsewhere
    git checkout -- src
    git checkout unmerged
    git checkout "$BRANCH"
    git checkout -b lib main
    git checkout main -- README.md
    git rm lib/edited.js
    git checkout-index -f --prefix=/tmp/copy/ lib/edited.js
    git rm -f --cached lib/edited.js
    git stash && git checkout main -- lib
    git commit -am wip && git restore lib
    git -C TREES/idle restore lib
    git -C not-cloned-yet restore lib
    ssh host git restore lib
  `,
  );
});

describe('stashes, branches and worktrees', () => {
  decides(
    'ask',
    commands`
    git stash drop
    git stash drop -q stash@{0}
    git stash && npm test && git stash drop
    git branch -D unmerged
    git branch -df merged unmerged
    git branch -M merged unmerged
    git branch -f unmerged main
    git checkout -B unmerged
    git switch -C unmerged main
    git switch --force-create unmerged
    git branch | grep -v main | xargs git branch -D
    git worktree remove --force TREES/busy
    git worktree remove -f busy
    git worktree remove -f "$TREE"
    git worktree list | cut -d' ' -f1 | xargs -n1 git worktree remove -f
    git update-ref -d refs/heads/unmerged
    git push origin --delete theirs
    git push origin :pushed && git branch -D pushed
    git branch -D pushed; git push -d origin pushed
    git push origin :refs/heads/theirs
    rm -rf TREES/busy
  `,
  );
  decides(
    'silent',
    commands`
    git stash drop 1
    git stash drop stash@{7}
    git stash apply && git stash drop
    git branch -d unmerged
    git branch -D merged squashed tagged no-such-branch
    git branch -M main
    git checkout -B new
    git merge unmerged && git branch -D unmerged
    git branch --merged | grep -v main | xargs git branch -D
    git worktree remove TREES/busy
    tree=$(mktemp -d); git worktree add "$tree" && git worktree remove -f "$tree"
    git update-ref -d refs/heads/merged
    git push origin --delete squashed v1 "$BRANCH"
    git push origin theirs:theirs
    git push -d origin pushed
    git branch -D pushed
    git merge origin/theirs && git push origin :theirs
    git worktree remove --force TREES/idle
    rm -rf TREES/idle TREES/busy/dist
  `,
  );
});

describe('folders outside the repository', () => {
  decides(
    'ask',
    commands`
    rm -rf ~/projects
    rm -r /srv/data/*
    rm -rf /tmp/../srv/data
    cd /srv && rm -rf data
    npx rimraf /srv/data
    rm -rf ~/projects/"$NAME"
    rm -rf "/srv/shop2-$(date +%F)/data"
    find /srv/data -exec echo {} + -delete
    find /srv/data -name '*.js' -delete
    find /srv/data -exec rm -rf {} +
    echo /srv/data | xargs -I% sh -c 'rm -rf %'
    parallel rm -rf {} ::: dist /srv/data
  `,
  );
  decides(
    'silent',
    commands`
    rm -rf /tmp/build "$TMPDIR/build" /var/tmp/build
    rm -rf ~/.cache/shop ~/Library/Developer/Xcode/DerivedData /var/lib/apt/lists/*
    rm -f ~/notes.txt
    rm -rf "/tmp/$NAME" ~/.cache/"$NAME" "dist/$NAME" "$OUT/$NAME"
    find . /srv/data -exec echo -delete {} +
    d=$(mktemp -d); rm -rf "$d"
    docker exec app rm -rf /srv/data
    parallel rm -rf {} ::: dist build
  `,
  );
});

describe('"allow"', () => {
  decides(
    'silent',
    commands`
    php artisan migrate:fresh --env=testing
    cd src && timeout 60 php artisan migrate:fresh --env=testing
    RAILS_ENV=test bin/rails db:reset
    pnpm prisma migrate reset --force
    rm -rf /srv/shop-1
  `,
  );
  decides(
    'deny',
    commands`
    php artisan migrate:fresh
    php artisan migrate:fresh --env=testing --env=production
    DB_HOST=live php artisan migrate:fresh --env=testing
    export DB_HOST=live; php artisan migrate:fresh --env=testing
    ssh live php artisan migrate:fresh --env=testing
    php artisan migrate:fresh --env=testing && git push --force
    bin/rails db:reset
    git commit --no-verify -m x
    gh pr merge 1 --admin
    psql prod
  `,
  );

  it('counts only once it is committed', async () => {
    const own = guardedRepo().write({ [CONFIG]: 'allow: [{ command: npm publish, reason: We release by hand }]\n' });
    expect((await refusalOf(own, 'Bash', { command: 'npm publish' })).reason).toContain('once it is committed');
    expect(await decisionOn(own.commitUnguarded(), 'Bash', { command: 'npm publish' })).toBe('silent');
  });
});

it('names the work and the way to keep it', async () => {
  expect((await refusalOf(repo, 'Bash', { command: 'git restore lib' })).reason).toBe(
    'harness-guard: "git restore lib" would discard the uncommitted edits in "lib/applied.js" and 1 more. "git stash push" keeps them.',
  );
});
