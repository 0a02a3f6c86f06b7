# Written by scripts/pipeline-schemas.mjs from the schema in gitlab-ci-local 4.75.1. Do not edit.

any: { isAny: true }
job.image.name: { scalars: ["null", string] }
job.image.entrypoint: { scalars: ["null"], items: any }
job.image.docker: { scalars: ["null"], maps: [{ keys: { platform: job.image.name, user: job.image.name } }] }
job.image.kubernetes.user: { scalars: ["null", string, number] }
job.image.kubernetes: { scalars: ["null"], maps: [{ keys: { user: job.image.kubernetes.user } }] }
job.image.pull_policy.item: { scalars: ["null"], values: [always, never, if-not-present], items: any }
job.image.pull_policy: { scalars: ["null"], values: [always, never, if-not-present], items: job.image.pull_policy.item }
job.image:
  {
    scalars: ["null", string],
    maps:
      [
        {
          keys:
            {
              name: job.image.name,
              entrypoint: job.image.entrypoint,
              docker: job.image.docker,
              kubernetes: job.image.kubernetes,
              pull_policy: job.image.pull_policy,
            },
        },
      ],
  }
job.services.item.docker: { scalars: ["null"], maps: [{ keys: { platform: any, user: any } }] }
job.services.item.kubernetes: { scalars: ["null"], maps: [{ keys: { user: any } }] }
job.services.item.command: { scalars: ["null", string], items: any }
job.services.item.variables: { scalars: ["null"], maps: [{ rest: any }] }
job.services.item:
  {
    scalars: ["null", string],
    items: any,
    maps:
      [
        {
          keys:
            {
              name: job.image.name,
              entrypoint: job.image.entrypoint,
              docker: job.services.item.docker,
              kubernetes: job.services.item.kubernetes,
              pull_policy: job.image.pull_policy.item,
              command: job.services.item.command,
              alias: job.image.name,
              variables: job.services.item.variables,
            },
        },
      ],
  }
job.services: { scalars: ["null"], items: job.services.item }
job.before_script.item: { scalars: ["null", string], items: job.services.item.command }
job.before_script: { scalars: ["null", string], items: job.before_script.item }
job.hooks: { scalars: ["null"], maps: [{ keys: { pre_get_sources_script: job.before_script.item } }] }
job.rules.item.changes:
  { scalars: ["null"], items: any, maps: [{ keys: { paths: any, compare_to: any, regexp: any } }] }
job.rules.item.exists:
  { scalars: ["null"], items: any, maps: [{ keys: { paths: any, project: any, regexp: any, ref: any } }] }
job.rules.item.when: { scalars: ["null"], values: [on_success, on_failure, always, never, manual, delayed] }
job.rules.item.allow_failure: { scalars: ["null", boolean], maps: [{ keys: { exit_codes: any } }] }
job.rules.item.interruptible: { scalars: ["null", boolean] }
job.rules.item:
  {
    scalars: ["null", string],
    items: job.services.item.command,
    maps:
      [
        {
          keys:
            {
              if: job.image.name,
              changes: job.rules.item.changes,
              exists: job.rules.item.exists,
              variables: job.services.item.variables,
              when: job.rules.item.when,
              start_in: job.image.name,
              allow_failure: job.rules.item.allow_failure,
              needs: job.image.entrypoint,
              interruptible: job.rules.item.interruptible,
            },
        },
      ],
  }
job.rules: { scalars: ["null"], items: job.rules.item }
job.cache.item: { scalars: ["null"], items: any, maps: [{ rest: any }] }
job.cache: { scalars: ["null"], items: job.cache.item, maps: [{ rest: any }] }
job.identity: { scalars: ["null"], values: [google_cloud] }
job.run.item.step: { scalars: ["null", string], maps: [{ keys: { git: any, oci: any } }] }
job.run.item:
  {
    scalars: ["null"],
    items: any,
    maps:
      [
        {
          keys:
            {
              name: job.image.name,
              env: job.services.item.variables,
              inputs: job.services.item.variables,
              step: job.run.item.step,
              func: job.run.item.step,
              script: job.image.name,
            },
        },
      ],
  }
job.run: { scalars: ["null"], items: job.run.item }
job.only.refs: { scalars: ["null"], items: job.services.item.command }
job.only.kubernetes: { scalars: ["null"], values: [active] }
job.only:
  {
    scalars: ["null"],
    items: job.services.item.command,
    maps:
      [
        {
          keys:
            { refs: job.only.refs, kubernetes: job.only.kubernetes, variables: job.only.refs, changes: job.only.refs },
        },
      ],
  }
