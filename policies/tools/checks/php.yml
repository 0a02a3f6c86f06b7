# One record for each tool. src/catalog/tool-schema.ts explains the fields.
php:
  files: php
  tools:
    phpunit:
      commands: phpunit, simple-phpunit, paratest
      kinds: test
      idle: &idle --list-* --init --generate-configuration --migrate-configuration --check-version --atleast-version
        --warm-coverage-cache
      narrows: &narrows --filter --group --testsuite --covers --uses --test-suffix -d=zend.assertions=0
        -d=assert.active=0 -d=error_reporting=0
      omits: &omits --exclude-group --exclude-testsuite --exclude-filter
      harmless: &harmless --testdox --compact --display-* --stop-on-* --coverage-text --teamcity --stderr --reverse-list
        --cache-result --do-not-cache-result --process-isolation --no-logging --path-coverage --no-coverage
      values:
        &values --log-* --processes --coverage-clover --coverage-cobertura --coverage-crap4j --coverage-html --coverage-php
        --coverage-xml --coverage-cache --testdox-html --testdox-text --order-by --random-order-seed --columns -d
      tightens: &tightens --fail-on-* --strict-* --disallow-* --enforce-time-limit
      actions: { php-actions/phpunit: { run: phpunit } }
      maturity:
        title: PHPUnit
        does: [test]
        files: ["**/phpunit*.xml*"]
        packages: [phpunit/phpunit]
    pest:
      kinds: test
      idle: *idle
      narrows: *narrows
      omits: *omits
      harmless: *harmless
      values: *values
      tightens: *tightens
      replaces: phpunit
      sensor: pest
      maturity: { title: Pest, does: [test], packages: [pestphp/pest] }
    artisan test:
      commands: artisan test, sail test
      kinds: test
      idle: *idle
      narrows: *narrows
      omits: *omits
      harmless: *harmless
      values: *values
      tightens: *tightens
      sensor: pest
    artisan dusk: { commands: "artisan dusk, sail dusk", kinds: test, needs: browser }
    behat: { kinds: test, idle: --dry-run }
    codecept run:
      kinds: test
      maturity:
        title: Codeception
        does: [test]
        files: ["**/codeception*.yml"]
        packages: [codeception/codeception]
    phpspec run: { kinds: test }
    infection: { kinds: test }
    phpstan:
      kinds: types lint
      idle: --generate-baseline -b -V clear-result-cache
      values: --memory-limit --error-format
      sensor: phpstan
      actions: { php-actions/phpstan: { run: phpstan analyse } }
      maturity:
        title: PHPStan
        does: [types, lint]
        files: ["**/phpstan*.neon*"]
        packages: [phpstan/phpstan, larastan/larastan, nunomaduro/larastan]
    psalm:
      kinds: types lint
      idle: --set-baseline --init
      maturity:
        title: Psalm
        does: [types, lint]
        files: ["**/psalm.xml*"]
        packages: [vimeo/psalm]
    phpcs:
      kinds: lint
      off: ignore_errors_on_exit --severity=0
      idle: -i -e --config-show --generator
      harmless: -p -s -w -m
      values: --basepath -d
      narrows: --sniffs --extensions --error-severity --warning-severity
      tightens: --ignore-annotations
      omits: --ignore --exclude
      maturity:
        title: PHP_CodeSniffer
        does: [lint]
        files: ["**/{,.}phpcs.xml*"]
        packages: [squizlabs/php_codesniffer]
    phpcbf: {}
    phpmd: { kinds: lint, off: --ignore-violations-on-exit --generate-baseline, tightens: --strict, omits: --exclude }
    php -l: { commands: "php -l, parallel-lint", kinds: lint }
    deptrac: { subject: imports, kinds: lint }
    rector: { kinds: lint, only: --dry-run -n, rewrites: true }
    pint:
      kinds: format
      only: --test --bail --repair
      narrows: --dirty --diff
      switches: --dirty
      harmless: -p
      values: --max-processes
      rewrites: true
      replaces: php-cs-fixer, phpcs
      maturity:
        title: Pint
        does: [format, lint]
        files: ["**/pint.json"]
        packages: [laravel/pint]
    php-cs-fixer:
      commands: php-cs-fixer, php-cs-fixer fix
      kinds: format
      only: --dry-run
      rewrites: true
      variants: { php-cs-fixer check: { kinds: format } }
      maturity:
        title: PHP CS Fixer
        does: [format, lint]
        files: ["**/.php-cs-fixer*.php"]
        packages: [friendsofphp/php-cs-fixer]
    ecs: { kinds: format, fixes: --fix }
    composer validate: { subject: packaging, kinds: lint }
    composer audit: { subject: dependencies, kinds: audit }
