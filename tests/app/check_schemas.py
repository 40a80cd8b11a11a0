"""Prints what ./schemas has against a project's YAML files and its exported data. Takes PROJECT and DATA."""
import json
import sys
from pathlib import Path

import jsonschema
import yaml


def check(name: str, value: object) -> None:
    schema = json.loads(Path(f"schemas/{name}.schema.json").read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    for error in jsonschema.Draft7Validator(schema).iter_errors(value):
        print(name, list(error.path), error.message[:200])


project, data = map(Path, sys.argv[1:])
check("data", json.loads(data.read_bytes()))
for file in project.rglob("*.yaml"):
    check(file.stem if file.parent == project else file.parent.name, yaml.safe_load(file.read_bytes()))
