"""Sends every example in openapi.yaml to a real server, and holds the replies to its schemas."""

import http.client
import json
import os
import subprocess
import unittest
from pathlib import Path
from urllib.parse import urlencode

import jsonschema
import yaml

TEXT = (Path(__file__).parents[2] / "openapi.yaml").read_text(encoding="utf-8")
REFERENCE = yaml.safe_load(TEXT)


def resolved(node):
    """With references followed, allOf merged, and objects closed to members that are not listed."""
    if isinstance(node, list):
        return [resolved(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, section, kind, name = node["$ref"].split("/")
        return resolved(REFERENCE[section][kind][name])
    node = {key: resolved(value) for key, value in node.items()}
    for part in node.pop("allOf", []):
        node["properties"] = node.get("properties", {}) | part["properties"]
        node["required"] = node.get("required", []) + part.get("required", [])
    if "properties" in node:
        node.setdefault("additionalProperties", False)
    return node


PATHS = resolved(REFERENCE["paths"])


def validate(value, schema):
    jsonschema.Draft7Validator(schema).validate(value)


class ReferenceTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        program = os.environ["PUZZLED_PROGRAM"]
        cls.server = subprocess.Popen(
            [program, "--port", "0", "--log", "off"], stdout=subprocess.PIPE, text=True
        )
        cls.addClassCleanup(cls.server.kill)
        port = int(cls.server.stdout.readline().rsplit(":", 1)[1])
        cls.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)

    @classmethod
    def tearDownClass(cls):
        cls.connection.close()
        cls.server.terminate()
        cls.server.communicate()
        assert cls.server.returncode == 0

    def exchange(self, operation, method, url, body=None, media="application/json", expect=200):
        self.connection.request(method, url, body and body.encode(), {"Content-Type": media})
        reply = self.connection.getresponse()
        text, kind = reply.read().decode(), reply.headers.get_content_type()
        self.assertEqual(reply.status, expect, f"{url} {body}: {text}")
        responses = operation["responses"]
        response = responses.get(str(expect)) or responses[f"{expect // 100}XX"]
        value = json.loads(text) if "json" in kind else text
        validate(value, response["content"][kind]["schema"])
        if expect != 200:
            self.assertIn(f"`{value['code']}`", response["description"])
        return value

    def get(self, path, url=None, **more):
        return self.exchange(PATHS[path]["get"], "GET", url or path, **more)

    def test_every_example_body(self):
        for path, item in PATHS.items():
            contents = item.get("post", {}).get("requestBody", {}).get("content", {})
            for media, content in contents.items():
                for name, example in content["examples"].items():
                    with self.subTest(path=path, example=name):
                        value = example["value"]
                        validate(value, content["schema"])
                        body = json.dumps(value) if "json" in media else value
                        self.exchange(item["post"], "POST", path, body, media)

    def test_every_get(self):
        for path, item in PATHS.items():
            if path.startswith("/batch/"):
                continue
            url = path
            for parameter in item["get"].get("parameters", []):
                if parameter["in"] == "path":
                    url = url.replace(f"{{{parameter['name']}}}", parameter["example"])
                else:
                    url += "?" + urlencode(parameter["example"])
            self.get(path, url)

    def test_problems(self):
        solve = PATHS["/solve/klotski"]["post"]
        for body, status in {"": 400, "{": 400, "{}": 422, " " * 300_000: 413}.items():
            self.exchange(solve, "POST", "/solve/klotski", body, expect=status)
        self.exchange(solve, "PUT", "/solve/klotski", expect=405)
        self.get("/games/{game}", "/games/chess", expect=404)

    def test_events(self):
        url = "/solve/freecell?deal=1&algorithm=bfs&timeout_ms=600"
        self.connection.request("GET", url, headers={"Accept": "text/event-stream"})
        lines = self.connection.getresponse().read().decode().splitlines()
        *progress, result = [json.loads(line[5:]) for line in lines if line.startswith("data:")]
        schemas = REFERENCE["components"]["schemas"]
        validate(progress[-1], resolved(schemas["Progress"]))
        validate(result, resolved(schemas["FreecellSolveReply"]))

    def test_the_server_sends_this_reference(self):
        self.assertEqual(self.get("/openapi.yaml"), TEXT)
        self.assertEqual(self.get("/games")["version"], REFERENCE["info"]["version"])

    def test_the_option_tables_and_the_reference_agree(self):
        for game in self.get("/games")["games"]:
            for call, fields in game["calls"].items():
                content = PATHS[f"/{call}/{game['name']}"]["post"]["requestBody"]["content"]
                documented = content["application/json"]["schema"]["properties"]
                self.assertEqual(set(fields), set(documented), call)
                for name, field in fields.items():
                    self.assertEqual(field.get("default"), documented[name].get("default"), name)
                    self.assertEqual(field.get("choices"), documented[name].get("enum"), name)

    def test_every_named_layout_is_the_board_that_is_listed(self):
        for layout in self.get("/games/{game}", "/games/klotski")["layouts"]:
            name = layout.get("chinese", layout["name"])
            reply = self.get("/solve/klotski", "/solve/klotski?" + urlencode({"layout": name}))
            self.assertEqual(["".join(row) for row in reply["position"]["board"]], layout["board"])
            self.assertEqual(reply["position"]["goal"], layout["goal"])
            self.assertEqual(reply["optimal"], layout["name"] != "zou-tou-wu-lu")


if __name__ == "__main__":
    unittest.main()
