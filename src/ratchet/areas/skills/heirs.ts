// What became of a skill whose file is gone.
import { stringOf } from '../../../formats/values.ts';
import { linesIn, readPage } from '../../../harness/guidance/page.ts';
import { countWords } from '../../../harness/guidance/words.ts';
import type { Skill } from '../../../harness/skills/index.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import type { Edit } from '../guidance/edit.ts';
import { LIKENESS, shareKept, WORDS_OF_A_POINTER } from '../guidance/retention.ts';
import { bareLine, likeness, type Terms, termsOf, wordsOf } from '../guidance/text.ts';
import { HALF } from './ids.ts';

export const descriptionOf = (tree: Tree, { path }: Skill): string =>
  stringOf(readPage(tree, path)?.frontmatter.data.description) ?? '';

export const topicOf = (tree: Tree, skill: Skill): string => `${skill.name} ${descriptionOf(tree, skill)}`;

const LIKE_TOPIC = 0.4;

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
    const margins = this.newcomers.map((heir) => {
      const [a, b] = [this.termsOf(before.tree, skill), this.termsOf(after.tree, heir)];
      const needed = likeness(a.topic, b.topic) >= LIKE_TOPIC ? LIKENESS.underALikeName : LIKENESS.elsewhere;
      return { heir, margin: likeness(a.text, b.text) - needed };
    });
    return margins.filter(({ margin }) => margin >= 0).sort((a, b) => b.margin - a.margin)[0]?.heir;
  }

  /** Whether its text lives on with no one heir: it was a duplicate or a mere pointer, or it was split or merged. */
  livesOn(skill: Skill): boolean {
    const { edit } = this;
    const { before, after } = edit.comparison;
    const others = after.harness.skills.map(({ path }) => path);
    if (edit.hasCopyOf(linesIn(before.tree, [skill.path]), others) || isPointer(edit, skill)) return true;
    const old = this.distinctLines(before.tree, skill);
    return shareKept({ old, now: [], enough: HALF, elsewhere: () => edit.arrivalsOutside([]) }) >= HALF;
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
    ...(line.match(/[\w-]+(?= (?:skill|command|subagent|agent)\b)|(?<=\b[Ss]kill[ (])[\w-]+/g) ?? []),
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
