"""The server behind `euchre-tutor class`."""
