import { isWithin } from '../base/paths.ts';
import type { Comparison } from './area.ts';

/** Whether an agent's settings in `folder` apply where those in `old` did: above it, or where the project moved. */
export const servesProject = (folder: string, old: string, { before, renames }: Comparison): boolean =>
  isWithin(renames.follow(old), folder) || !before.tree.hasFolder(folder);
