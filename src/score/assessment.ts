// All that the score command needs of a snapshot, as one cached result.
import type { Problem } from '../formats/validate.ts';
import { readParts } from '../harness/harness.ts';
import type { ScoreConfigReading } from '../harness/project/score-config.ts';
import type { Tree } from '../snapshot/tree.ts';
import { pathsOf } from './checks/outcome.ts';
import { SCORED_PARTS, type Score, scoreOf } from './score.ts';

export interface Scored {
  score: Score;
  /** The files that agents load. */
  agentFiles: string[];
  settings: ScoreConfigReading;
  /** What is wrong with the guard's own config. */
  policyProblem?: Problem;
}

/** @param off The checks that are turned off, as JSON, in place of those that the snapshot's own settings name. */
export function readScored(tree: Tree, off?: string): Scored {
  const harness = readParts(tree, SCORED_PARTS);
  const { context, skills, agentHooks, secrets, project, policy } = harness;
  return {
    score: scoreOf(off ? { ...harness, project: { ...project, off: JSON.parse(off) } } : harness),
    agentFiles: pathsOf([...context.roots, ...context.rules, ...skills, ...agentHooks.configs, ...secrets.mcpConfigs]),
    settings: { config: project.config, off: project.off, problem: project.problem },
    policyProblem: policy.problem,
  };
}
