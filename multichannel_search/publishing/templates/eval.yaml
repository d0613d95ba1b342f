name: Knowledge-Worker Search Bench
description: >-
  An agent searches one person's mail, Slack, docs and calendar, and is graded per claim.
  Each file of .eval_results holds one model's value for each task_id below, with notes.
evaluation_framework: kwsb
tasks:
  - id: mean_reward
  - id: pass_at_1
