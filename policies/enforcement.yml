# What may stand in the guard's CI job. An edit that brings in anything not listed as harmless is at least uncertain.

variables: # regular expressions for the whole name, in any case
  harmless: >-
    CI|TERM|TZ|LANG|LC_\w+|(NO|FORCE)_COLOR|(GH|GITHUB|NPM|NODE_AUTH)_TOKEN|HARNESS_GUARD_DEBUG|HUSKY|DO_NOT_TRACK|FORCE_JAVASCRIPT_ACTIONS_TO_NODE\d+
  # These make the shell, tar, git or Node run other code or read other objects.
  runCode: >-
    PATH|NODE_PATH|BASH_ENV|ENV|BASH_FUNC_.*|LD_PRELOAD|LD_LIBRARY_PATH|TAR_OPTIONS|npm_config_(script.shell|userconfig|globalconfig)|GIT_(DIR|EXEC_PATH|CONFIG\w*|OBJECT_DIRECTORY|GRAFT_FILE|REPLACE_REF_BASE)
  # These do so if their value loads a module.
  nodeOptions: NODE_OPTIONS|npm_config_node.options
  # "check --ci" takes the change from these.
  nameTheChange: >-
    GITHUB_(EVENT_PATH|EVENT_NAME|SHA|REF_NAME|REF_TYPE|BASE_REF)|CI_(COMMIT_(SHA|BRANCH|BEFORE_SHA)|DEFAULT_BRANCH|PIPELINE_SOURCE|MERGE_REQUEST_(TARGET|DIFF)_\w+)
  # Of those that a whole GitLab pipeline shares, only these can concern the job.
  readByTools: (CI|GIT|NODE|npm|LD|BASH|FF|XDG)_.*|HOME|TMPDIR|SHELLOPTS|GZIP|\w+_PROXY

node: # its options, as regular expressions
  harmless: --max[-_]old[-_]space[-_]size=\d+|--no-warnings|--no-deprecation|--enable-source-maps
  skipTheScript: -c|--check

# The variables and expressions that name the change's own commit or branch, in lower case and with "_" for ".".
ownHead: >-
  github_sha github_ref github_ref_name github_head_ref github_event_after github_event_head_commit_id
  github_event_pull_request_head_sha github_event_pull_request_head_ref github_event_pull_request_merge_commit_sha
  github_event_merge_group_head_sha ci_commit_sha ci_commit_short_sha ci_commit_ref_name ci_commit_branch
  ci_merge_request_source_branch_name ci_merge_request_source_branch_sha

programs:
  # With no redirection to a file, these change nothing that the guard reads.
  harmless: "echo printf mktemp mkdir pwd ls cat head tail date true : test [ [[ cd set"
  # In the checkout, these obey its files.
  runTheProject: >-
    npm npx pnpm pnpx yarn bun bunx deno make just task mise tox nox uv poetry pipenv composer bundle rake gradle mvn
    cargo go pre-commit lefthook pip pytest
  # These pass on the exit status of the command that they start, and change nothing for it.
  plainWrappers: exec time timeout nice
  # These run the file that they are given.
  interpreters: node sh bash zsh python ruby perl php tsx source .

git:
  harmless: cat-file rev-parse rev-list merge-base log status diff show ls-files version --version
  moveHead: checkout switch reset revert commit rebase merge pull cherry-pick am
  moveBase: update-ref replace symbolic-ref

github:
  jobKeys: name steps env permissions timeout-minutes concurrency outputs
  stepKeys: name id run uses with env timeout-minutes
  # Keys with the values that change nothing, as regular expressions.
  values:
    runs-on: '(\[")?(ubuntu|macos)-[\w.-]+("\])?'
    shell: (bash|sh)( (--noprofile|--norc|-[euxo]+|pipefail|\{0\}))*
    continue-on-error: "false"
    if: '(\$\{\{ *)?(always|success|! *cancelled)\(\)( *\}\})?'
  # Filters of an event that leave every change to the default branch in.
  filters:
    branches: '[^!]*"(main|\*\*?)"[^!]*|main'
    types: '(?=.*"opened")(?=.*"synchronize").*|(\[")?checks_requested("\])?'
  # Actions that may run before the guard, with their harmless inputs.
  actions:
    actions/checkout: fetch-depth fetch-tags persist-credentials show-progress token clean lfs submodules filter
    actions/setup-node: node-version check-latest package-manager-cache token
    step-security/harden-runner: egress-policy allowed-endpoints disable-sudo

gitlab:
  jobKeys: >-
    stage script before_script after_script variables extends inherit rules artifacts timeout retry interruptible
    resource_group
  values:
    image: '(\{"name":")?((docker\.io/)?library/|docker\.io/)?node:[\w.-]+(@sha256:\w+)?("\})?'
    needs: '\[\]'
    dependencies: '\[\]'
    allow_failure: "false"
    when: always|on_success
    # A condition on the kind of pipeline alone. The author of a change has no say in that.
    if: >-
      (\$CI_(PIPELINE_SOURCE|COMMIT_(BRANCH|TAG)|DEFAULT_BRANCH|MERGE_REQUEST_I?ID)\b|["'](merge_request_event|push|schedule|web|main|master)["']|[\s()=!&|])+
