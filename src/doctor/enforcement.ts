import { GITLAB_CONFIG, GITLAB_JOB } from '../harness/enforcement/gitlab.ts';
import { type Enforcement, ownersOf, shownPathOf } from '../harness/enforcement/index.ts';
import { type Problem, warning } from './problem.ts';

/** What lets a pull request past the guard's job. Without a job there is nothing to get past. */
export function enforcementProblems({ jobs, ownerships, lacksInclude }: Enforcement, self: string): Problem[] {
  const exposed = jobs.flatMap(({ notes }) => notes.find(({ is }) => is !== 'unknown') ?? []);
  const problems = exposed.map(({ at }) =>
    warning(
      'ci/job-exposed',
      "A pull request can get past the guard's job without editing it.",
      `Run "${self} install --ci", and use its job as it is written.`,
      at,
    ),
  );
  if (lacksInclude)
    problems.push(
      warning(
        'ci/not-included',
        "No pipeline runs the guard's job.",
        `Add to ${GITLAB_CONFIG}: include: [{ local: ${GITLAB_JOB} }]`,
        { path: GITLAB_JOB },
      ),
    );
  const unowned = ownerships.filter((file) => ownersOf(file).length === 0);
  if (jobs.length === 0 || unowned.length === 0) return problems;
  const paths = [...new Set(unowned.map(shownPathOf))].join(', ');
  const file = unowned[0]?.file;
  return [
    ...problems,
    warning(
      'ci/no-owner',
      `No code owner reviews ${paths}, so a pull request can accept its own loss or edit the job.`,
      `Run "${self} install --ci --owner @TEAM".`,
      file ? { path: file } : undefined,
    ),
  ];
}
