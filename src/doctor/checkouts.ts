// The disk space that the verify gate keeps between pushes.
import { printable } from '../base/text.ts';
import type { Repository } from '../git/repository.ts';
import { extentOf } from '../verify/checkout/disk.ts';
import { checkoutsOf } from '../verify/checkout/store.ts';

export interface Checkouts {
  folders: { path: string; bytes: number }[];
  /** The command that removes them. */
  remove: string;
}

export async function examineCheckouts(repository: Repository, self: string): Promise<Checkouts> {
  const folders = (await checkoutsOf(repository)).map((path) => ({ path, bytes: extentOf(path).bytes }));
  return { folders, remove: `${self} verify --clean` };
}

const sizeOf = (bytes: number): string =>
  bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Math.ceil(bytes / 1e6)} MB`;

export function checkoutLines({ folders, remove }: Checkouts): string[] {
  if (folders.length === 0) return [];
  return [
    ...folders.map(({ path, bytes }) => `  The verify gate keeps a checkout of ${sizeOf(bytes)} in ${printable(path)}`),
    `  Remove with:  ${remove}`,
  ];
}
