"""An OpenAI-compatible server on loopback, with vLLM's extension and any fault that a test sets.

A token of the prompt is a word, and its log-probability is minus its length.
"""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serve_mock():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.requests, server.failures = [], 0
        server.refusal = lambda request: None
        server.fault = None  # Answers in the handler's place.
        server.says = [" Why", "? And", " more?"]
        server.also = {}  # More fields of each message.
        server.finish_reason = "stop"
        server.passed_over = None  # For each token that it says, {token: log-probability}.
        server.continues, server.fingerprint = True, None
        server.count = lambda messages: len(words_in(messages))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def words_in(messages):
    return " ".join(message["content"] for message in messages).split()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, json.dumps({"data": [{"id": "only"}]}))

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        if server.fault:
            return server.fault(self)
        if server.failures:
            server.failures -= 1
            return self.answer(503, "{}", {"Retry-After-Ms": "1"})
        if refusal := server.refusal(request):
            return self.answer(400, json.dumps({"error": {"message": refusal}}))
        words = words_in(request["messages"])
        says = [" 5,"] if server.continues and words[-1] == "4," else server.says
        says = says[: request.get("max_tokens") or request["max_completion_tokens"]]
        return self.stream(says) if request.get("stream") else self.complete(request, says)

    def stream(self, says):
        choices = [{"delta": {"content": said} | self.server.also} for said in says]
        choices.append({"delta": {}, "finish_reason": self.server.finish_reason})
        lines = [*(json.dumps({"choices": [choice]}) for choice in choices), "[DONE]"]
        body = "".join(f"data: {line}\n\n" for line in lines)
        self.answer(200, body, {"Content-Type": "text/event-stream"})

    def complete(self, request, says):
        server = self.server
        choice = {"message": {"content": "".join(says)} | server.also}
        choice["finish_reason"] = server.finish_reason
        if request.get("logprobs") and server.passed_over:
            tokens = [
                {
                    "token": said,
                    "logprob": top.get(said),
                    "top_logprobs": [{"token": t, "logprob": p} for t, p in top.items()],
                }
                for said, top in zip(says, server.passed_over, strict=False)
            ]
            choice["logprobs"] = {"content": tokens}
        rows = [
            {token.strip(): {"logprob": -len(token.strip()), "decoded_token": token}}
            for message in request["messages"]
            for token in re.findall(r"\s*\S+", message["content"])
        ]
        reply = {
            "choices": [choice],
            "usage": {"prompt_tokens": server.count(request["messages"])},
            "system_fingerprint": server.fingerprint,
            "prompt_logprobs": [None, *rows[1:]],
        }
        self.answer(200, json.dumps(reply))

    def answer(self, status, body, headers=None):
        with suppress(ConnectionError):
            self.send_response(status)
            for header in ({"Content-Type": "application/json"} | (headers or {})).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
