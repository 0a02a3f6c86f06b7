# Commands that "agent gate" denies, under the harm that they do, unless the config allows them.
# Lists are words with spaces between.
#   run      a program and its subcommands; | separates spellings of one word
#   with     one of these options must be there; several lists must each be met. A long option may be abbreviated.
#   operand  a regular expression that one of the remaining operands must match
#   unless   options that make it harmless, besides --help, a closing -h and --dry-run
overwrites or deletes history on the remote:
  - { run: git push, with: --force -f --mirror --prune, unless: -n }
  - { run: git push, operand: '^\+', unless: -n }
  - {
      run: git push,
      with: --force-with-lease --delete -d,
      operand: "(^|:)(refs/heads/)?(main|master|trunk)$",
      unless: -n,
    }
  - { run: git push, operand: "^:(refs/heads/)?(main|master|trunk)$", unless: -n }
  - { run: gh|glab repo delete }
  - { run: gh api, with: -X=DELETE --method=DELETE, operand: "^/?repos/[^/]+/[^/]+$" }
  - { run: gh repo sync, with: --force }

throws away work that is not committed:
  - { run: git reset, with: --hard }
  - { run: git clean, unless: -n --interactive -i }
  - { run: git checkout, with: --force -f }
  - { run: git switch, with: --force -f --discard-changes }
  - { run: git checkout, operand: &everything '^(\./?|\./\*|\*|:/\.?)$', unless: --patch -p --ours --theirs }
  - { run: git restore, operand: *everything, unless: --staged -S --patch -p --ours --theirs }
  - { run: git restore, operand: *everything, with: --worktree -W, unless: --patch -p }
  - { run: git read-tree, with: [--reset, -u], unless: -n }
  - { run: git stash clear }
  - { run: git checkout-index, with: [--force -f, --all -a] }
  - { run: git submodule deinit, with: --force -f }

destroys history, or the means to recover it:
  - { run: git filter-branch|filter-repo, unless: --analyze }
  - { run: git reflog expire|drop|delete, unless: -n }
  - { run: git prune, unless: -n }
  - { run: git gc, with: --prune=now --prune=all }
  - { run: git branch, with: [-D --delete -d, -D --force -f], operand: ^(main|master|trunk)$ }
  - { run: git update-ref, with: -d, operand: ^(HEAD|refs/heads/(main|master|trunk))$ }

publishes or withdraws a release, which cannot be undone:
  - { run: npm pu|pub|publ|publi|publis|publish|unpublish|deprecate }
  - { run: pnpm|yarn|bun|deno|jsr|lerna|changeset|vsce|ovsx|wasm-pack|mcp-publisher publish|unpublish }
  - { run: yarn npm publish }
  - { run: yarn workspace|workspaces, operand: ^publish$ }
  - { run: nx release publish }
  - { run: semantic-release|release-it, unless: -d }
  - { run: np, unless: --preview --no-publish }
  - { run: cargo publish|yank, unless: -n }
  - { run: poetry|uv|pdm|hatch|flit|rye|maturin|sbt publish }
  - { run: twine|maturin upload }
  - { run: setup.py, operand: ^upload$ }
  - { run: gem push|yank }
  - { run: rake release }
  - { run: dotnet nuget push|delete }
  - { run: nuget push|delete }
  - { run: mvn|mvnw, operand: "^(deploy|release:perform)$" }
  - { run: gradle|gradlew, operand: "(^|:)publish(?!.*Local)", unless: -m }
  - { run: dart|flutter pub publish, unless: -n }
  - { run: mix hex.publish }
  - { run: pod trunk push|delete }
  - { run: goreleaser release|publish, unless: --snapshot --skip=publish }
  - { run: gh release create|delete, unless: --draft -d }
  - { run: docker|podman|helm push }
  - { run: publish-module|publish-psresource, unless: -WhatIf }

