# portjudge run py2js --agent examples/agent/agent.yaml --model openai/NAME --out runs/tiny
name: tiny
version: '1'
# pip: [openai==2.54.0] would install packages. This agent needs none.
files: [tiny.py]
command: [python, /agent/tiny.py]
env:
  TINY_SYSTEM_PROMPT: You port programs. Use the tools, run `check`, and reply in words when you are done.
