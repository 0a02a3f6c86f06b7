// What became of a skill whose file is gone.
import { stringOf } from '../../formats/values.ts';
import { commandsNamedIn } from '../../harness/guidance/commands.ts';
import { linesIn, readPage } from '../../harness/guidance/page.ts';
import { countWords } from '../../harness/guidance/words.ts';
import type { Skill } from '../../harness/skills/index.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Edit } from '../guidance/edit.ts';
import { LIKENESS, shareKept, WORDS_OF_A_POINTER } from '../guidance/retention.ts';
import { bareLine, likeness, type Terms, termsOf, wordsOf } from '../guidance/text.ts';
import { HALF } from './ids.ts';

export const descriptionOf = (tree: Tree, { path }: Skill): string =>
  stringOf(readPage(tree, path)?.frontmatter.data.description) ?? '';

export const topicOf = (tree: Tree, skill: Skill): string => `${skill.name} ${descriptionOf(tree, skill)}`;

const LIKE_TOPIC = 0.4;

/** Half of a short skill can be the template that it was written from, so more must be found to know it again. */
const shareToBeKnownBy = ({ size }: Skill): number => (size < 200 ? 0.7 : HALF);

/** Finds heirs for the skills that one change removes. Its tables are built on first use, and once. */
export class Heirs {
  private shared?: Set<string>;
  private readonly terms = new Map<Skill, { text: Terms; topic: Terms }>();

  constructor(
    private readonly edit: Edit,
    /** The skills under a name that is new. */
    private readonly newcomers: readonly Skill[],
    /** The skills from before whose name is still there. */
    private readonly survivors: readonly Skill[],
  ) {}

  /** The new skill that is this one under another name. */
  renamed(skill: Skill): Skill | undefined {
    const { before, after } = this.edit.comparison;
    const candidates = this.newcomers.map((heir) => {
      const [a, b] = [this.termsOf(before.tree, skill), this.termsOf(after.tree, heir)];
      const sameTopic = likeness(a.topic, b.topic) >= LIKE_TOPIC;
      const needed = sameTopic ? LIKENESS.underALikeName : LIKENESS.elsewhere;
      return { heir, sameTopic, margin: likeness(a.text, b.text) - needed };
    });
    const [best] = candidates.filter(({ margin }) => margin >= 0).sort((a, b) => b.margin - a.margin);
    if (!best || best.sameTopic) return best?.heir;
    const [old, now] = [this.distinctLines(before.tree, skill), linesIn(after.tree, best.heir.files)];
    const enough = shareToBeKnownBy(skill);
    return shareKept({ old, now, enough }) >= enough ? best.heir : undefined;
  }

  /** Whether its text lives on with no one heir: it was a duplicate or a mere pointer, or it was split or merged. */
  livesOn(skill: Skill): boolean {
    const { edit } = this;
    const { before, after } = edit.comparison;
    // Two skills from one template differ in little but their commands, and then neither is the other's copy.
    const commandsIn = (tree: Tree, path: string): string[] => commandsNamedIn(tree, path).map(({ text }) => text);
    const commands = commandsIn(before.tree, skill.path);
    const others = after.harness.skills
      .filter(({ name, path }) => {
        const theirs = commandsIn(after.tree, path);
        const own = commands.filter((command) => !theirs.includes(command.replaceAll(skill.name, name)));
        return name === skill.name || own.every((command) => theirs.includes(command));
      })
      .map(({ path }) => path);
    if (edit.hasCopyOf(linesIn(before.tree, [skill.path]), others) || isPointer(edit, skill)) return true;
    const old = this.distinctLines(before.tree, skill);
    const enough = shareToBeKnownBy(skill);
    return shareKept({ old, now: [], enough, elsewhere: () => edit.arrivalsOutside([]) }) >= enough;
  }

  /** A skill's lines, less those that others have too: a shared template makes no two skills the same. */
  private distinctLines(tree: Tree, skill: Skill): string[] {
    const paths = this.survivors.map(({ path }) => path);
    const shared = this.shared ?? new Set(linesIn(this.edit.comparison.before.tree, paths).map(bareLine));
    this.shared = shared;
    const lines = linesIn(tree, skill.files);
    const distinct = lines.filter((line) => !shared.has(bareLine(line)));
    return countWords(distinct) > 0 ? distinct : lines;
  }

  private termsOf(tree: Tree, skill: Skill): { text: Terms; topic: Terms } {
    const terms = this.terms.get(skill) ?? {
      text: termsOf(wordsOf(this.distinctLines(tree, skill))),
      topic: termsOf(wordsOf([topicOf(tree, skill)])),
    };
    this.terms.set(skill, terms);
    return terms;
  }
}

/** The other skills that a text sends its reader to by name. */
export function skillsNamedIn(lines: readonly string[], skills: readonly Skill[]): Skill[] {
  const names = lines.flatMap((line) => [
    ...(line.match(/(?<=[/$`*"':@])[\w-]+/g) ?? []),
    ...(line.match(/(?<![\w-])[\w-]+(?= (?:skill|command|subagent|agent)\b)|(?<=\b[Ss]kill[ (])[\w-]+/g) ?? []),
  ]);
  const named = new Set(names);
  return skills.filter(({ name }) => named.has(name));
}

function isPointer(edit: Edit, skill: Skill): boolean {
  const lines = linesIn(edit.comparison.before.tree, skill.files);
  const others = edit.comparison.before.harness.skills.filter(({ name }) => name !== skill.name);
  const targets = [...skillsNamedIn(lines, others), ...others.filter(({ path }) => skill.documents.includes(path))];
  return countWords(lines) < WORDS_OF_A_POINTER && new Set(targets.map(({ name }) => name)).size === 1;
}
