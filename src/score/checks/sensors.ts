import { firstFew } from '../../base/text.ts';
import type { Project } from '../../harness/project/index.ts';
import type { Job } from '../../harness/project/known.ts';
import { distinct, fail, type Outcome, type Outcomes, pass, type ScoredHarness } from './outcome.ts';

export function toolFor(job: Job, noun: string, project: Project): Outcome {
  const tools = project.tools.filter(({ does }) => does.includes(job));
  if (tools.length === 0) return fail(`No ${noun} is set up.`);
  return pass(`Found ${firstFew(tools.map(({ name }) => name))}.`, distinct(tools.flatMap(({ paths }) => paths)));
}

export function sensorChecks({ project }: ScoredHarness): Outcomes {
  return {
    'SNS-01': toolFor('test', 'test runner', project),
    'SNS-02': toolFor('lint', 'linter', project),
    'SNS-03': toolFor('types', 'type checker', project),
    'SNS-04': toolFor('format', 'formatter', project),
    'SNS-05': project.testFile ? pass('There are test files.', [project.testFile]) : fail('There is no test file.'),
  };
}
