# Written by scripts/pipeline-schemas.mjs from the schema in @actions/workflow-parser 0.3.61. Do not edit.

any: { isAny: true }
on-string-strict:
  {
    values:
      [
        branch_protection_rule,
        check_run,
        check_suite,
        create,
        delete,
        deployment,
        deployment_status,
        discussion,
        discussion_comment,
        fork,
        gollum,
        image_version,
        issue_comment,
        issues,
        label,
        merge_group,
        milestone,
        page_build,
        project,
        project_card,
        project_column,
        public,
        pull_request,
        pull_request_comment,
        pull_request_review,
        pull_request_review_comment,
        pull_request_target,
        push,
        registry_package,
        release,
        repository_dispatch,
        schedule,
        status,
        watch,
        workflow_call,
        workflow_dispatch,
        workflow_run,
      ],
  }
branch-protection-rule-activity-type: { values: [created, edited, deleted] }
branch-protection-rule-activity: { values: [created, edited, deleted], items: branch-protection-rule-activity-type }
branch-protection-rule: { scalars: ["null"], maps: [{ keys: { types: branch-protection-rule-activity } }] }
check-run-activity-type: { values: [completed, created, rerequested, requested_action] }
check-run-activity: { values: [completed, created, rerequested, requested_action], items: check-run-activity-type }
check-run: { scalars: ["null"], maps: [{ keys: { types: check-run-activity } }] }
check-suite-activity-type: { values: [completed] }
check-suite-activity: { values: [completed], items: check-suite-activity-type }
check-suite: { scalars: ["null"], maps: [{ keys: { types: check-suite-activity } }] }
create: { scalars: ["null"] }
discussion-activity-type:
  {
    values:
      [
        created,
        edited,
        deleted,
        transferred,
        pinned,
        unpinned,
        labeled,
        unlabeled,
        locked,
        unlocked,
        category_changed,
        answered,
        unanswered,
      ],
  }
discussion-activity:
  {
    values:
      [
        created,
        edited,
        deleted,
        transferred,
        pinned,
        unpinned,
        labeled,
        unlabeled,
        locked,
        unlocked,
        category_changed,
        answered,
        unanswered,
      ],
    items: discussion-activity-type,
  }
discussion: { scalars: ["null"], maps: [{ keys: { types: discussion-activity } }] }
image-version-activity-type: { values: [created, ready, deleted] }
image-version-activity: { values: [created, ready, deleted], items: image-version-activity-type }
non-empty-string: { scalars: [filled] }
event-names: { scalars: [filled], items: non-empty-string }
image-version:
  { scalars: ["null"], maps: [{ keys: { types: image-version-activity, names: event-names, versions: event-names } }] }
issues-activity-type:
  {
    values:
      [
        opened,
        edited,
        deleted,
        transferred,
        pinned,
        unpinned,
        closed,
        reopened,
        assigned,
        unassigned,
        labeled,
        unlabeled,
        locked,
        unlocked,
        milestoned,
        demilestoned,
        field_added,
        field_removed,
        typed,
        untyped,
      ],
  }
issues-activity:
  {
    values:
      [
        opened,
        edited,
        deleted,
        transferred,
        pinned,
        unpinned,
        closed,
        reopened,
        assigned,
        unassigned,
        labeled,
        unlabeled,
        locked,
        unlocked,
        milestoned,
        demilestoned,
        field_added,
        field_removed,
        typed,
        untyped,
      ],
    items: issues-activity-type,
  }
issues: { scalars: ["null"], maps: [{ keys: { types: issues-activity } }] }
merge-group-activity-type: { values: [checks_requested] }
merge-group-activity: { values: [checks_requested], items: merge-group-activity-type }
merge-group:
  {
    scalars: ["null"],
    maps: [{ keys: { types: merge-group-activity, branches: event-names, branches-ignore: event-names } }],
  }
