# One record for each tool. src/catalog/tool-schema.ts explains the fields.
python:
  files: py pyi
  tools:
    pytest:
      commands: pytest, py.test
      kinds: test
      idle:
        --collect-only --co --collectonly --fixtures --markers --setup-plan --setup-only --fixtures-per-test -V --funcargs
        --cache-show -p=no:python
      off: --suppress-tests-failed-exit-code
      narrows: -k -m
      omits: --ignore --ignore-glob --deselect
      env: PYTEST_ADDOPTS
      fixes: --snapshot-update --force-regen --regen-all
      harmless:
        --lf -x -s -r? -r?? -r??? -l --exitfirst --showlocals --no-header --disable-warnings --ff --failed-first --cov
        --cov-append --cov-branch --last-failed --nf --new-first --sw --stepwise --cache-clear --no-summary --full-trace
        --setup-show --no-showlocals --no-cov-on-fail --disable-pytest-warnings --continue-on-collection-errors
        --force-short-summary --xfail-tb --no-fold-skipped
      values:
        -n --maxprocesses --numprocesses --dist --tb --maxfail --durations* --cov-report --cov-context --junitxml --junit-xml --capture
        --basetemp --import-mode --splits --group -p -r --color --code-highlight --show-capture --log-* --cov-precision
        --rootdir
      tightens: --strict-markers --strict-config --doctest-modules --strict --runxfail
      sensor: coverage.py
      maturity:
        title: pytest
        does: [test]
        files: ["**/pytest.{ini,toml}"]
        keys: { pyproject.toml: [tool, pytest], setup.cfg: [tool:pytest] }
    unittest: { commands: "unittest, nose2, nosetests", kinds: test, narrows: -k }
    doctest: { kinds: test }
    behave: { kinds: test, idle: --dry-run }
    django test:
      commands: django test, manage.py test, django-admin test
      kinds: test
      needs: database
      narrows: -k --tag
      omits: --exclude-tag
    hatch test: { kinds: test }
    django check: { commands: "django check, manage.py check", kinds: lint }
    django makemigrations:
      commands: django makemigrations, manage.py makemigrations
      kinds: drift
      only: --check
    alembic check: { kinds: drift, needs: database }
    coverage report:
      commands: coverage report, coverage xml, coverage json, coverage html, coverage lcov
      kinds: custom
      only: --fail-under
      armedBy: .coveragerc report fail_under, pyproject.toml tool coverage report fail_under, setup.cfg coverage:report
        fail_under, tox.ini coverage:report fail_under
      sensor: coverage.py
    diff-cover: { kinds: custom, only: --fail-under, sensor: diff-cover }
    ruff check:
      commands: ruff check, ruff
      kinds: lint
      off: --exit-zero -e --fix-only
      rewrites: --fix --fix-only --add-noqa --add-ignore
      idle: --show-files --show-settings --add-noqa -V --add-ignore
      fixes: --fix --diff
      harmless: --force-exclude --show-fixes --statistics --unsafe-fixes -n -s --respect-gitignore
      tightens: --preview --ignore-noqa
      replaces: autoflake, bandit, flake8, isort, pycodestyle, pydocstyle, pyflakes, pyupgrade, yesqa
      sensor: ruff
      reads: RUFF_* PATH HOME XDG_*
      preCommit: { ruff: ruff check, ruff-check: ruff check }
      actions:
        astral-sh/ruff-action:
          run: ruff ${{ inputs.args || 'check' }} ${{ inputs.src }}
          if: inputs.args != '--version'
        chartboost/ruff-action:
          run: ruff ${{ inputs.args || 'check' }} ${{ inputs.src }}
          if: inputs.args != '--version'
      maturity:
        title: Ruff
        does: [lint, format]
        files: ["**/{,.}ruff.toml"]
        keys: { pyproject.toml: [tool, ruff] }
      failsOnFix: --exit-non-zero-on-fix --no-fix
      values: -o --color --fixable --unfixable --extend-fixable
    ruff format:
      kinds: format
      only: --check --diff --exit-non-zero-on-format --exit-non-zero-on-fix
      rewrites: true
      harmless: --force-exclude -n -s --respect-gitignore
      replaces: add-trailing-comma, autopep8, black, double-quote-string-fixer, yapf
      reads: RUFF_* PATH HOME XDG_*
      preCommit: { ruff-format: ruff format --check }
      values: --color
      omits: --exclude --extend-exclude
      narrows: --range
      idle: -V
    flake8:
      commands: flake8, flake8p, pflake8
      kinds: lint
      off: --exit-zero
      harmless: --count --statistics --show-source --tee --benchmark --no-show-source
      maturity:
        title: flake8
        does: [lint]
        files: ["**/.flake8"]
        keys: { setup.cfg: [flake8], tox.ini: [flake8] }
      idle: --bug-report
      values: -j --color
      tightens: --disable-noqa --doctests
    pylint:
      kinds: lint
      off: --exit-zero --fail-under=0
      sensor: pylint
      maturity:
        title: pylint
        does: [lint]
        files: ["**/{,.}pylintrc"]
        keys: { pyproject.toml: [tool, pylint] }
      idle: --list-* --help-msg --full-documentation --generate-rcfile --generate-toml-config --long-help
      values: -j -f -r -s --score --persistent --msg-template
      tightens: --enable-all-extensions --fail-on
    pyflakes: { kinds: lint }
    pycodestyle: { kinds: lint }
    pydocstyle: { kinds: lint }
    vulture: { subject: unused, kinds: lint }
    deptry: { subject: unused, kinds: lint }
    interrogate: { kinds: lint }
    xenon: { kinds: lint }
    lint-imports: { subject: imports, kinds: lint }
    tach check: { subject: imports, kinds: lint }
    twine check: { subject: packaging, kinds: lint }
    mypy:
      commands: mypy, dmypy run
      kinds: types
      harmless: --pretty --show-* --install-types --non-interactive --incremental --no-incremental --no-error-summary
        --explicit-package-bases --hide-error-codes --no-color-output --sqlite-cache --cache-fine-grained
        --skip-version-check --tb
      values: --python-version -O -n --num-workers --*-report
      selects: -p --package -m --module
      sensor: mypy
      maturity:
        title: mypy
        does: [types]
        files: ["**/{,.}mypy.ini"]
        keys: { pyproject.toml: [tool, mypy], setup.cfg: [mypy] }
      idle: -V
    pyright:
      commands: pyright, basedpyright
      kinds: types
      harmless: --outputjson --stats
      values: --pythonversion --pythonpath --level
      sensor: pyright
      actions:
        jakebailey/pyright-action:
          run:
            pyright ${{ startsWith(inputs.warnings, 'true') && '--warnings' || '' }} ${{ inputs.project && format('--project
            {0}', inputs.project) }} ${{ inputs.extra-args }}
          cwd: ${{ inputs.working-directory }}
      maturity:
        title: pyright
        does: [types]
        files: ["**/pyrightconfig.json"]
        keys: { pyproject.toml: [tool, pyright] }
      idle: --createstub
      hidesWarnings: { flags: --level=error, beside: --warnings }
    ty check: { kinds: types, off: --exit-zero, preCommit: { ty: ty check } }
    pyrefly check: { kinds: types }
    pyre check: { kinds: types }
    pytype: { kinds: types }
    black:
      kinds: format
      only: --check
      rewrites: true
      harmless: --diff --fast --safe
      preCommit: { black: black --check, black-jupyter: black --check }
      actions:
        psf/black:
          run: black ${{ inputs.options || '--check --diff' }} ${{ inputs.src }}
      maturity: { title: Black, does: [format], keys: { pyproject.toml: [tool, black] } }
      values: -W --required-version -l --line-length -t --target-version
      omits: --exclude --extend-exclude --force-exclude
      narrows: --include --line-ranges
      idle: -c --code
    isort:
      kinds: format
      only: --check --check-only -c
      rewrites: true
      harmless: --diff --df --om --only-modified
      preCommit: { isort: isort --check-only }
      actions: { isort/isort-action: { run: isort --check-only . } }
      idle: -V --vn --version-number --show-config --show-files
      values: -j
      omits: -s --skip --extend-skip --sg --skip-glob --extend-skip-glob
    yapf: { kinds: format, only: --diff -d, rewrites: -i --in-place }
    autopep8: { kinds: format, only: --exit-code, rewrites: -i --in-place }
    bandit:
      kinds: audit
      off: --exit-zero
      harmless: -r --recursive
      values: -f -o
      preCommit: { bandit: bandit -r }
    pip-audit:
      subject: dependencies
      commands: pip-audit, pip_audit
      kinds: audit
      idle: --dry-run
      actions: { pypa/gh-action-pip-audit: { run: pip-audit } }
    safety check:
      { subject: dependencies, commands: "safety check, safety scan", kinds: audit, off: --continue-on-error }
    uv audit: { subject: dependencies, kinds: audit }
    uv lock: { kinds: drift, only: --check --locked }
    poetry check: { kinds: drift }
    uv build:
      commands: uv build, poetry build, hatch build, pdm build, flit build, maturin build, python -m build
      kinds: build
    compileall: { commands: "compileall, py_compile", kinds: build }
    ruff: { commands: "ruff clean, ruff rule, ruff config" }