job.needs.item.parallel: { scalars: ["null"], maps: [{ keys: { matrix: any } }] }
job.needs.item:
  {
    scalars: ["null", string],
    items: job.services.item.command,
    maps:
      [
        {
          keys:
            {
              job: job.image.name,
              artifacts: job.rules.item.interruptible,
              optional: job.rules.item.interruptible,
              parallel: job.needs.item.parallel,
              pipeline: job.image.name,
              project: job.image.name,
              ref: job.image.name,
            },
        },
      ],
  }
job.needs: { scalars: ["null"], items: job.needs.item }
job.tags: { scalars: ["null"], items: job.before_script.item }
job.allow_failure.exit_codes.item: { scalars: ["null", number], items: any }
job.allow_failure.exit_codes: { scalars: ["null", number], items: job.allow_failure.exit_codes.item }
job.allow_failure: { scalars: ["null", boolean], maps: [{ keys: { exit_codes: job.allow_failure.exit_codes } }] }
job.artifacts.when: { scalars: ["null"], values: [on_success, on_failure, always] }
job.artifacts.access: { scalars: ["null"], values: [none, developer, maintainer, all] }
job.artifacts.reports:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              accessibility: job.image.name,
              annotations: job.image.name,
              junit: job.services.item.command,
              browser_performance: job.image.name,
              coverage_report: job.services.item.variables,
              codequality: job.services.item.command,
              dotenv: job.services.item.command,
              lsif: job.services.item.command,
              sast: job.services.item.command,
              dependency_scanning: job.services.item.command,
              container_scanning: job.services.item.command,
              dast: job.services.item.command,
              license_management: job.services.item.command,
              license_scanning: job.services.item.command,
              requirements: job.services.item.command,
              secret_detection: job.services.item.command,
              metrics: job.services.item.command,
              terraform: job.services.item.command,
              cyclonedx: job.services.item.command,
              sarif: job.services.item.command,
              load_performance: job.services.item.command,
              repository_xray: job.services.item.command,
            },
        },
      ],
  }
job.artifacts:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              paths: job.only.refs,
              exclude: job.only.refs,
              expose_as: job.image.name,
              name: job.image.name,
              untracked: job.rules.item.interruptible,
              when: job.artifacts.when,
              access: job.artifacts.access,
              expire_in: job.image.name,
              reports: job.artifacts.reports,
            },
        },
      ],
  }
job.environment.action: { scalars: ["null"], values: [start, prepare, stop, verify, access] }
job.environment:
  {
    scalars: ["null", string],
    maps:
      [
        {
          keys:
            {
              name: job.image.name,
              url: job.image.name,
              on_stop: job.image.name,
              action: job.environment.action,
              auto_stop_in: job.image.name,
              kubernetes: job.services.item.variables,
              deployment_tier: job.image.name,
            },
        },
      ],
  }
job.release.assets: { scalars: ["null"], maps: [{ keys: { links: job.image.entrypoint } }] }
job.release:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              tag_name: job.image.name,
              tag_message: job.image.name,
              description: job.image.name,
              name: job.image.name,
              ref: job.image.name,
              milestones: job.only.refs,
              released_at: job.image.name,
              assets: job.release.assets,
            },
        },
      ],
  }
job.retry.max: { scalars: ["null", number], range: [0, 2] }
job.retry.when.item:
  {
    scalars: ["null"],
    values:
      [
        always,
        unknown_failure,
        script_failure,
        api_failure,
        stuck_or_timeout_failure,
        stuck_pending_with_matching_runners,
        stuck_pending_no_matching_runners,
        no_updates_running,
        no_updates_canceling,
        runner_system_failure,
        runner_configuration_error,
        runner_external_dependency_failure,
        runner_interrupted,
        runner_unsupported,
        stale_schedule,
        job_execution_timeout,
        server_timeout_running,
        server_timeout_canceling,
        archived_failure,
        unmet_prerequisites,
        scheduler_failure,
        data_integrity_failure,
      ],
    items: any,
  }
job.retry.when:
  {
    scalars: ["null"],
    values:
      [
        always,
        unknown_failure,
        script_failure,
        api_failure,
        stuck_or_timeout_failure,
        stuck_pending_with_matching_runners,
        stuck_pending_no_matching_runners,
        no_updates_running,
        no_updates_canceling,
        runner_system_failure,
        runner_configuration_error,
        runner_external_dependency_failure,
        runner_interrupted,
        runner_unsupported,
        stale_schedule,
        job_execution_timeout,
        server_timeout_running,
        server_timeout_canceling,
        archived_failure,
        unmet_prerequisites,
        scheduler_failure,
        data_integrity_failure,
      ],
    items: job.retry.when.item,
  }
job.retry:
  {
    scalars: ["null", number],
    range: [0, 2],
    maps: [{ keys: { max: job.retry.max, when: job.retry.when, exit_codes: job.allow_failure.exit_codes } }],
  }
