# How skills, commands and subagents are read. Where each agent keeps them is in policies/agents.yml.

# A plugin keeps them in plain folders beside its manifest, which may name further ones under the folder's name.
# At the top and under `plugins/`, `skills/` is guarded without a manifest too, and a marketplace may stand for one.
plugins:
  manifests: "{.claude-plugin/plugin.json,.cursor-plugin/plugin.json,.codex-plugin/plugin.json,gemini-extension.json}"
  marketplace: .claude-plugin/marketplace.json
  skill: { folder: skills, files: "{*,*/*}/SKILL.md" }
  command: { folder: commands, files: "**/*.{md,toml}" }
  subagent: { folder: agents, files: "*.md" }

# Folders among the commands and subagents that hold what those use.
supporting: [scripts, references, reference, resources, assets, templates, examples, fixtures, __tests__]

# A project or a group of skills with such a name is on the shelf.
shelved: "^[._]*(archived?|disabled|deprecated|retired|old|unused|trash|backups?)$"

# Regular expressions, matched without regard to case. A section in a language that is not listed is still known by
# its place and its commands.
verification:
  headings:
    - '\b(verif|vérif|weryfik|validate\b|validaç|validaci|validaz|validier|comprob|doğrula|kontrol|contrôle|ověř|ellenőrz)'
    - "prüf|sprawdz|провер|перевір|верифи|验证|驗證|校验|验收|驗收|検証|動作確認|完了条件|검증|xác minh|kiểm tra|تحقق|אימות|सत्यापन|ตรวจสอบ"
    - "完了(基準|の定義|チェック|確認)|受け?入れ?(基準|条件)|最終(確認|チェック)|品質(チェック|確認)|完成(标准|標準|条件|條件)|自检|완료 ?(조건|기준)|최종 ?(확인|점검)"
    - '^[\d\s.)]*(確認(方法|手順|事項)?|テスト(の?実行|方法)?|チェック|检查|檢查|测试|測試|确认|확인( ?방법)?|점검|테스트)[:：\s]*$'
    - '\b(abnahme|fertig,? wenn|erfolgskriterien|(como|cómo) (testar|probar)|conferência|crit[éeè]ri\S* d[ei] ?(aceit|acept|accett|conclus|sucesso|éxito|réussite)|critères d.acceptation|pronto quando|terminé quand|критерии (при[её]мки|готовности))'
    - '^[\d\s.)]*(testen|testes|testar|pruebas|probar|collaudo|тестирование)[:\s]*$'
    - '\b(done when|done means|definition of done|before (you )?finish(ing)?|final checks?|self-checks?|quality gates?)\b'
    - '\b(acceptance|success|completion|exit) criteria\b'
    - '^[\W\d]*((step|phase) \d+\W*)?((final|testing and|testing &) )?validation\b'
    - '\b(check|test|confirm|prove) (it|your work|the (work|results?|change))\b'
  # A command is a check when one of these is a word of it, or a part of a task's name.
  tasks:
    [
      test,
      tests,
      check,
      checks,
      lint,
      verify,
      validate,
      typecheck,
      vet,
      clippy,
      e2e,
      precommit,
      cicheck,
      smoke,
      "make ci",
      "run ci",
      unittest,
    ]
  # These are checks even with no argument.
  programs:
    [
      tsc,
      pytest,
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
      pre-commit,
    ]
  prose: '\b(verify|validate|confirm|make sure|ensure|check)\b.{0,80}\b(pass|passes|green|succeeds?|works?)\b|\brun\b.{0,30}\b(tests?|test suite|linter|checks)\b'

# A clause with one of these phrases tells the agent to leave a step out, unless it also has a condition or another step.
waivers:
  phrases:
    - "\\b(do not|don['’]t|never|must not|should not|no need to|need not|not (need|have) to)[* ]+(ever |bother )?(to )?(re-?)?(run|execut|verif|check(?! in\\b)|test|validat|confirm)"
    - '(^|[.,;!(—])[\W\d]*(then |just |always |you (can|may) )?(skip|omit|avoid running)\b'
    - "\\b(is|are) (unnecessary|not (needed|necessary|required))\\b|\\b(need not|(does|do)( not|n['’]t) (need|have) to) pass\\b"
    - "(実行|確認|検証)(しない|は不要|不要)|(不要|无需|不必|不用)(运行|执行|验证)|실행하지 (마|않)|не (запуска|проверя)|\\bnicht (ausführen|prüfen)|\\b(no ejecutes?|não (execute|rode)|ne pas (exécuter|lancer))\\b"
  conditions: '\b(if|when|unless|until|before|while|without|only|for|with|directly|manually|twice|again|yet|so|but|instead|and (then )?(run|use))\b'
