import fs from 'node:fs';
import path from 'node:path';
import { PROJECT, Repo } from './repo.ts';

export function fixtureFolder(level) {
  const folder = path.join(PROJECT, 'fixtures');
  return path.join(
    folder,
    fs.readdirSync(folder).find((name) => name.startsWith(`l${level}-`)),
  );
}

/** A repository whose one commit is the fixture of a level. */
export function repoAt(level) {
  const repo = Repo.create();
  fs.cpSync(fixtureFolder(level), repo.dir, { recursive: true });
  return repo.commitUnguarded('Start');
}
