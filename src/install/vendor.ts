// The running guard as a tarball in the repository, for a CI that has nowhere else to get it from.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GUARD_FOLDER } from '../base/guard-paths.ts';
import { bundleFiles, ENTRY } from './bundle-copy.ts';
import { namesIn } from './file-state.ts';
import type { Plan } from './plan.ts';

const BLOCK_BYTES = 512;
/** As in the published package, so that the CI job can start either. */
const BIN = 'bin/harness-guard.cjs';
const IGNORE_FILE = `${GUARD_FOLDER}/.gitignore`;
/** Most Node projects ignore *.tgz. */
const NOT_IGNORED = '!harness-guard-*.tgz\n';

export const isVendored = (source: string): boolean => source.startsWith(`./${GUARD_FOLDER}/`);

/** One file of a ustar archive, with no owner and no time, so that the same guard gives the same bytes. */
function tarEntry(name: string, content: Buffer): Buffer {
  const octal = (value: number, digits: number): string => `${value.toString(8).padStart(digits, '0')}\0`;
  const header = Buffer.alloc(BLOCK_BYTES);
  header.write(`package/${name}`);
  header.write(
    [octal(0o644, 7), octal(0, 7), octal(0, 7), octal(content.length, 11), octal(0, 11), '        0'].join(''),
    100,
  );
  header.write('ustar\x0000', 257);
  header.write(
    octal(
      header.reduce((sum, byte) => sum + byte, 0),
      6,
    ),
    148,
  );
  return Buffer.concat([header, content, Buffer.alloc(-content.length & (BLOCK_BYTES - 1))]);
}

function tarballOf(bundle: string): Buffer {
  const manifest = { name: 'harness-guard', version: VERSION, license: 'MIT', bin: { 'harness-guard': BIN } };
  return gzipSync(
    Buffer.concat([
      tarEntry('package.json', Buffer.from(JSON.stringify(manifest))),
      tarEntry(BIN, Buffer.from(`#!/usr/bin/env node\nrequire('../dist/${ENTRY}');\n`)),
      ...bundleFiles(bundle).map((name) => tarEntry(`dist/${name}`, readFileSync(join(bundle, name)))),
      Buffer.alloc(2 * BLOCK_BYTES),
    ]),
  );
}

export function planVendorRemoval(plan: Plan, kept?: string): void {
  for (const name of namesIn(join(plan.top, GUARD_FOLDER))) {
    const path = `${GUARD_FOLDER}/${name}`;
    if (/^harness-guard-.*\.tgz$/.test(name) && `./${path}` !== kept) plan.write(path, undefined);
  }
  if (!(kept && isVendored(kept)) && plan.holds(IGNORE_FILE, NOT_IGNORED)) plan.write(IGNORE_FILE, undefined);
}

/** Returns the tarball as a source. Its name tells builds apart, since npx keeps what it unpacked by name. */
export function planVendoring(plan: Plan, bundle: string): string {
  const path = `${GUARD_FOLDER}/harness-guard-${VERSION}-${BUILD_ID.slice(0, 8)}.tgz`;
  if (plan.read(IGNORE_FILE) === undefined) plan.write(IGNORE_FILE, NOT_IGNORED);
  if (plan.state(path).content === undefined) plan.write(path, tarballOf(bundle));
  return `./${path}`;
}