milestone-activity-type: { values: [created, closed, opened, edited, deleted] }
milestone-activity: { values: [created, closed, opened, edited, deleted], items: milestone-activity-type }
milestone: { scalars: ["null"], maps: [{ keys: { types: milestone-activity } }] }
project-activity-type: { values: [created, closed, reopened, edited, deleted] }
project-activity: { values: [created, closed, reopened, edited, deleted], items: project-activity-type }
project: { scalars: ["null"], maps: [{ keys: { types: project-activity } }] }
project-card-activity-type: { values: [created, moved, converted, edited, deleted] }
project-card-activity: { values: [created, moved, converted, edited, deleted], items: project-card-activity-type }
project-card: { scalars: ["null"], maps: [{ keys: { types: project-card-activity } }] }
project-column-activity-type: { values: [created, updated, moved, deleted] }
project-column-activity: { values: [created, updated, moved, deleted], items: project-column-activity-type }
project-column: { scalars: ["null"], maps: [{ keys: { types: project-column-activity } }] }
pull-request-activity-type:
  {
    values:
      [
        assigned,
        unassigned,
        labeled,
        unlabeled,
        opened,
        edited,
        closed,
        reopened,
        synchronize,
        converted_to_draft,
        locked,
        unlocked,
        enqueued,
        dequeued,
        milestoned,
        demilestoned,
        ready_for_review,
        review_requested,
        review_request_removed,
        auto_merge_enabled,
        auto_merge_disabled,
        stacked,
      ],
  }
pull-request-activity:
  {
    values:
      [
        assigned,
        unassigned,
        labeled,
        unlabeled,
        opened,
        edited,
        closed,
        reopened,
        synchronize,
        converted_to_draft,
        locked,
        unlocked,
        enqueued,
        dequeued,
        milestoned,
        demilestoned,
        ready_for_review,
        review_requested,
        review_request_removed,
        auto_merge_enabled,
        auto_merge_disabled,
        stacked,
      ],
    items: pull-request-activity-type,
  }
pull-request:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              types: pull-request-activity,
              branches: event-names,
              branches-ignore: event-names,
              paths: event-names,
              paths-ignore: event-names,
            },
        },
      ],
  }
pull-request-review-activity-type: { values: [submitted, edited, dismissed] }
pull-request-review-activity: { values: [submitted, edited, dismissed], items: pull-request-review-activity-type }
pull-request-review: { scalars: ["null"], maps: [{ keys: { types: pull-request-review-activity } }] }
push:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              branches: event-names,
              branches-ignore: event-names,
              tags: event-names,
              tags-ignore: event-names,
              paths: event-names,
              paths-ignore: event-names,
            },
        },
      ],
  }
registry-package-activity-type: { values: [published, updated] }
registry-package-activity: { values: [published, updated], items: registry-package-activity-type }
registry-package: { scalars: ["null"], maps: [{ keys: { types: registry-package-activity } }] }
release-activity-type: { values: [published, unpublished, created, edited, deleted, prereleased, released] }
release-activity:
  { values: [published, unpublished, created, edited, deleted, prereleased, released], items: release-activity-type }
release: { scalars: ["null"], maps: [{ keys: { types: release-activity } }] }
sequence-of-non-empty-string: { items: non-empty-string }
repository-dispatch: { scalars: ["null"], maps: [{ keys: { types: sequence-of-non-empty-string } }] }
cron-mapping: { maps: [{ keys: { cron: non-empty-string, timezone: non-empty-string }, required: [cron] }] }
schedule: { items: cron-mapping }
watch-activity-type: { values: [started] }
watch-activity: { values: [started], items: watch-activity-type }
watch: { scalars: ["null"], maps: [{ keys: { types: watch-activity } }] }
string: { scalars: [string] }
workflow-call-input-type: { values: [string, boolean, number] }
boolean: { scalars: [boolean] }
workflow-call-input-default: { context: [github, inputs, vars], scalars: [string, boolean, number] }
workflow-call-input-definition:
  {
    maps:
      [
        {
          keys:
            {
              description: string,
              type: workflow-call-input-type,
              required: boolean,
              default: workflow-call-input-default,
            },
          required: [type],
        },
      ],
  }
workflow-call-inputs: { maps: [{ rest: workflow-call-input-definition }] }
workflow-call-secret-definition: { scalars: ["null"], maps: [{ keys: { description: string, required: boolean } }] }
workflow-call-secrets: { maps: [{ rest: workflow-call-secret-definition }] }
workflow-output-context: { context: [github, inputs, vars, jobs], scalars: [string] }
workflow-call-output-definition:
  { maps: [{ keys: { description: string, value: workflow-output-context }, required: [value] }] }
