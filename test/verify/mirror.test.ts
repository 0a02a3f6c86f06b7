import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Mirror } from '../../src/verify/checkout/mirror.ts';
import { newFolder } from '../support/repo.ts';

const contentOf = (file) =>
  fs.lstatSync(file).isDirectory()
    ? Object.fromEntries(fs.readdirSync(file).map((name) => [name, contentOf(path.join(file, name))]))
    : fs.readFileSync(file, 'utf8');

const place = fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const edit = fc.tuple(fc.constantFrom('source', 'copy'), fc.constantFrom('write', 'remove', 'move'), place, place);

it('makes the copy equal to the source, whatever was done to either', () => {
  const property = fc.property(fc.array(fc.array(edit, { maxLength: 6 }), { maxLength: 4 }), (rounds) => {
    const top = newFolder();
    const [source, copy] = [`${top}/source`, `${top}/copy`];
    fs.mkdirSync(source);
    const rules = {
      within: top,
      skips: () => false,
      substituteFor() {},
      copyFile: (from, to) => fs.copyFileSync(from, to),
    };
    let count = 0;
    for (const edits of rounds) {
      for (const [side, action, one, other] of edits) {
        const file = path.join(top, side, one);
        try {
          fs.mkdirSync(path.dirname(file), { recursive: true });
          if (action === 'write') fs.writeFileSync(file, String(count++ % 10));
          else if (action === 'remove') fs.rmSync(file, { recursive: true });
          else fs.renameSync(file, path.join(top, side, other));
        } catch {
          // The edit does not fit these files.
        }
      }
      const mirror = new Mirror(`${top}/state`);
      mirror.update(source, copy, rules);
      mirror.save();
      expect(contentOf(copy)).toEqual(contentOf(source));
      // File systems keep time in ticks of up to 10 ms, and a step takes longer than that to start.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
