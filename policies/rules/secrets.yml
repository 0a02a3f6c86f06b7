secrets/credential:
  severity: block
  title: A credential is written into a harness or env file
  why: Harness files are sent to a model in every session, and history keeps whatever is committed.
  example: A GitHub token replaces "${GITHUB_TOKEN}" in .mcp.json, or a filled-in .env is added with "git add -f".
  fix: Refer to an environment variable instead, and revoke the credential if it was ever pushed.
secrets/env-not-ignored:
  severity: block
  title: Git no longer ignores env files
  why: An agent that runs "git add -A" then commits every secret in them.
  example: The ".env" line is removed from .gitignore, or "!.env" is added below it.
  fix: Put the pattern back.