workflow-call-outputs: { maps: [{ rest: workflow-call-output-definition }] }
workflow-call:
  {
    scalars: ["null"],
    maps: [{ keys: { inputs: workflow-call-inputs, secrets: workflow-call-secrets, outputs: workflow-call-outputs } }],
  }
workflow-dispatch-input-type: { values: [string, boolean, number, environment, choice] }
workflow-dispatch-input-default: { scalars: [string, boolean, number] }
sequence-of-string: { items: string }
workflow-dispatch-input:
  {
    maps:
      [
        {
          keys:
            {
              description: string,
              type: workflow-dispatch-input-type,
              required: boolean,
              default: workflow-dispatch-input-default,
              options: sequence-of-string,
            },
        },
      ],
  }
workflow-dispatch-inputs: { maps: [{ rest: workflow-dispatch-input }] }
workflow-dispatch: { scalars: ["null"], maps: [{ keys: { inputs: workflow-dispatch-inputs } }] }
workflow-run-activity-type: { values: [requested, completed, in_progress] }
workflow-run-activity: { values: [requested, completed, in_progress], items: workflow-run-activity-type }
workflow-run:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              types: workflow-run-activity,
              workflows: event-names,
              branches: event-names,
              branches-ignore: event-names,
            },
        },
      ],
  }
on-strict:
  {
    values:
      [
        branch_protection_rule,
        check_run,
        check_suite,
        create,
        delete,
        deployment,
        deployment_status,
        discussion,
        discussion_comment,
        fork,
        gollum,
        image_version,
        issue_comment,
        issues,
        label,
        merge_group,
        milestone,
        page_build,
        project,
        project_card,
        project_column,
        public,
        pull_request,
        pull_request_comment,
        pull_request_review,
        pull_request_review_comment,
        pull_request_target,
        push,
        registry_package,
        release,
        repository_dispatch,
        schedule,
        status,
        watch,
        workflow_call,
        workflow_dispatch,
        workflow_run,
      ],
    items: on-string-strict,
    maps:
      [
        {
          keys:
            {
              branch_protection_rule: branch-protection-rule,
              check_run: check-run,
              check_suite: check-suite,
              create: create,
              delete: create,
              deployment: create,
              deployment_status: create,
              discussion: discussion,
              discussion_comment: branch-protection-rule,
              fork: create,
              gollum: create,
              image_version: image-version,
              issue_comment: branch-protection-rule,
              issues: issues,
              label: branch-protection-rule,
              merge_group: merge-group,
              milestone: milestone,
              page_build: create,
              project: project,
              project_card: project-card,
              project_column: project-column,
              public: create,
              pull_request: pull-request,
              pull_request_comment: branch-protection-rule,
              pull_request_review: pull-request-review,
              pull_request_review_comment: branch-protection-rule,
              pull_request_target: pull-request,
              push: push,
              registry_package: registry-package,
              release: release,
              repository_dispatch: repository-dispatch,
              schedule: schedule,
              status: create,
              watch: watch,
              workflow_call: workflow-call,
              workflow_dispatch: workflow-dispatch,
              workflow_run: workflow-run,
            },
        },
      ],
  }
run-name: { context: [github, inputs, vars], scalars: [string] }
workflow-defaults-run: { maps: [{ keys: { shell: non-empty-string, working-directory: non-empty-string } }] }
workflow-defaults: { maps: [{ keys: { run: workflow-defaults-run } }] }
workflow-env: { context: [github, inputs, vars, secrets], maps: [{ rest: string }] }
permission-level-any: { values: [read, write, none] }
permission-level-write-or-no-access: { values: [write, none] }
permission-level-read-or-no-access: { values: [read, none] }
permissions:
  {
    values: [read-all, write-all],
    maps:
      [
        {
          keys:
            {
              actions: permission-level-any,
              artifact-metadata: permission-level-any,
              attestations: permission-level-any,
              checks: permission-level-any,
              code-quality: permission-level-any,
              contents: permission-level-any,
              copilot-requests: permission-level-write-or-no-access,
              deployments: permission-level-any,
              discussions: permission-level-any,
              drives: permission-level-any,
              id-token: permission-level-write-or-no-access,
              issues: permission-level-any,
              models: permission-level-read-or-no-access,
              packages: permission-level-any,
              pages: permission-level-any,
              pull-requests: permission-level-any,
              repository-projects: permission-level-any,
              security-events: permission-level-any,
              statuses: permission-level-any,
              vulnerability-alerts: permission-level-read-or-no-access,
            },
        },
      ],
  }
