# Each combination of a suite, an agent, a model and a refinement becomes a run. These two agents need no model.
suites:
  - { suite: py2js, only: [py2js/base58/encode, py2js/bech32/segwit] }
agents: [reference, nop]
# agents: [bash, openhands]
# models: [sonnet]
# refine: [none, { refine: ace, rounds: 2 }]
# settings: { models: models.yaml, maxSteps: 100 }
# maxCost: 20
