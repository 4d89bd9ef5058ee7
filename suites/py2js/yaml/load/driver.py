import json
import sys

import yaml

try:
    documents = list(yaml.safe_load_all(sys.stdin.read()))
except yaml.YAMLError as error:
    print(f"error: {type(error).__name__}")
else:
    for document in documents:
        print(json.dumps(document, sort_keys=True))
