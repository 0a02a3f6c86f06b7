# What each coding agent's hooks can do.
#   events   by role. A gate runs before a tool call, feedback after one, stop when the agent wants to finish, and
#            context where its output reaches the agent.
#   blocking the events, besides gates and stops, at which a hook can refuse.
#   toolEvents  those whose matcher selects tools; `implied` are the events that stand for one tool.
#   tools    each tool's name, and the action by which it is compared with another agent's.
#   matcher  names: a plain list is exact, anything else a regex. regex: unanchored. whole: anchored.
#   timeout  the default in seconds; `unit` is the seconds in one unit of the configured value.
claude: &claude
  title: Claude Code
  events:
    gate: [PreToolUse, PermissionRequest]
    feedback: [PostToolUse, PostToolUseFailure, PostToolBatch]
    stop: [Stop, SubagentStop, TeammateIdle, TaskCompleted]
    context: [SessionStart, UserPromptSubmit, UserPromptExpansion, SubagentStart, PreCompact, PostCompact]
    other:
      [
        ConfigChange,
        TaskCreated,
        Elicitation,
        ElicitationResult,
        WorktreeCreate,
        PreSkillShellCommand,
        PreModelSwitch,
        PermissionDenied,
        SessionEnd,
        Setup,
        StopFailure,
        Notification,
        InstructionsLoaded,
        CwdChanged,
        FileChanged,
        DirectoryAdded,
        WorktreeRemove,
        MessageDisplay,
        Interrupt,
        PostModelSwitch,
      ]
  blocking:
    [
      UserPromptSubmit,
      UserPromptExpansion,
      ConfigChange,
      PreCompact,
      TaskCreated,
      PreSkillShellCommand,
      PreModelSwitch,
      PostToolUse,
      PostToolUseFailure,
      PostToolBatch,
    ]
  toolEvents: [PreToolUse, PermissionRequest, PostToolUse, PostToolUseFailure, PermissionDenied]
  exitCodes: { PermissionRequest: none }
  occasions:
    SessionStart: [startup, resume, clear, compact, fork]
    PreCompact: [manual, auto]
  tools:
    {
      Bash: shell,
      PowerShell: powershell,
      Monitor: monitor,
      Edit: edit,
      Write: write,
      NotebookEdit: notebook,
      Read: read,
      Glob: glob,
      Grep: grep,
      WebFetch: fetch,
      WebSearch: search,
      Agent: subagent,
      Task: subagent,
      Skill: skill,
      EnterPlanMode: plan,
      ExitPlanMode: approve-plan,
      AskUserQuestion: question,
      TodoWrite: todo,
      TaskCreate: new-task,
      TaskUpdate: task,
      SendMessage: message,
      EnterWorktree: worktree,
    }
  matcher: names
  listCharacters: '[\w\s,|-]'
  timeout: { default: 600, unit: 1 }

cursor:
  title: Cursor
  events:
    gate: [preToolUse, beforeShellExecution, beforeMCPExecution, beforeReadFile, beforeTabFileRead]
    feedback: [postToolUse, postToolUseFailure, afterShellExecution, afterMCPExecution, afterFileEdit, afterTabFileEdit]
    stop: [stop, subagentStop]
    context: [sessionStart, beforeSubmitPrompt, preCompact]
    other: [subagentStart, afterAgentResponse, afterAgentThought, sessionEnd, workspaceOpen]
  blocking: [subagentStart, beforeSubmitPrompt]
  toolEvents: [preToolUse, postToolUse, postToolUseFailure]
  implied:
    {
      beforeShellExecution: Shell,
      afterShellExecution: Shell,
      beforeMCPExecution: "MCP:",
      afterMCPExecution: "MCP:",
      beforeReadFile: Read,
      beforeTabFileRead: TabRead,
      afterFileEdit: Write,
      afterTabFileEdit: TabWrite,
    }
  tools: { Shell: shell, Write: [edit, write], Delete: delete, Read: read, Grep: grep, Task: subagent, "MCP:": mcp }
  matcher: regex
  timeout: { default: 60, unit: 1 }
  alsoRuns: claude

codex:
  title: Codex
  events:
    gate: [PreToolUse, PermissionRequest]
    feedback: [PostToolUse]
    stop: [Stop, SubagentStop]
    context: [SessionStart, UserPromptSubmit, SubagentStart, PreCompact, PostCompact]
    other: [SessionEnd, Interrupt]
  blocking: [UserPromptSubmit, PreCompact, PostToolUse]
  toolEvents: [PreToolUse, PermissionRequest, PostToolUse]
  tools: { Bash: shell, apply_patch: [edit, write], Edit: [edit, write], Write: [edit, write] }
  matcher: names
  listCharacters: '[\w|]'
  cannotAsk: true
  reasonOn: [stderr]
  timeout: { default: 600, unit: 1 }

gemini:
  title: Gemini CLI
  events:
    gate: [BeforeTool]
    feedback: [AfterTool]
    stop: [AfterAgent]
    context: [SessionStart, BeforeAgent, PreCompress]
    other: [BeforeModel, AfterModel, BeforeToolSelection, SessionEnd, Notification]
  blocking: [BeforeAgent, BeforeModel, AfterModel, AfterTool]
  toolEvents: [BeforeTool, AfterTool]
  tools:
    {
      run_shell_command: shell,
      replace: edit,
      write_file: write,
      read_file: read,
      read_many_files: read-many,
      glob: glob,
      grep_search: grep,
      web_fetch: fetch,
      google_web_search: search,
    }
  matcher: regex
  reasonOn: [stderr, stdout]
  timeout: { default: 60, unit: 0.001 }

