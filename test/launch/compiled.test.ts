import fs from 'node:fs';
import { expect, it } from 'vitest';
import { recorded } from '../support/guarded.ts';
import { PROJECT } from '../support/repo.ts';

it('saves compiled code again only after a run that needed more of it', () => {
  const repo = recorded();
  const bundle = repo.path('.git/bundle');
  fs.cpSync(`${PROJECT}/dist`, bundle, { recursive: true, filter: (file) => !file.endsWith('compiled') });
  const savedAfter = (...args) => {
    expect(repo.run(process.execPath, [`${bundle}/launch.cjs`, ...args]).status).toBe(0);
    const name = fs.readdirSync(`${bundle}/compiled`).find((file) => file.startsWith('main-other'));
    return fs.readFileSync(`${bundle}/compiled/${name}`, 'latin1');
  };
  const small = savedAfter('--version');
  const large = savedAfter('baseline', 'show');
  expect(large.length).toBeGreaterThan(small.length);
  const files = () => fs.readdirSync(`${bundle}/compiled`).map((file) => fs.statSync(`${bundle}/compiled/${file}`).ino);
  const before = files();
  savedAfter('--version');
  expect(files()).toEqual(before);
});
