import { derived } from '../../snapshot/tree.ts';
import { anyOwn } from '../discover.ts';
import { type Ecosystem, readEcosystems } from './ecosystems.ts';
import { type Housekeeping, KNOWN } from './known.ts';
import { readScoreConfig, type ScoreConfigReading } from './score-config.ts';
import { readTools, type Tool } from './tools.ts';

/** Its `config`, `off` and `problem` are those of `.harness-score.json`. */
export interface Project extends ScoreConfigReading {
  ecosystems: Ecosystem[];
  tools: Tool[];
  /** The root files of each kind. */
  files: Record<Housekeeping, string[]>;
  /** Any one of the test files. */
  testFile: string | null;
}

const readHousekeeping = derived(
  'housekeeping',
  (tree) =>
    Object.fromEntries(
      Object.entries(KNOWN.files).map(([kind, globs]) => [kind, tree.glob(globs)]),
    ) as Project['files'],
);

const readTestFile = derived('test-file', (tree) => anyOwn(tree, KNOWN.testFiles) ?? null);

/** What the score needs beyond the other readers: ecosystems, tools, housekeeping files, `.harness-score.json`. */
export const readProject = derived(
  'project',
  (tree): Project => ({
    ...readScoreConfig(tree),
    ecosystems: readEcosystems(tree),
    tools: readTools(tree),
    files: readHousekeeping(tree),
    testFile: readTestFile(tree),
  }),
);
