- id: compaction-guard
  name: CompactionGuard
  description: Blocks a commit that keeps an instruction from an AI agent.
  language: script
  entry: dist/cli/index.js check --base HEAD
  # A change to any file can take an instruction away.
  always_run: true
  pass_filenames: false
