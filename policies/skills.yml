# Where skills, commands and subagents live, below the top or any project folder.
# A skill's folder may lie in one for a group of skills, except for Claude Code.
locations:
  skill:
    - ".claude/skills/*/SKILL.md"
    - "{.agents,.agent,.cursor,.codex,.gemini,.github,.devin,.windsurf,.cline,.clinerules,.opencode,.kiro,.roo,.rulesync}/skills/{*,*/*}/SKILL.md"
    - ".opencode/skill/*/SKILL.md"
  command:
    - "{.claude,.cursor,.zed,.opencode,.roo,.rulesync}/commands/**/*.md"
    - ".opencode/command/**/*.md"
    - ".gemini/commands/**/*.toml"
    - ".github/prompts/**/*.prompt.md"
    - "{.codex,.kiro}/prompts/*.md"
    - ".continue/prompts/*"
    - "{.windsurf,.clinerules}/workflows/*.md"
    - "{.agents,.agent}/workflows/*"
  subagent:
    - "{.claude,.cursor,.gemini,.github,.opencode,.devin,.cline,.agents,.kiro}/agents/**/*.md"
    - ".opencode/agent/**/*.md"
    - ".github/chatmodes/*.chatmode.md"
    - ".codex/agents/*.toml"
    - ".kiro/agents/*.json"
    - ".rulesync/subagents/*.md"

# A plugin keeps them in plain folders beside its manifest. At the top, `skills/` needs no manifest.
plugins:
  manifests: "{.claude-plugin/plugin.json,.cursor-plugin/plugin.json,.codex-plugin/plugin.json,gemini-extension.json}"
  skill: ["skills/{*,*/*}/SKILL.md"]
  command: ["commands/**/*.{md,toml}"]
  subagent: ["agents/*.md"]

# A group of skills with such a name is on the shelf.
shelved: "^[._]*(archived?|disabled|deprecated|retired|old|unused|trash|backup)$"

# Settings that hide skills. `folders` are those that the tool loads skills from.
switches:
  - {
      files: [.claude/settings.local.json, .claude/settings.json],
      key: skillOverrides,
      shape: modes,
      folders: [.claude],
    }
  - { files: [.gemini/settings.json], key: skills.enabled, shape: all, folders: [.agents, .gemini] }
  - { files: [.gemini/settings.json], key: skills.disabled, shape: names, folders: [.agents, .gemini] }
  - { files: [.codex/config.toml], key: skills.config, shape: entries, folders: [.agents, .codex] }
  - files: [.github/copilot/settings.local.json, .github/copilot/settings.json]
    key: disabledSkills
    shape: names
    folders: [.github, .claude, .agents]

# Regular expressions, matched without regard to case. A section in a language that is not listed is still known by
# its place and its commands.
verification:
  headings:
    - '\b(verif|vérif|weryfik|validat(e|ion)\b|validaç|validaci|validaz|validier|comprob|doğrula|kontrol|contrôle|ověř|ellenőrz)'
    - "prüf|sprawdz|провер|перевір|верифи|验证|驗證|校验|验收|驗收|検証|動作確認|完了条件|검증|xác minh|kiểm tra|تحقق|אימות|सत्यापन|ตรวจสอบ"
    - '\b(done when|done means|definition of done|before (you )?finish(ing)?|final checks?|self-checks?|quality gates?)\b'
    - '\b(acceptance|success|completion|exit) criteria\b'
  # Only where a word is the whole of a program's name, a task's name or a part of it.
  commands:
    [
      test,
      tests,
      check,
      checks,
      lint,
      verify,
      validate,
      typecheck,
      tsc,
      vet,
      clippy,
      pytest,
      unittest,
      tox,
      nox,
      vitest,
      jest,
      mocha,
      playwright,
      cypress,
      rspec,
      rubocop,
      phpunit,
      pest,
      phpstan,
      psalm,
      eslint,
      oxlint,
      biome,
      ruff,
      mypy,
      pyright,
      flake8,
      pylint,
      shellcheck,
      actionlint,
      ctest,
      nextest,
      e2e,
      precommit,
      pre-commit,
      cicheck,
    ]
  prose: '\b(verify|validate|confirm|make sure|ensure|check)\b.{0,80}\b(pass|passes|green|succeeds?|works?)\b|\brun\b.{0,30}\b(tests?|test suite|linter|checks)\b'
