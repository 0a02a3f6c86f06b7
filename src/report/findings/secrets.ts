import { nameOf } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import type { SecretCause, SecretSetting } from '../../judge/secrets/index.ts';
import type { Wording } from './wording.ts';

export const secretWording: Wording<SecretSetting, SecretCause> = (harmed) => {
  const [{ fact, cause }] = harmed;
  const { path, line } = cause.at;
  if ('credential' in fact) {
    const remedy = cause.isEnvFile
      ? `Take the file out of git (git rm --cached ${shellWord(path)})`
      : 'Refer to an environment variable instead';
    return {
      message: `A credential (${fact.credential}) is written into this file.`,
      fix: `${remedy}, and revoke the credential if it was ever pushed.`,
    };
  }
  const files = harmed.flatMap((one) => ('envFile' in one.fact ? one.fact.envFile : []));
  return {
    message: `Git no longer ignores ${files.join(', ')}, so the next "git add" can commit secrets.`,
    fix: line
      ? 'Remove that line.'
      : `Put a pattern for ${[...new Set(files.map(nameOf))].join(', ')} back into ${path}.`,
  };
};
