"""The parts that people build their own notebooks from: widgets, experiments and pictures."""
