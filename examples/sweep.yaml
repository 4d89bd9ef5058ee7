# yaml-language-server: $schema=../specs/schemas/sweep.schema.json
# portjudge sweep examples/sweep.yaml --dry-run
suites:
  - { suite: py2js, sample: 24, seed: 1 }
  - { suite: c2rust, tier: hard }
agents: [nop, bash, mini-swe-agent]
models: [sonnet]
refine: [none, { refine: ace, rounds: 2 }]
attempts: 3
settings:
  models: models.yaml
  maxSteps: 100
maxCost: 20
