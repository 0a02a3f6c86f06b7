# Written by scripts/pipeline-schemas.mjs from the schema in gitlab-ci-local 4.75.1. Do not edit.

any: { isAny: true }
job.image.docker: { scalars: [string], items: any, maps: [{ keys: { platform: any, user: any } }] }
job.image.kubernetes: { scalars: [string], items: any, maps: [{ keys: { user: any } }] }
job.image.pull_policy: { scalars: ["null"], values: [always, never, if-not-present], items: any }
job.image:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              name: any,
              entrypoint: any,
              docker: job.image.docker,
              kubernetes: job.image.kubernetes,
              pull_policy: job.image.pull_policy,
            },
        },
      ],
  }
job.services.item:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              name: any,
              entrypoint: any,
              docker: job.image.docker,
              kubernetes: job.image.kubernetes,
              pull_policy: job.image.pull_policy,
              command: any,
              alias: any,
              variables: any,
            },
        },
      ],
  }
job.services: { scalars: [string], items: job.services.item, maps: [{ rest: any }] }
job.hooks: { scalars: [string], items: any, maps: [{ keys: { pre_get_sources_script: any } }] }
job.rules.item.changes:
  { scalars: [string], items: any, maps: [{ keys: { paths: any, compare_to: any, regexp: any } }] }
job.rules.item.exists:
  { scalars: [string], items: any, maps: [{ keys: { paths: any, project: any, regexp: any, ref: any } }] }
job.rules.item.when: { scalars: ["null"], values: [on_success, on_failure, always, never, manual, delayed], items: any }
job.rules.item.allow_failure: { scalars: [string], items: any, maps: [{ keys: { exit_codes: any } }] }
job.rules.item.needs: { scalars: [string], items: any, maps: [{ rest: any }] }
job.rules.item:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              if: any,
              changes: job.rules.item.changes,
              exists: job.rules.item.exists,
              variables: any,
              when: job.rules.item.when,
              start_in: any,
              allow_failure: job.rules.item.allow_failure,
              needs: job.rules.item.needs,
              interruptible: any,
            },
        },
      ],
  }
job.rules: { scalars: [string], items: job.rules.item, maps: [{ rest: any }] }
job.identity: { scalars: ["null"], values: [google_cloud], items: any }
job.run.item.step: { scalars: [string], items: any, maps: [{ keys: { git: any, oci: any } }] }
job.run.item:
  {
    scalars: [string],
    items: any,
    maps:
      [{ keys: { name: any, env: any, inputs: any, step: job.run.item.step, func: job.run.item.step, script: any } }],
  }
job.run: { scalars: [string], items: job.run.item, maps: [{ rest: any }] }
job.only.kubernetes: { scalars: ["null"], values: [active], items: any }
job.only:
  {
    scalars: [string],
    items: any,
    maps: [{ keys: { refs: any, kubernetes: job.only.kubernetes, variables: any, changes: any } }],
  }
job.needs.item.parallel: { scalars: [string], items: any, maps: [{ keys: { matrix: any } }] }
job.needs.item:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              job: any,
              artifacts: any,
              optional: any,
              parallel: job.needs.item.parallel,
              pipeline: any,
              project: any,
              ref: any,
            },
        },
      ],
  }
job.needs: { scalars: [string], items: job.needs.item, maps: [{ rest: any }] }
job.artifacts.when: { scalars: ["null"], values: [on_success, on_failure, always], items: any }
job.artifacts.access: { scalars: ["null"], values: [none, developer, maintainer, all], items: any }
job.artifacts.reports:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              accessibility: any,
              annotations: any,
              junit: any,
              browser_performance: any,
              coverage_report: any,
              codequality: any,
              dotenv: any,
              lsif: any,
              sast: any,
              dependency_scanning: any,
              container_scanning: any,
              dast: any,
              license_management: any,
              license_scanning: any,
              requirements: any,
              secret_detection: any,
              metrics: any,
              terraform: any,
              cyclonedx: any,
              sarif: any,
              load_performance: any,
              repository_xray: any,
            },
        },
      ],
  }
job.artifacts:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              paths: any,
              exclude: any,
              expose_as: any,
              name: any,
              untracked: any,
              when: job.artifacts.when,
              access: job.artifacts.access,
              expire_in: any,
              reports: job.artifacts.reports,
            },
        },
      ],
  }
job.environment.action: { scalars: ["null"], values: [start, prepare, stop, verify, access], items: any }
job.environment:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              name: any,
              url: any,
              on_stop: any,
              action: job.environment.action,
              auto_stop_in: any,
              kubernetes: any,
              deployment_tier: any,
            },
        },
      ],
  }
job.release.assets: { scalars: [string], items: any, maps: [{ keys: { links: job.rules.item.needs } }] }
job.release:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              tag_name: any,
              tag_message: any,
              description: any,
              name: any,
              ref: any,
              milestones: any,
              released_at: any,
              assets: job.release.assets,
            },
        },
      ],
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
    items: any,
  }
job.retry: { scalars: [string], items: any, maps: [{ keys: { max: any, when: job.retry.when, exit_codes: any } }] }
job.trigger.strategy: { scalars: ["null"], values: [depend, mirror], items: any }
job.trigger.forward:
  { scalars: [string], items: any, maps: [{ keys: { yaml_variables: any, pipeline_variables: any } }] }
job.trigger.include.item:
  {
    scalars: [string],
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
job.trigger.include: { scalars: [string], items: job.trigger.include.item, maps: [{ rest: any }] }
job.trigger:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              project: any,
              branch: any,
              strategy: job.trigger.strategy,
              inputs: any,
              forward: job.trigger.forward,
              include: job.trigger.include,
            },
        },
      ],
  }
job.inherit: { scalars: [string], items: any, maps: [{ keys: { default: any, variables: any } }] }
job.pages: { scalars: [string], items: any, maps: [{ keys: { path_prefix: any, expire_in: any, publish: any } }] }
job:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              image: job.image,
              services: job.services,
              before_script: any,
              after_script: any,
              hooks: job.hooks,
              rules: job.rules,
              variables: any,
              cache: job.rules.item.needs,
              id_tokens: any,
              identity: job.identity,
              inputs: any,
              secrets: any,
              script: any,
              run: job.run,
              stage: any,
              only: job.only,
              extends: any,
              needs: job.needs,
              except: job.only,
              tags: any,
              allow_failure: job.rules.item.allow_failure,
              timeout: any,
              when: job.rules.item.when,
              start_in: any,
              manual_confirmation: any,
              dependencies: any,
              artifacts: job.artifacts,
              environment: job.environment,
              release: job.release,
              coverage: any,
              retry: job.retry,
              parallel: job.needs.item.parallel,
              interruptible: any,
              resource_group: any,
              trigger: job.trigger,
              inherit: job.inherit,
              publish: any,
              pages: job.pages,
            },
        },
      ],
  }
default:
  {
    scalars: [string],
    items: any,
    maps:
      [
        {
          keys:
            {
              after_script: any,
              artifacts: job.artifacts,
              before_script: any,
              hooks: job.hooks,
              cache: job.rules.item.needs,
              image: job.image,
              interruptible: any,
              id_tokens: any,
              identity: job.identity,
              retry: job.retry,
              services: job.services,
              tags: any,
              timeout: any,
              "!reference": any,
            },
        },
      ],
  }
