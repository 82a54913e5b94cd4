"""The engines and judges behind the interfaces in `core.engine`."""
