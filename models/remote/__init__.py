"""A model on any OpenAI-compatible server: vLLM, llama.cpp, Ollama."""

from models.remote.engine import RemoteEngine

__all__ = ["RemoteEngine"]
