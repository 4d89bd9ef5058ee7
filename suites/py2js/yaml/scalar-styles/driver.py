import json
import sys

import yaml

try:
    print(json.dumps(yaml.safe_load(sys.stdin.read())))
except yaml.YAMLError as error:
    print(f"error: {type(error).__name__}")
