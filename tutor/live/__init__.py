"""A live class. Its records are one SQLite file, which all its kernels share."""
