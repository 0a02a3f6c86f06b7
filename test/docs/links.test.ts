import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT } from '../support/repo.ts';

const pages = [PROJECT, path.join(PROJECT, 'docs')].flatMap((folder) =>
  fs.readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? [path.join(folder, name)] : [])),
);
const matchesIn = (file: string, pattern: RegExp): string[] => fs.readFileSync(file, 'utf8').match(pattern) ?? [];

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page: string, link: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  if (!fs.existsSync(target)) return false;
  return !anchor || matchesIn(target, /(?<=^#+ ).*/gm).some((heading) => anchorOf(heading) === anchor);
}

it('every link in the manual leads to a file, and to a heading that it has', () => {
  const links = pages.flatMap((page) => matchesIn(page, /(?<=\]\()(?!https:)[^)]+/g).map((link) => ({ page, link })));
  expect(links).not.toEqual([]);
  expect(links.filter(({ page, link }) => !leadsSomewhere(page, link))).toEqual([]);
});
