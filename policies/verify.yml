# A step with "paths" also depends on these files, in each folder above the files that it lists.
manifests:
  - "{package.json,package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,pnpm-workspace.yaml,bun.lockb,deno.json,deno.jsonc}"
  - "{pyproject.toml,setup.py,setup.cfg,requirements*.txt,Pipfile,Cargo.toml,go.mod,go.sum,go.work,go.work.sum}"
  - "{composer.json,Gemfile,*.gemspec,mix.exs,pubspec.yaml,Package.swift,Package.resolved,pom.xml,*.gradle,*.gradle.kts}"
  - "{*.csproj,*.sln,Directory.*.props,packages.lock.json,*.lock,*.lockfile}"
