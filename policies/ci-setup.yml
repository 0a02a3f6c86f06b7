# The GitHub Actions steps with which "add ci" sets up each language of verify.yml. In each list of choices, the
# first entry whose `file` exists beside the manifest (and holds the text `with`), or that names none, is taken.
# {file} stands for that file's path, and {folder} for the manifest's folder.
JavaScript:
  - - {
        file: "{.nvmrc,.node-version}",
        steps: [{ uses: actions/setup-node@v4, with: { node-version-file: "{file}" } }],
      }
    - steps: [{ uses: actions/setup-node@v4, with: { node-version: lts/* } }]
  - - { file: pnpm-lock.yaml, steps: [{ run: npm install --global --force corepack && corepack enable }] }
    - { file: yarn.lock, steps: [{ run: npm install --global --force corepack && corepack enable }] }
    - { file: "bun.{lock,lockb}", steps: [{ uses: oven-sh/setup-bun@v2 }] }
  - - { file: pnpm-lock.yaml, steps: [{ run: pnpm install --frozen-lockfile }] }
    - { file: yarn.lock, with: __metadata, steps: [{ run: yarn install --immutable }] }
    - { file: yarn.lock, steps: [{ run: yarn install --frozen-lockfile }] }
    - { file: "bun.{lock,lockb}", steps: [{ run: bun install --frozen-lockfile }] }
    - { file: "{package-lock,npm-shrinkwrap}.json", steps: [{ run: npm ci }] }
    - steps: [{ run: npm install }]
Python:
  - - { file: .python-version, steps: [{ uses: actions/setup-python@v5, with: { python-version-file: "{file}" } }] }
    - steps: [{ uses: actions/setup-python@v5, with: { python-version: 3.x } }]
  - - { file: uv.lock, steps: [{ uses: astral-sh/setup-uv@v6 }, { run: uv sync --locked --all-extras }] }
    - { file: poetry.lock, steps: [{ run: pipx install poetry }, { run: poetry install }] }
    - { file: Pipfile.lock, steps: [{ run: pipx install pipenv }, { run: pipenv sync --dev }] }
    - { file: "requirements*.txt", steps: [{ run: 'for file in requirements*.txt; do pip install -r "$file"; done' }] }
    - { file: pyproject.toml, with: "[dependency-groups]", steps: [{ run: pip install -e . --group dev }] }
    - steps: [{ run: 'pip install -e ".[dev,test]"' }]
Go:
  - - { file: go.mod, steps: [{ uses: actions/setup-go@v5, with: { go-version-file: "{file}" } }] }
# Rust comes with the runner.
PHP:
  - - steps: [{ uses: shivammathur/setup-php@v2 }, { run: composer install --no-interaction }]
Ruby:
  - - {
        file: "{.ruby-version,.tool-versions}",
        steps: [{ uses: ruby/setup-ruby@v1, with: { bundler-cache: true, working-directory: "{folder}" } }],
      }
    - steps:
        [{ uses: ruby/setup-ruby@v1, with: { ruby-version: ruby, bundler-cache: true, working-directory: "{folder}" } }]
Java:
  - - steps: [{ uses: actions/setup-java@v4, with: { distribution: temurin, java-version: "21" } }]
.NET:
  - - { file: global.json, steps: [{ uses: actions/setup-dotnet@v4, with: { global-json-file: "{file}" } }] }
