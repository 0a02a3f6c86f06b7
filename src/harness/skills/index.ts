import { derived } from '../../snapshot/tree.ts';
import type { Guide } from '../facts/guidance.ts';
import { findPlaces, type Kind } from './locations.ts';
import { readSkillFile, type SkillFile } from './skill-file.ts';
import { hiddenBySettings } from './switches.ts';

/** One file. A skill that is copied for several tools has an entry for each copy; one that is linked has one. */
export interface Skill extends Guide, SkillFile {
  kind: Kind;
  /** An agent finds it by itself. One in a plain `skills/` folder waits for somebody to install it. */
  isFound: boolean;
  /** The folders through which tools find it, such as ".claude" or ".rulesync"; '' for a plugin. */
  toolFolders: string[];
}

export const isSkill = (guide: Guide): guide is Skill => 'toolFolders' in guide;

export const readSkills = derived('skills', (tree): Skill[] => {
  const skills = new Map<string, Skill>();
  for (const place of findPlaces(tree)) {
    const { kind, name, project, toolFolder } = place;
    const path = tree.realPath(place.path);
    // Asking by the path with its links is what reports a broken one.
    const file = tree.has(place.path) || tree.text(place.path) ? readSkillFile(tree, path, project) : null;
    if (!file) continue;
    const skill = skills.get(path) ?? { ...file, kind, name, path, project, toolFolders: [], isFound: false };
    const hidden = [...skill.hidden, ...hiddenBySettings(tree, place, [name, file.title ?? name])];
    const toolFolders = [...new Set([...skill.toolFolders, toolFolder])];
    skills.set(path, { ...skill, hidden, toolFolders, isFound: skill.isFound || !place.hasNoManifest });
  }
  return [...skills.values()];
});