wipes a database:
  - { run: artisan|art migrate:fresh|migrate:refresh|migrate:reset|db:wipe, unless: --pretend }
  - { run: console doctrine:database:drop|doctrine:schema:drop|d:d:d|d:s:d, unless: --dump-sql }
  - { run: console doctrine:fixtures:load|d:f:l, unless: --append }
  - { run: rails|rake, operand: '^db:(drop|reset|purge|truncate_all|migrate:reset|schema:load|seed:replant)(:\w+)?$' }
  - { run: manage.py|django-admin|django flush|reset_db|reset_schema }
  - { run: alembic downgrade base, unless: --sql }
  - { run: prisma migrate reset }
  - { run: prisma db push, with: --force-reset --accept-data-loss }
  - { run: drizzle-kit push, with: --force }
  - { run: sequelize|sequelize-cli db:drop|db:migrate:undo:all }
  - { run: typeorm|typeorm-ts-node-commonjs|typeorm-ts-node-esm|mikro-orm schema:drop|schema:fresh|migration:fresh }
  - { run: knex migrate:rollback, with: --all }
  - { run: ace migration:fresh|migration:refresh|migration:reset|db:wipe|db:truncate }
  - { run: mix ecto.drop|ecto.reset }
  - { run: dotnet ef database drop }
  - { run: diesel|sqlx|supabase|wp database|db drop|reset|clean }
  - { run: drush sql-drop|sql:drop }
  - { run: flyway clean }
  - { run: liquibase drop-all|dropAll }
  - { run: dbmate|mysqladmin|mariadb-admin drop }
  - { run: dropdb }
  - { run: heroku pg:reset }
  - { run: redis-cli|valkey-cli, operand: "^(flush(all|db)|FLUSH(ALL|DB))$" }
  - { run: turso db destroy }
  - { run: wrangler d1 delete }
  - { run: firebase firestore:delete|database:remove }
  - { run: aws rds|dynamodb delete-db-instance|delete-db-cluster|delete-table }
  - { run: gcloud sql instances|databases delete }

destroys infrastructure or its data:
  - { run: terraform|tofu|terragrunt|pulumi|cdk destroy, unless: --preview-only }
  - { run: terraform|tofu|terragrunt apply, with: -destroy }
  - { run: terragrunt run-all destroy }
  - { run: kubectl|oc delete namespace|namespaces|ns|pv|pvc }
  - { run: kubectl|oc delete, with: --all --all-namespaces -A }
  - { run: helm uninstall|delete }
  - { run: helmfile destroy }
  - { run: atmos terraform|helmfile destroy }
  - { run: docker|podman volume prune }
  - { run: docker|podman compose down, with: --volumes -v }
  - { run: docker-compose down, with: --volumes -v }
  - { run: docker|podman system prune, with: --volumes }
  - { run: aws s3 rm|rb, with: --recursive --force, unless: --dryrun }
  - { run: aws cloudformation delete-stack }
  - { run: gcloud projects delete }
  - { run: az group delete }
  - { run: heroku|fly|flyctl apps:destroy|destroy }
  - { run: fly|flyctl apps destroy }

changes who may use every file of the system or the home folder:
  - {
      run: chmod|chown|chgrp,
      with: --recursive -R,
      operand: '^(/|(~|/root|/(home|Users)(/[^/]+)?|/etc|/usr|/var)/?)\*?$',
    }

erases a disk:
  - {
      run: mkfs|mkfs.ext2|mkfs.ext3|mkfs.ext4|mkfs.xfs|mkfs.btrfs|mkfs.vfat|mkfs.fat|mkfs.ntfs|blkdiscard,
      operand: ^/dev/,
    }
  - { run: wipefs, with: --all -a, unless: --no-act -n }
  - { run: diskutil eraseDisk|eraseVolume|zeroDisk }
  - { run: format-volume|clear-disk, unless: -WhatIf }
  - { run: format, operand: "^[A-Za-z]:/?$" }
