import sys

import yaml

for text in sys.argv[1:]:
    try:
        value = yaml.safe_load(f"key: {text}")["key"]
    except (ValueError, yaml.YAMLError) as error:
        print(f"error: {type(error).__name__}")
    else:
        print(type(value).__name__, value)