concurrency-queue: { values: [single, max] }
workflow-concurrency:
  {
    context: [github, inputs, vars],
    scalars: [string],
    maps:
      [{ keys: { group: non-empty-string, cancel-in-progress: boolean, queue: concurrency-queue }, required: [group] }],
  }
job-if:
  {
    context: [github, inputs, vars, needs, "always(0,0)", "failure(0,MAX)", "cancelled(0,0)", "success(0,MAX)"],
    scalars: [string],
  }
number: { scalars: [number] }
matrix-filter-item: { maps: [{ rest: any }] }
matrix-filter: { items: matrix-filter-item }
sequence: { items: any }
matrix: { maps: [{ keys: { include: matrix-filter, exclude: matrix-filter }, rest: sequence }] }
strategy:
  {
    context: [github, inputs, vars, needs],
    maps: [{ keys: { fail-fast: boolean, max-parallel: number, matrix: matrix } }],
  }
string-strategy-context: { context: [github, inputs, vars, needs, strategy, matrix], scalars: [string] }
runs-on:
  {
    context: [github, inputs, vars, needs, strategy, matrix],
    scalars: [filled],
    items: non-empty-string,
    maps: [{ keys: { group: non-empty-string, labels: event-names } }],
  }
number-strategy-context: { context: [github, inputs, vars, needs, strategy, matrix], scalars: [number] }
boolean-strategy-context: { context: [github, inputs, vars, needs, strategy, matrix], scalars: [boolean] }
string-runner-context:
  { context: [github, inputs, vars, needs, strategy, matrix, secrets, steps, job, runner, env], scalars: [string] }
container-env: { maps: [{ rest: string-runner-context }] }
container-registry-credentials:
  {
    context: [github, inputs, vars, secrets, env],
    maps: [{ keys: { username: non-empty-string, password: non-empty-string } }],
  }
container:
  {
    context: [github, inputs, vars, needs, strategy, matrix],
    scalars: [string],
    maps:
      [
        {
          keys:
            {
              image: non-empty-string,
              options: string,
              env: container-env,
              ports: sequence-of-non-empty-string,
              volumes: sequence-of-non-empty-string,
              credentials: container-registry-credentials,
            },
        },
      ],
  }
services-container:
  {
    context: [github, inputs, vars, needs, strategy, matrix],
    scalars: [filled],
    maps:
      [
        {
          keys:
            {
              image: non-empty-string,
              options: string,
              env: container-env,
              ports: sequence-of-non-empty-string,
              volumes: sequence-of-non-empty-string,
              credentials: container-registry-credentials,
              entrypoint: string,
              command: string,
            },
        },
      ],
  }
services: { context: [github, inputs, vars, needs, strategy, matrix], maps: [{ rest: services-container }] }
job-env: { context: [github, inputs, vars, needs, strategy, matrix, secrets], maps: [{ rest: string }] }
string-runner-context-no-secrets:
  { context: [github, inputs, vars, needs, strategy, matrix, steps, job, runner, env], scalars: [string] }
job-environment:
  {
    context: [github, inputs, vars, needs, strategy, matrix],
    scalars: [string],
    maps:
      [
        {
          keys: { name: string-strategy-context, url: string-runner-context-no-secrets, deployment: boolean },
          required: [name],
        },
      ],
  }
job-concurrency:
  {
    context: [github, inputs, vars, needs, strategy, matrix],
    scalars: [filled],
    maps:
      [{ keys: { group: non-empty-string, cancel-in-progress: boolean, queue: concurrency-queue }, required: [group] }],
  }
job-defaults-run:
  {
    context: [github, inputs, vars, strategy, matrix, needs, env],
    maps: [{ keys: { shell: non-empty-string, working-directory: non-empty-string } }],
  }
job-defaults: { maps: [{ keys: { run: job-defaults-run } }] }
step-name:
  {
    context: [github, inputs, vars, needs, strategy, matrix, secrets, steps, job, runner, env, "hashFiles(1,255)"],
    scalars: [string],
  }
