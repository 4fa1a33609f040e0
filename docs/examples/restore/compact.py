"""Keeps the system messages and the newest turns, and puts back what the person typed."""
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def restore_instructions(before, after):
    command = [shutil.which("compaction-guard") or sys.exit("compaction-guard is not on PATH"), "restore"]
    with tempfile.TemporaryDirectory() as folder:
        for name, messages in {"before": before, "after": after}.items():
            path = Path(folder, f"{name}.json")
            path.write_text(json.dumps(messages))
            command += [f"--{name}", path]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def trim(messages):
    start = max(0, len(messages) - 6)
    while start > 0 and messages[start]["role"] == "tool":
        start -= 1
    return [one for index, one in enumerate(messages) if one["role"] == "system" or index >= start]


request = json.load(sys.stdin)
before = request["messages"]
after = trim(before)
if request["options"].get("restore", True):
    after = restore_instructions(before, after)
json.dump({"messages": after}, sys.stdout)
