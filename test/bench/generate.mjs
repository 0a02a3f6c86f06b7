// Repositories of a given size, for the benchmark.
import fs from 'node:fs';
import path from 'node:path';
import { library, skill, workflow } from '../support/library.mjs';
import { git } from './measure.mjs';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const sourcePath = (index) => `src/module-${index % 50}/part-${Math.floor(index / 1000)}/file-${index}.ts`;

/** One commit in the format of git fast-import. */
function commit(number, files) {
  const entries = Object.entries(files).map(([file, content]) => {
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    return `M 100644 inline ${file}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
  });
  const time = 1_750_000_000 + number * 20_000;
  return `commit refs/heads/main\ncommitter Bench <bench@example.com> ${time} +0000\ndata 7\nchange\n${entries.join('')}\n`;
}

/** `scale` multiplies the usual ten skills and three workflows. Every tenth commit touches the harness. */
export function generate(dir, { files, scale = 1, commits = 1 }) {
  const first = {
    ...library,
    ...Object.fromEntries(range(10 * scale).map((n) => [`.claude/skills/task-${n}/SKILL.md`, skill(`task-${n}`, 60)])),
    ...Object.fromEntries(
      range(3 * scale).map((n) => [`.github/workflows/suite-${n}.yml`, workflow(`npx vitest run test/suite-${n}`)]),
    ),
    ...Object.fromEntries(range(files).map((n) => [sourcePath(n), `export const value = ${n};\n`])),
  };
  const later = range(commits - 1).map((n) =>
    n % 10 === 0
      ? { '.claude/skills/renew/SKILL.md': skill('renew', 8 + n / 10) }
      : { [sourcePath(n % files)]: `export const value = -${n};\n` },
  );
  fs.mkdirSync(dir, { recursive: true });
  git(dir, ['init', '-q', '-b', 'main']);
  git(dir, ['fast-import', '--quiet'], [first, ...later].map((tree, number) => commit(number, tree)).join(''));
  git(dir, ['reset', '-q', '--hard']);
  return dir;
}

/** Stages new source files. */
export function stageFiles(dir, count) {
  fs.mkdirSync(path.join(dir, 'src/added'), { recursive: true });
  for (const n of range(count))
    fs.writeFileSync(path.join(dir, `src/added/file-${n}.ts`), `export const added = ${n};\n`);
  git(dir, ['add', 'src/added']);
}
