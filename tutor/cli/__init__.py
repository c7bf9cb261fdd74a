"""The `euchre-tutor` command."""