step-if:
  {
    context:
      [
        github,
        inputs,
        vars,
        needs,
        strategy,
        matrix,
        steps,
        job,
        runner,
        env,
        "always(0,0)",
        "failure(0,0)",
        "cancelled(0,0)",
        "success(0,0)",
        "hashFiles(1,255)",
      ],
    scalars: [string],
  }
step-timeout-minutes:
  {
    context: [github, inputs, vars, needs, strategy, matrix, secrets, steps, job, runner, env, "hashFiles(1,255)"],
    scalars: [number],
  }
step-continue-on-error:
  {
    context: [github, inputs, vars, needs, strategy, matrix, secrets, steps, job, runner, env, "hashFiles(1,255)"],
    scalars: [boolean],
  }
step-env:
  {
    context: [github, inputs, vars, needs, strategy, matrix, secrets, steps, job, runner, env, "hashFiles(1,255)"],
    maps: [{ rest: string }],
  }
step-wait-all-value: { scalars: ["null", boolean] }
parallel-steps: { items: steps-item }
steps-item:
  {
    maps:
      [
        {
          keys:
            {
              name: step-name,
              id: non-empty-string,
              if: step-if,
              timeout-minutes: step-timeout-minutes,
              run: step-name,
              continue-on-error: step-continue-on-error,
              env: step-env,
              working-directory: step-name,
              shell: non-empty-string,
              background: boolean,
            },
          required: [run],
        },
        {
          keys:
            {
              name: step-name,
              id: non-empty-string,
              if: step-if,
              continue-on-error: step-continue-on-error,
              timeout-minutes: step-timeout-minutes,
              uses: non-empty-string,
              with: step-env,
              env: step-env,
              background: boolean,
            },
          required: [uses],
        },
        {
          keys: { name: step-name, id: non-empty-string, continue-on-error: step-continue-on-error, wait: event-names },
          required: [wait],
        },
        {
          keys:
            {
              name: step-name,
              id: non-empty-string,
              continue-on-error: step-continue-on-error,
              wait-all: step-wait-all-value,
            },
          required: [wait-all],
        },
        {
          keys:
            {
              name: step-name,
              id: non-empty-string,
              continue-on-error: step-continue-on-error,
              cancel: non-empty-string,
            },
          required: [cancel],
        },
        { keys: { parallel: parallel-steps }, required: [parallel] },
      ],
  }
snapshot:
  {
    scalars: [filled],
    maps:
      [
        {
          keys: { image-name: non-empty-string, if: string-strategy-context, version: non-empty-string },
          required: [image-name],
        },
      ],
  }
scalar-needs-context: { context: [github, inputs, vars, needs, strategy, matrix], scalars: [string, boolean, number] }
workflow-job-with: { maps: [{ rest: scalar-needs-context }] }
scalar-needs-context-with-secrets:
  { context: [github, inputs, vars, needs, secrets, strategy, matrix], scalars: [string, boolean, number] }
workflow-job-secrets: { values: [inherit], maps: [{ rest: scalar-needs-context-with-secrets }] }
job:
  {
    maps:
      [
        {
          keys:
            {
              needs: event-names,
              if: job-if,
              strategy: strategy,
              name: string-strategy-context,
              runs-on: runs-on,
              timeout-minutes: number-strategy-context,
              cancel-timeout-minutes: number-strategy-context,
              continue-on-error: boolean-strategy-context,
              container: container,
              services: services,
              env: job-env,
              environment: job-environment,
              permissions: permissions,
              concurrency: job-concurrency,
              outputs: container-env,
              defaults: job-defaults,
              steps: parallel-steps,
              snapshot: snapshot,
            },
          required: [runs-on],
        },
        {
          keys:
            {
              name: string-strategy-context,
              uses: non-empty-string,
              with: workflow-job-with,
              secrets: workflow-job-secrets,
              needs: event-names,
              if: job-if,
              permissions: permissions,
              concurrency: job-concurrency,
              strategy: strategy,
            },
          required: [uses],
        },
      ],
  }
jobs: { maps: [{ rest: job }] }
workflow-root-strict:
  {
    maps:
      [
        {
          keys:
            {
              on: on-strict,
              name: string,
              description: string,
              run-name: run-name,
              defaults: workflow-defaults,
              env: workflow-env,
              permissions: permissions,
              concurrency: workflow-concurrency,
              jobs: jobs,
            },
          required: [on, jobs],
        },
      ],
  }