job.parallel.matrix: { scalars: ["null"], items: job.cache.item }
job.parallel: { scalars: ["null", number], range: [1, 200], maps: [{ keys: { matrix: job.parallel.matrix } }] }
job.trigger.strategy: { scalars: ["null"], values: [depend, mirror] }
job.trigger.forward:
  {
    scalars: ["null"],
    maps:
      [{ keys: { yaml_variables: job.rules.item.interruptible, pipeline_variables: job.rules.item.interruptible } }],
  }
job.trigger.include.item:
  {
    scalars: ["null"],
    items: any,
    maps:
      [
        {
          keys:
            {
              local: any,
              inputs: any,
              template: any,
              artifact: any,
              job: any,
              project: any,
              ref: any,
              file: any,
              component: any,
              remote: any,
            },
        },
      ],
  }
job.trigger.include: { scalars: ["null", string], items: job.trigger.include.item }
job.trigger:
  {
    scalars: ["null", string],
    maps:
      [
        {
          keys:
            {
              project: job.image.name,
              branch: job.image.name,
              strategy: job.trigger.strategy,
              inputs: job.services.item.variables,
              forward: job.trigger.forward,
              include: job.trigger.include,
            },
        },
      ],
  }
job.inherit.default.item:
  {
    scalars: ["null"],
    values: [after_script, artifacts, before_script, cache, image, interruptible, retry, services, tags, timeout],
    items: any,
  }
job.inherit.default: { scalars: ["null", boolean], items: job.inherit.default.item }
job.inherit.variables: { scalars: ["null", boolean], items: job.services.item.command }
job.inherit: { scalars: ["null"], maps: [{ keys: { default: job.inherit.default, variables: job.inherit.variables } }] }
job.pages:
  {
    scalars: ["null", boolean],
    maps: [{ keys: { path_prefix: job.image.name, expire_in: job.image.name, publish: job.image.name } }],
  }
job:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              image: job.image,
              services: job.services,
              before_script: job.before_script,
              after_script: job.before_script,
              hooks: job.hooks,
              rules: job.rules,
              variables: job.services.item.variables,
              cache: job.cache,
              id_tokens: job.services.item.variables,
              identity: job.identity,
              inputs: job.services.item.variables,
              secrets: job.services.item.variables,
              script: job.before_script,
              run: job.run,
              stage: job.before_script.item,
              only: job.only,
              extends: job.before_script.item,
              needs: job.needs,
              except: job.only,
              tags: job.tags,
              allow_failure: job.allow_failure,
              timeout: job.image.name,
              when: job.rules.item.when,
              start_in: job.image.name,
              manual_confirmation: job.image.name,
              dependencies: job.only.refs,
              artifacts: job.artifacts,
              environment: job.environment,
              release: job.release,
              coverage: job.image.name,
              retry: job.retry,
              parallel: job.parallel,
              interruptible: job.rules.item.interruptible,
              resource_group: job.image.name,
              trigger: job.trigger,
              inherit: job.inherit,
              publish: job.image.name,
              pages: job.pages,
            },
        },
      ],
  }
default:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            {
              after_script: job.before_script,
              artifacts: job.artifacts,
              before_script: job.before_script,
              hooks: job.hooks,
              cache: job.cache,
              image: job.image,
              interruptible: job.rules.item.interruptible,
              id_tokens: job.services.item.variables,
              identity: job.identity,
              retry: job.retry,
              services: job.services,
              tags: job.tags,
              timeout: job.image.name,
              "!reference": job.only.refs,
            },
        },
      ],
  }
workflow.auto_cancel.on_job_failure: { scalars: ["null"], values: [none, all] }
workflow.auto_cancel.on_new_commit: { scalars: ["null"], values: [conservative, interruptible, none] }
workflow.auto_cancel:
  {
    scalars: ["null"],
    maps:
      [
        {
          keys:
            { on_job_failure: workflow.auto_cancel.on_job_failure, on_new_commit: workflow.auto_cancel.on_new_commit },
        },
      ],
  }
workflow.rules.item.when: { scalars: ["null"], values: [always, never] }
workflow.rules.item.auto_cancel: { scalars: ["null"], maps: [{ keys: { on_job_failure: any, on_new_commit: any } }] }
workflow.rules.item:
  {
    scalars: ["null"],
    items: job.services.item.command,
    maps:
      [
        {
          keys:
            {
              if: job.image.name,
              changes: job.rules.item.changes,
              exists: job.rules.item.exists,
              variables: job.services.item.variables,
              when: workflow.rules.item.when,
              auto_cancel: workflow.rules.item.auto_cancel,
            },
        },
      ],
  }
workflow.rules: { scalars: ["null"], items: workflow.rules.item }
workflow:
  {
    scalars: ["null"],
    maps: [{ keys: { name: job.image.name, auto_cancel: workflow.auto_cancel, rules: workflow.rules } }],
  }
variables: { scalars: ["null"], maps: [{ rest: any }] }
