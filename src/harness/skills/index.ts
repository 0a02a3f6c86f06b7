import { derived } from '../../snapshot/tree.ts';
import { findPlaces, type Kind } from './locations.ts';
import { readSkillFile, type SkillFile } from './skill-file.ts';
import { hiddenBySettings } from './switches.ts';

/** One file. A skill that is copied for several tools has an entry for each copy; one that is linked has one. */
export interface Skill extends SkillFile {
  kind: Kind;
  /** That of its folder or its file. */
  name: string;
  /** With links followed. */
  path: string;
  /** The project or plugin folder that it belongs to. */
  project: string;
  /** The folders through which tools find it, such as ".claude" or ".rulesync"; '' for a plugin. */
  toolFolders: string[];
}

export const readSkills = derived('skills', (tree): Skill[] => {
  const skills = new Map<string, Skill>();
  for (const place of findPlaces(tree)) {
    const { kind, name, project, toolFolder } = place;
    const path = tree.realPath(place.path);
    // Asking by the path with its links is what reports a broken one.
    const file = tree.has(place.path) || tree.text(place.path) ? readSkillFile(tree, path, project) : null;
    if (!file) continue;
    const skill = skills.get(path) ?? { ...file, kind, name, path, project, toolFolders: [] };
    const hidden = [...skill.hidden, ...hiddenBySettings(tree, place, [name, file.title ?? name])];
    skills.set(path, { ...skill, hidden, toolFolders: [...new Set([...skill.toolFolders, toolFolder])] });
  }
  return [...skills.values()];
});