# Copilot's own events are camelCase; it and VS Code also take Claude Code's.
copilot:
  title: Copilot
  events:
    gate: [preToolUse, permissionRequest, PreToolUse, PermissionRequest]
    feedback: [postToolUse, postToolUseFailure, PostToolUse, PostToolUseFailure]
    stop: [agentStop, subagentStop, Stop, SubagentStop]
    context:
      [
        sessionStart,
        userPromptSubmitted,
        userPromptTransformed,
        subagentStart,
        preCompact,
        SessionStart,
        UserPromptSubmit,
        SubagentStart,
        PreCompact,
      ]
    other: [sessionEnd, errorOccurred, notification, SessionEnd, ErrorOccurred, Notification]
  blocking: [UserPromptSubmit, PostToolUse]
  toolEvents: [preToolUse, permissionRequest, postToolUse, PreToolUse, PermissionRequest, PostToolUse]
  tools:
    {
      bash: shell,
      powershell: powershell,
      edit: edit,
      create: write,
      view: read,
      glob: glob,
      grep: grep,
      web_fetch: fetch,
      task: subagent,
      Bash: shell,
      Edit: edit,
      Write: write,
      Read: read,
    }
  exitCodes: { preToolUse: any, agentStop: none }
  matcher: whole
  timeout: { default: 30, unit: 1 }
  alsoRuns: claude

windsurf:
  title: Windsurf
  events:
    gate: [pre_run_command, pre_write_code, pre_read_code, pre_mcp_tool_use]
    feedback: [post_run_command, post_write_code, post_read_code, post_mcp_tool_use]
    context: [pre_user_prompt]
    other: [post_cascade_response, post_cascade_response_with_transcript, post_setup_worktree]
  blocking: [pre_user_prompt]
  implied:
    {
      pre_run_command: command,
      post_run_command: command,
      pre_write_code: write,
      post_write_code: write,
      pre_read_code: read,
      post_read_code: read,
      pre_mcp_tool_use: mcp,
      post_mcp_tool_use: mcp,
    }
  tools: { command: shell, write: [edit, write], read: read, mcp: mcp }

devin:
  <<: *claude
  title: Devin
  tools: { exec: shell, edit: edit, write: write, read: read, grep: grep, glob: glob }
  matcher: regex

cline:
  title: Cline
  events:
    gate: [PreToolUse]
    feedback: [PostToolUse]
    stop: [TaskComplete]
    context: [UserPromptSubmit, TaskStart, TaskResume, PreCompact]
    other: [TaskCancel]
  blocking: [UserPromptSubmit, TaskStart]

opencode:
  title: OpenCode
  events:
    gate: [tool.execute.before, permission.ask]
    feedback: [tool.execute.after]
  exitCodes: { tool.execute.before: any }

kiro:
  title: Kiro
  events:
    gate: [PreToolUse, preToolUse]
    feedback: [PostToolUse, postToolUse, PostFileSave, PostFileCreate, PostFileDelete, PostTaskExec]
    stop: [Stop, stop]
    context: [SessionStart, agentSpawn, UserPromptSubmit, userPromptSubmit]
    other: [PreTaskExec, Manual]
  blocking: [UserPromptSubmit, PreTaskExec]
  toolEvents: [PreToolUse, preToolUse, PostToolUse, postToolUse]
  tools: { execute_bash: shell, shell: shell, fs_write: [edit, write], write: [edit, write], fs_read: read, read: read }
  matcher: regex

antigravity:
  title: Antigravity
  events:
    gate: [PreToolUse]
    feedback: [PostToolUse]
    stop: [Stop]
    context: [PreInvocation]
    other: [PostInvocation]
  toolEvents: [PreToolUse, PostToolUse]
  tools:
    {
      run_command: shell,
      replace_file_content: edit,
      multi_replace_file_content: edit,
      write_to_file: write,
      view_file: read,
    }
  matcher: regex

continue:
  <<: *claude
  title: Continue
  matcher: regex

# Not an agent: the source from which rulesync generates the others' files.
rulesync:
  <<: *claude
  title: rulesync
  events:
    gate: [preToolUse, permissionRequest, beforeShellExecution, beforeMCPExecution, beforeReadFile, beforeTabFileRead]
    feedback: [postToolUse, postToolUseFailure, afterShellExecution, afterMCPExecution, afterFileEdit, afterTabFileEdit]
    stop: [stop, subagentStop]
    context: [sessionStart, beforeSubmitPrompt, subagentStart, preCompact, postCompact]
    other: [sessionEnd, notification, setup, worktreeCreate, worktreeRemove, afterAgentResponse, afterAgentThought]
  blocking: [beforeSubmitPrompt, postToolUse]
  toolEvents: [preToolUse, permissionRequest, postToolUse, postToolUseFailure]
  implied: { beforeShellExecution: Bash, afterShellExecution: Bash, beforeReadFile: Read, afterFileEdit: Edit }
  matcher: regex

# These have permissions, and no hooks of their own.
vscode: { title: VS Code, events: {} }
zed: { title: Zed, events: {} }
