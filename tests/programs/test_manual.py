"""Runs every example in the manual that calls curl or puzzle, as a reader would paste it."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PROGRAM = Path(os.environ["PUZZLED_PROGRAM"])


class ManualTest(unittest.TestCase):
    def test_every_example_succeeds(self):
        server = subprocess.Popen(
            [PROGRAM, "--port", "0", "--log", "off"], stdout=subprocess.PIPE, text=True
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        address = server.stdout.readline().rsplit("/", 1)[1].strip()
        start = "curl() { command curl -sS --fail-with-body --noproxy '*' \"$@\"; }\n"
        count = 0
        for page in PAGES:
            for block in re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.S):
                if not re.search(r"\bcurl |build/puzzle (?!play)", block):
                    continue
                count += 1
                script = block.replace("localhost:8080", address)
                script = script.replace("build/puzzle ", f"'{PROGRAM.with_name('puzzle')}' ")
                with self.subTest(block), tempfile.TemporaryDirectory() as folder:
                    run = subprocess.run(
                        ["bash", "-eo", "pipefail", "-c", start + script],
                        capture_output=True, text=True, cwd=folder, stdin=subprocess.DEVNULL,
                    )
                    self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
                    self.assertNotIn('"status":"error"', run.stdout)
        self.assertGreater(count, 10)

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
                    anchors = [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings]
                    self.assertIn(anchor, anchors, f"{page.name}: {path}")


if __name__ == "__main__":
    unittest.main()
